import { OPPONENTS, type Seat } from '@skiptable/engine';
import { at } from './at.ts';
import { useUi } from './context.ts';
import { opponentIn, seatCalled } from './faces/opponents.ts';

const KINDS = ['human', ...OPPONENTS] as const;

interface Props {
  readonly place: number;
  readonly seat: Seat;
  onChange(seat: Seat): void;
}

/** A person, or one of the opponents, for one seat. */
export function PlayerSelect({ place, seat, onChange }: Props) {
  const { t } = useUi();
  return (
    <select
      aria-label={t('setup.kind', { number: place + 1 })}
      value={opponentIn(seat) ?? 'human'}
      onChange={({ currentTarget }) => onChange(seatCalled(at(KINDS, currentTarget.selectedIndex)))}
    >
      {KINDS.map((kind, skill) => (
        <option key={kind} value={kind}>
          {kind === 'human' ? t('kind.human') : `${skill} · ${t(`cast.${kind}`)}`}
        </option>
      ))}
    </select>
  );
}
