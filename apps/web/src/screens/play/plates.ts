import type { Match, TableSnapshot } from '@skiptable/machines';
import type { TableSettings } from '@skiptable/table';
import { appGame } from '../../games/registry.ts';
import type { Translate } from '../../i18n/translate.ts';
import { at } from '../../kit/at.ts';
import { namesIn, youIn } from '../../kit/names.ts';
import type { Company } from '../../modes/mode.ts';

/** The seat that is acting: during an animation, the one whose move is being shown. */
const actor = ({ phase, update }: TableSnapshot) =>
  phase === 'animating' && update?.cause === 'move' ? update.last?.seat : update?.turn;

export function platesOf(
  t: Translate,
  match: Match,
  now: TableSnapshot,
  company?: Company | null,
): TableSettings['seats'] {
  const { update, phase } = now;
  const names = namesIn(t, match);
  const you = youIn(match) ?? update?.seat ?? null;
  const partner = update && you !== null && appGame(match.game.id).partnerOf?.(update.view, you);
  return match.seats.map(({ kind }, seat) => {
    const active = seat === actor(now) && phase !== 'dealing' && !update?.outcome;
    const absence = kind === 'human' ? company?.absence(seat) : undefined;
    const notes = [
      match.target && `${update?.standing.totals[seat] ?? 0}/${match.target}`,
      absence,
      seat === partner && t('seat.partner'),
      kind !== 'human' && t(`kind.${kind}`),
      active && !match.target && !absence && seat === youIn(match) && t('seat.yourTurn'),
    ];
    return {
      name: at(names, seat),
      note: notes.filter(Boolean).join(' · '),
      active,
      presence: absence === undefined ? undefined : absence === null ? 'here' : 'absent',
    };
  });
}
