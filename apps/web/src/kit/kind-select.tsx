import { LEVELS, type Seat } from '@skiptable/engine';
import { at } from './at.ts';
import { useKit } from './kit.ts';

const KINDS = ['human', ...LEVELS] as const;

interface Props {
  readonly seat: number;
  readonly kind: Seat['kind'];
  onChange(kind: Seat['kind']): void;
}

/** A person, or a bot's level, for one seat. */
export function KindSelect({ seat, kind, onChange }: Props) {
  const { t } = useKit();
  return (
    <select
      aria-label={t('setup.kind', { number: seat + 1 })}
      value={kind}
      onChange={({ currentTarget }) => onChange(at(KINDS, currentTarget.selectedIndex))}
    >
      {KINDS.map((option) => (
        <option key={option} value={option}>
          {t(`kind.${option}`)}
        </option>
      ))}
    </select>
  );
}
