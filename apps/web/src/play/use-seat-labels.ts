import type { Match, TableSnapshot } from '@skiptable/machines';
import type { TableSettings } from '@skiptable/table';
import { useApp } from '../app/app.ts';
import type { Session } from '../app/session.ts';
import { appGame } from '../games/registry.ts';
import { dotted } from '../i18n/dotted.ts';
import { at } from '../ui/at.ts';
import { faceUrl } from '../ui/faces/face.tsx';
import { facesOf, opponentIn } from '../ui/faces/opponents.ts';
import { namesIn, peopleIn, skillNote, youIn } from '../ui/names.ts';
import { useReaction } from './use-reaction.ts';

/** The seat that is acting: during an animation, the one whose move is being shown. */
const actor = ({ phase, update }: TableSnapshot) =>
  phase === 'animating' && update?.cause === 'move' ? update.last?.seat : update?.turn;

interface Options {
  /** The opponents say nothing. */
  readonly quiet: boolean;
  /** It is nobody's turn, though the game has not ended. */
  readonly stopped?: boolean | undefined;
  readonly absence?: ((seat: number) => string | null) | undefined;
  readonly says?: ((seat: number) => string | undefined) | undefined;
}

/** Each seat's name, face and small print, and what it has to say. */
export function useSeatLabels({ snapshot }: Session, match: Match, options: Options): TableSettings['seats'] {
  const { t, profile } = useApp();
  const now = snapshot.value;
  const { update, phase } = now;
  const reaction = useReaction(match, now);
  // Nobody talks to a player who wants no animation.
  const remark = !options.quiet && profile.settings.pace.value > 0 ? reaction?.remark : undefined;

  const faces = facesOf(match.seats, profile.settings.now.value.face, peopleIn(match));
  const names = namesIn(t, match);
  const you = youIn(match) ?? update?.seat ?? null;
  const partner = update && you !== null && appGame(match.game.id).partnerOf?.(update.view, you);
  return match.seats.map((occupant, seat) => {
    const opponent = opponentIn(occupant);
    const active = seat === actor(now) && phase !== 'dealing' && !update?.outcome && !options.stopped;
    const absence = opponent ? undefined : options.absence?.(seat);
    const notes = [
      match.target && `${update?.standing.totals[seat] ?? 0}/${match.target}`,
      absence,
      seat === partner && t('seat.partner'),
      skillNote(t, occupant),
      active && !match.target && !absence && seat === youIn(match) && t('seat.yourTurn'),
    ];
    return {
      name: at(names, seat),
      note: dotted(...notes),
      active,
      face: faceUrl(at(faces, seat), reaction?.moods[seat] ?? (active && seat !== you ? 'thinking' : 'calm')),
      says: opponent && remark?.seat === seat ? t(`remark.${opponent}.${remark.line}`) : options.says?.(seat),
      presence: absence === undefined ? undefined : absence === null ? 'here' : 'absent',
    };
  });
}
