import type { RoomState } from '@skiptable/online';
import type { ComponentChildren } from 'preact';
import { at } from '../../kit/at.ts';
import { Button } from '../../kit/button.tsx';
import { namesOf } from '../../kit/names.ts';
import type { Company } from '../mode.ts';
import { Lobby } from './lobby/lobby.tsx';
import { Actions } from './play/actions.tsx';
import { Banner } from './play/banner.tsx';
import { RoomMenu } from './play/menu.tsx';
import { Onward } from './play/onward.tsx';
import { Overlay } from './play/overlay.tsx';
import { RunningScore } from './play/running-score.tsx';
import { resultOf } from './results.ts';
import type { RoomProps } from './room-props.ts';
import { seatsIn } from './room-seats.ts';

export interface Presence extends Company {
  readonly room: string;
  /** The player saw this match end on an earlier visit. */
  readonly isOldNews: boolean;
  /** The room's matches so far, on the score screen. */
  score(): ComponentChildren;
  /** The next round or a rematch is a vote, and the table waits for the others'. */
  onward(step: 'next' | 'rematch'): ComponentChildren;
  exit(): ComponentChildren;
}

/** In a slow game, the person whose turn it is, if they are not there to play it. */
function awaitedIn({ info, seat, update, presence }: RoomState): number | null {
  if (!info.slow || !update || update.turn === seat || presence?.seats.includes(update.turn) !== false) return null;
  const { kind, away } = at(info.seats, update.turn);
  return kind === 'human' && !away ? update.turn : null;
}

/** What a room in this state adds to the screens. */
export function companyOf(props: RoomProps, isOldNews: boolean): Presence {
  const { state, services, onLeave } = props;
  const { info, seat, presence } = state;
  const { t } = services;
  const own = seat === null ? undefined : info.seats[seat];
  const awaited = awaitedIn(state);
  const lendsSeat = own !== undefined && !info.slow && !resultOf(info);

  return {
    room: info.id,
    isOldNews,
    seats: seatsIn(state),
    playing: own !== undefined && !own.away,
    get advice() {
      if (own?.away) return t('online.youAreAway');
      if (awaited === null || props.catchingUp.value) return null;
      return t('slow.waitingFor', { name: at(namesOf(t, info.seats, seat), awaited) });
    },
    lobby: () => <Lobby {...props} />,
    banner: (analysing) => <Banner {...props} analysing={analysing} />,
    overlay: (panelOf, turn) => <Overlay {...props} panelOf={panelOf} shownTurn={turn} />,
    actions: (onDialog) => <Actions {...props} onDialog={onDialog} />,
    menu: () => <RoomMenu {...props} />,
    absence(other) {
      if (info.seats[other]?.resigned) return t('resign.done');
      if (info.seats[other]?.away) return t('online.standIn');
      return presence && !presence.seats.includes(other) ? t('online.offline') : null;
    },
    score: () => <RunningScore {...props} />,
    onward: (step) => <Onward {...props} step={step} />,
    exit: () => <Button onClick={onLeave}>{t(lendsSeat ? 'online.leave' : 'menu.home')}</Button>,
  };
}
