import { OPPONENTS, type Seat } from '@skiptable/engine';
import { at } from './at.ts';
import { useUi } from './context.ts';
import { opponentIn, seatCalled } from './faces/opponents.ts';

const KINDS = ['human', ...OPPONENTS] as const;

interface Props {
  readonly place: number;
  readonly seat: Seat;
  /** People who can be chosen by name, and the place in that list of the one who has this seat, or -1. */
  readonly people?: { readonly seats: readonly Seat[]; readonly chosen: number } | undefined;
  onChange(seat: Seat): void;
}

/** A person, or one of the opponents, for one seat. */
export function PlayerSelect({ place, seat, people, onChange }: Props) {
  const { t } = useUi();
  const named = people?.seats ?? [];
  const all = [...named, ...KINDS.map(seatCalled)];
  return (
    <select
      aria-label={t('setup.kind', { number: place + 1 })}
      value={people && people.chosen >= 0 ? String(people.chosen) : (opponentIn(seat) ?? 'human')}
      onChange={({ currentTarget }) => onChange(at(all, currentTarget.selectedIndex))}
    >
      {named.map(({ name }, i) => (
        <option key={i} value={i} translate={false}>
          {name}
        </option>
      ))}
      {KINDS.map((kind, skill) => (
        <option key={kind} value={kind}>
          {kind === 'human' ? t(named.length > 0 ? 'kind.guest' : 'kind.human') : `${skill} · ${t(`cast.${kind}`)}`}
        </option>
      ))}
    </select>
  );
}
