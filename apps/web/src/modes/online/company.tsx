import type { ComponentChildren } from 'preact';
import { Button } from '../../kit/button.tsx';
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

/** What a room in this state adds to the screens. */
export function companyOf(props: RoomProps, isOldNews: boolean): Presence {
  const { state, services, onLeave } = props;
  const { info, seat, presence } = state;
  const { t } = services;
  const own = seat === null ? undefined : info.seats[seat];
  const lendsSeat = own !== undefined && !info.slow && !resultOf(info);

  return {
    room: info.id,
    isOldNews,
    seats: seatsIn(info),
    playing: own !== undefined && !own.away,
    get advice() {
      return own?.away ? t('online.youAreAway') : null;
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
