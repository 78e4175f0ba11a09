import { useId } from 'preact/hooks';
import { useUi } from '../context.ts';
import { Face } from './face.tsx';
import type { FaceName } from './faces.ts';

interface Props<T> {
  readonly label: string;
  readonly faces: readonly T[];
  readonly value: FaceName | undefined;
  /** Each is shown with its name, and its place in the row. */
  readonly ranked?: boolean;
  onChange(face: T): void;
}

/** One of a few faces. The chosen one is glad. */
export function FacePicker<T extends FaceName>({ label, faces, value, ranked, onChange }: Props<T>) {
  const { t } = useUi();
  const name = useId();
  return (
    <div class={ranked ? 'faces ranked' : 'faces'} role="radiogroup" aria-label={label}>
      {faces.map((face, i) => (
        <label key={face}>
          <input
            type="radio"
            name={name}
            aria-label={t(`cast.${face}`)}
            checked={face === value}
            onChange={() => onChange(face)}
          />
          <Face face={face} mood={face === value ? 'glad' : 'calm'} />
          {ranked && <i>{i + 1}</i>}
          {ranked && <small>{t(`cast.${face}`)}</small>}
        </label>
      ))}
    </div>
  );
}
