import type { Match, TableSnapshot } from '@skiptable/machines';
import type { TableSettings } from '@skiptable/table';
import { appGame } from '../../games/registry.ts';
import { at } from '../../kit/at.ts';
import { facesOf, opponentIn } from '../../kit/cast/cast.ts';
import { faceUrl } from '../../kit/cast/face.tsx';
import { useLines } from '../../kit/cast/use-lines.ts';
import { namesIn, peopleIn, skillNote, youIn } from '../../kit/names.ts';
import { type Sitting, useApp } from '../app.ts';
import { useReaction } from './use-reaction.ts';

/** The seat that is acting: during an animation, the one whose move is being shown. */
const actor = ({ phase, update }: TableSnapshot) =>
  phase === 'animating' && update?.cause === 'move' ? update.last?.seat : update?.turn;

/** Each seat's name, face and small print, and what it has to say. */
export function usePlates({ mode, snapshot }: Sitting, match: Match): TableSettings['seats'] {
  const { t, profile } = useApp();
  const [now, company] = [snapshot.value, mode.company?.value];
  const { update, phase } = now;
  const reaction = useReaction(match, now);
  // Nobody talks over a guide, or to a player who wants no animation.
  const remark = !mode.guide && profile.settings.pace.value > 0 ? reaction?.remark : undefined;
  const lines = useLines(remark !== undefined);
  const faces = facesOf(match.seats, profile.settings.now.value.face, peopleIn(match));
  const names = namesIn(t, match);
  const you = youIn(match) ?? update?.seat ?? null;
  const partner = update && you !== null && appGame(match.game.id).partnerOf?.(update.view, you);
  return match.seats.map((sitter, seat) => {
    const opponent = opponentIn(sitter);
    const active = seat === actor(now) && phase !== 'dealing' && !update?.outcome;
    const absence = opponent ? undefined : company?.absence(seat);
    const notes = [
      match.target && `${update?.standing.totals[seat] ?? 0}/${match.target}`,
      absence,
      seat === partner && t('seat.partner'),
      skillNote(t, sitter),
      active && !match.target && !absence && seat === youIn(match) && t('seat.yourTurn'),
    ];
    return {
      name: at(names, seat),
      note: notes.filter(Boolean).join(' · '),
      active,
      face: faceUrl(at(faces, seat), reaction?.moods[seat] ?? (active && seat !== you ? 'thinking' : 'calm')),
      says: opponent && remark?.seat === seat ? lines?.[opponent][remark.line] : undefined,
      presence: absence === undefined ? undefined : absence === null ? 'here' : 'absent',
    };
  });
}
