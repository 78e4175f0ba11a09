import { useId } from 'preact/hooks';

interface Props {
  readonly label: string;
  /** Says what it does. */
  readonly line?: string;
  readonly on: boolean;
  onChange(on: boolean): void;
}

/** On or off. */
export function Switch({ label, line, on, onChange }: Props) {
  const id = useId();
  return (
    <label class="switch">
      <span>
        <b id={id}>{label}</b>
        {line && <small id={`${id}-line`}>{line}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-labelledby={id}
        aria-describedby={line && `${id}-line`}
        aria-checked={on}
        checked={on}
        onChange={() => onChange(!on)}
      />
    </label>
  );
}
