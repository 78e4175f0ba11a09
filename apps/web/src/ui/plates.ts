import type { Match, TableSnapshot } from '@skiptable/machines';
import { t } from '../i18n/translate.ts';
import { online } from '../online/offer.ts';
import { at } from '../table/geometry.ts';
import type { Plate } from '../table/seat-plates.tsx';

export type PlayProps = TableSnapshot & { readonly match: Match };

/** The seat that is acting: during an animation, the one whose move is being shown. */
export const actor = ({ phase, update }: PlayProps) =>
  phase === 'animating' && update?.cause === 'move' ? update.last?.seat : update?.turn;

export function platesOf(props: PlayProps, names: readonly string[]): Plate[] {
  const { match, update, phase } = props;
  return match.seats.map(({ kind }, seat) => {
    const active = seat === actor(props) && phase !== 'dealing' && !update?.outcome;
    const points = update?.standing.totals[seat] ?? 0;
    const notes = [
      // First, since a narrow plate cuts off the end.
      match.target ? `${points}/${match.target}` : false,
      kind !== 'human' && t(`kind.${kind}`),
      active && !match.target && match.movers[seat] === 'person' && t('seat.yourTurn'),
    ];
    const absence = kind === 'human' ? online.get()?.note(seat) : undefined;
    return {
      name: at(names, seat),
      note: absence ?? notes.filter(Boolean).join(' · '),
      active,
      presence: absence === undefined ? undefined : absence === null ? 'here' : 'absent',
    };
  });
}
