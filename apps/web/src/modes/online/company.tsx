import type { ComponentChildren } from 'preact';
import { at } from '../../kit/at.ts';
import { namesOf } from '../../kit/names.ts';
import type { Company } from '../mode.ts';
import { Departure } from './departure.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { Actions } from './play/actions.tsx';
import { Banner } from './play/banner.tsx';
import { Exit } from './play/exit.tsx';
import { RoomMenu } from './play/menu.tsx';
import { Onward } from './play/onward.tsx';
import { Overlay } from './play/overlay.tsx';
import { RunningScore } from './play/running-score.tsx';
import { rulingIn } from './result-words.ts';
import { ownSeatIn, resultOf } from './results.ts';
import type { RoomProps } from './room-props.ts';
import { isUntaken, seatsIn } from './room-seats.ts';

export interface Presence extends Company {
  readonly room: string;
  /** The player saw this match end on an earlier visit. */
  readonly isOldNews: boolean;
  /** The match is the player's to win or lose. It is not, if they took the seat over in the middle of it. */
  readonly isOwnMatch: boolean;
  /** What the table says of a match that no longer counts. */
  readonly note: string | undefined;
  /** The room's matches so far, on the score screen. */
  score(): ComponentChildren;
  /** The next round or a rematch is a vote, and the table waits for the others'. */
  onward(step: 'next' | 'rematch'): ComponentChildren;
  exit(): ComponentChildren;
}

/** What holds a slow game up, if it is somebody who is not there. */
function awaitedIn({ state: { info, seat, update, presence }, services: { t } }: RoomProps): string | null {
  if (!info.slow || !update || update.turn === seat || presence?.seats.includes(update.turn) !== false) return null;
  const chair = at(info.seats, update.turn);
  if (isUntaken(chair)) return t('slow.friendAwaited');
  const name = at(namesOf(t, info.seats, seat), update.turn);
  return chair.kind === 'human' && !chair.away ? t('slow.waitingFor', { name }) : null;
}

function adviceIn(props: RoomProps): string | null {
  const { info, seat } = props.state;
  const { t } = props.services;
  const own = seat === null ? undefined : info.seats[seat];
  if (own?.away) return t('online.youAreAway');
  if (own?.missed && info.slow) return t('since.timedOut', { count: own.missed });
  if (own?.missed && info.strangers && !resultOf(info)) return t('quick.lastChance');
  return props.catchingUp.value ? null : awaitedIn(props);
}

/** What a room in this state adds to the screens. */
export function companyOf(props: RoomProps, isOldNews: boolean): Presence {
  const { state, services } = props;
  const { info, seat, presence, update } = state;
  const { t } = services;
  const own = seat === null ? undefined : info.seats[seat];
  const isOwnMatch = ownSeatIn(state, info.match) !== null;

  return {
    room: info.id,
    isOldNews,
    isOwnMatch,
    seats: seatsIn(state),
    playing: own !== undefined && !own.away,
    get advice() {
      return adviceIn(props);
    },
    get ruling() {
      return rulingIn(services, state);
    },
    get note() {
      const isPractice = resultOf(info) ? !update?.standing.outcome : own && !isOwnMatch;
      return isPractice ? t('result.practice') : undefined;
    },
    lobby: () => <Lobby {...props} />,
    banner: (analysing) => (
      <>
        <Banner {...props} analysing={analysing} />
        {state.departure && <Departure key={state.departure.at} {...props} departure={state.departure} />}
      </>
    ),
    overlay: (panelOf, turn) => <Overlay {...props} panelOf={panelOf} shownTurn={turn} />,
    actions: (onDialog) => <Actions {...props} onDialog={onDialog} />,
    menu: () => <RoomMenu {...props} />,
    absence(other) {
      const chair = info.seats[other];
      if (chair?.resigned) return t('resign.done');
      if (chair?.away) return t('online.standIn');
      if (isUntaken(chair)) return t('slow.notYet');
      return presence && !presence.seats.includes(other) ? t('online.offline') : null;
    },
    score: () => <RunningScore {...props} />,
    onward: (step) => <Onward {...props} step={step} />,
    exit: () => <Exit {...props} />,
  };
}
