import { tidyName } from '@skiptable/engine';

/** A name while it is typed: tidy, but for a space at its end, which more may follow. */
export function typedName(text: string): string {
  const name = tidyName(text);
  return /\s$/.test(text) && tidyName(`${name} x`) === `${name} x` ? `${name} ` : name;
}

interface Props {
  readonly label: string;
  readonly placeholder: string;
  readonly value: string;
  onChange(name: string): void;
  /** Is told at each letter that the name is being typed, and at Enter or when the focus leaves that it no longer is. */
  onTyping?(typing: boolean): void;
}

/** A field that holds only what a name may be. `maxlength` would count an emoji as two letters, or as eleven. */
export function NameInput({ label, placeholder, value, onChange, onTyping }: Props) {
  function take(field: HTMLInputElement) {
    const name = typedName(field.value);
    if (name !== field.value) {
      const caret = typedName(field.value.slice(0, field.selectionStart ?? undefined)).length;
      field.value = name;
      field.setSelectionRange(caret, caret);
    }
    onTyping?.(true);
    onChange(name);
  }

  return (
    <input
      aria-label={label}
      dir="auto"
      {...{ placeholder, value }}
      onInput={({ currentTarget }) => take(currentTarget)}
      onFocus={() => onTyping?.(true)}
      onBlur={() => onTyping?.(false)}
      onKeyDown={({ key, isComposing }) => {
        if (key === 'Enter' && !isComposing) onTyping?.(false);
      }}
    />
  );
}
