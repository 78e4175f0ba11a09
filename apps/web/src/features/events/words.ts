// How an event and those in it are called and pictured.
import type { EventState, EventTable } from '@skiptable/online';
import type { Translate } from '../../i18n/translate.ts';
import { gameTitle } from '../../platform/branding.ts';
import { eventFace } from '../../remote/event-face.ts';
import { at } from '../../ui/at.ts';
import { type FaceName, OWN_FACES, type OwnFace } from '../../ui/faces/faces.ts';
import { opponentIn } from '../../ui/faces/opponents.ts';

/** The bot that the server seats. */
const BOT = opponentIn({ kind: 'medium' }) ?? 'owl';

export const titleOf = ({ name, game }: EventState) => name || gameTitle(game);

export const nameAt = (t: Translate, { name }: EventTable['seats'][number]) =>
  name === null ? t('event.bot', { name: t(`cast.${BOT}`) }) : name || t('event.status.removed');

/** `null` is a bot. */
export const faceOf = ({ standings }: EventState, player: number | null): FaceName =>
  player === null ? BOT : eventFace(standings.find((one) => one.player === player) ?? {});

/** For a newcomer who has chosen none: any face that nobody has yet, if there is one. */
export function spareFace({ standings }: EventState): OwnFace {
  const unused = OWN_FACES.filter((face) => !standings.some((one) => eventFace(one) === face));
  const faces = unused.length > 0 ? unused : OWN_FACES;
  return at(faces, Math.floor(Math.random() * faces.length));
}

/** Points, which may end in a half. */
export const pointsText = (points: number) => (points % 1 ? `${Math.floor(points) || ''}½` : String(points));
