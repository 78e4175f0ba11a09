import { useId } from 'preact/hooks';

interface Props<T> {
  readonly label: string;
  readonly value: T;
  readonly options: readonly { value: T; text: string; detail?: string; disabled?: boolean }[];
  onChange(value: T): void;
}

/** One of a few, side by side. */
export function Choice<T>({ label, value, options, onChange }: Props<T>) {
  const name = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map((option, i) => (
        <label key={i}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            disabled={option.disabled}
            onChange={() => onChange(option.value)}
          />
          <b>{option.text}</b>
          {option.detail && <small>{option.detail}</small>}
        </label>
      ))}
    </div>
  );
}
