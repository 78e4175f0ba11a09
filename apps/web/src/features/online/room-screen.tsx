import { useApp } from '../../app/app.ts';
import type { Session } from '../../app/session.ts';
import { type OnDialog, PlayScreen } from '../../play/play-screen.tsx';
import { at } from '../../ui/at.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { namesOf } from '../../ui/names.ts';
import { Lobby } from './lobby/lobby.tsx';
import type { RoomMode } from './mode.ts';
import { Actions } from './play/actions.tsx';
import { useEmotes } from './play/emotes.tsx';
import { EventEnding, eventNote, StandingsButton } from './play/event-table.tsx';
import { Exit } from './play/exit.tsx';
import { RoomMenu } from './play/menu.tsx';
import { Overlay } from './play/overlay.tsx';
import { RunningScore } from './play/running-score.tsx';
import { Vote } from './play/vote.tsx';
import { useNotifyOffer } from './push/offer.tsx';
import { rulingIn } from './result-words.ts';
import { ownSeatIn, resultOf } from './results.ts';
import type { RoomProps } from './room-props.ts';
import { isOffline, isUntaken, seatsIn } from './room-seats.ts';
import { drawingFor } from './screen/drawings.ts';
import { ScreenLine } from './screen/screen-line.tsx';
import { ScreenLobby } from './screen/screen-lobby.tsx';

/** What holds a game up, if it is somebody who is not there and no clock will soon end the wait. */
function awaitedIn({ state, app: { t } }: RoomProps): string | null {
  const { info, seat, update } = state;
  const mayWaitLong = info.slow || info.turnSeconds === 0;
  if (!mayWaitLong || !update || update.turn === seat || !isOffline(state, update.turn)) return null;
  const occupant = at(info.seats, update.turn);
  if (isUntaken(occupant)) return t('slow.friendAwaited');
  const name = at(namesOf(t, info.seats, seat), update.turn);
  return occupant.kind === 'human' && !occupant.away ? t('slow.waitingFor', { name }) : null;
}

function adviceIn(props: RoomProps): string | null {
  const { info, seat } = props.state;
  const { t } = props.app;
  const own = seat === null ? undefined : info.seats[seat];
  const ruling = props.isScreen && rulingIn(props.app, props.state);
  if (ruling) return ruling.headline;
  if (resultOf(info)?.stopped) return t('result.stopped');
  if (own?.away) return t('online.youAreAway');
  if (own?.missed && info.slow) return t('since.timedOut', { count: own.missed });
  if (own?.missed && info.strangers && !resultOf(info)) return t('quick.lastChance');
  return props.catchingUp ? null : awaitedIn(props);
}

function absenceOf({ state, app: { t } }: RoomProps, seat: number): string | null {
  const occupant = state.info.seats[seat];
  if (occupant?.resigned) return t('resign.done');
  if (occupant?.away) return t('seat.standIn');
  if (isUntaken(occupant)) return t('slow.notYet');
  return isOffline(state, seat) ? t('online.offline') : null;
}

function RoomTable({ session, ...props }: RoomProps & { session: Session }) {
  const { state, app, isScreen, besideScreen } = props;
  const { info, seat, update } = state;
  const own = seat === null ? undefined : info.seats[seat];
  const result = resultOf(info);
  // The match has been decided already, or the player took the seat over in the middle of it.
  const isPractice = result ? !update?.standing.outcome : own && ownSeatIn(state, info.match) === null;
  const emotes = useEmotes(props);
  const offer = useNotifyOffer(props);

  function actions(onDialog: OnDialog) {
    if (info.event && seat === null) return <StandingsButton {...props} />;
    return isScreen ? <ScreenLine {...props} /> : <Actions {...props} onDialog={onDialog} />;
  }

  return (
    <PlayScreen
      session={session}
      drawing={drawingFor(info.game, isScreen ? 'screen' : besideScreen.showsHand.value && 'hand')}
      note={eventNote(props) ?? (isPractice ? app.t('result.practice') : undefined)}
      remote={{
        seats: seatsIn(state),
        playing: own !== undefined && !own.away,
        advice: adviceIn(props),
        stopped: result !== undefined && (result.stopped === true || info.event !== undefined),
        absence: (other) => absenceOf(props, other),
        says: (other) => emotes.filter((one) => one.seat === other).map(({ emote }) => app.t(`emote.${emote}`))[0],
        overlay: (panelOf, turn) => (
          <>
            <Overlay {...props} emotes={emotes} panelOf={panelOf} shownTurn={turn} />
            {offer}
            {info.event && <EventEnding {...props} isStill={session.snapshot.value.phase !== 'animating'} />}
          </>
        ),
      }}
      actions={actions}
      menu={{ top: <RoomMenu {...props} /> }}
      exit={<Exit {...props} />}
      score={{
        top: <RunningScore {...props} />,
        ruling: rulingIn(app, state),
        ownSeat: ownSeatIn(state, info.match),
        afterRound: <Vote {...props} step="next" />,
        afterMatch: info.event ? <StandingsButton {...props} main /> : <Vote {...props} step="rematch" />,
      }}
    />
  );
}

/** The room's table, or until it has a match, its lobby. */
export function RoomScreen({ session }: { session: Session<RoomMode> }) {
  const { t, goHome } = useApp();
  const props = session.mode.props.value;
  const table = props && session.snapshot.value.match && <RoomTable {...props} session={session} />;
  if (props?.isScreen) return <div class="as-screen">{table || <ScreenLobby {...props} />}</div>;
  if (table) return table;
  return (
    <main>
      <h1 class="unseen">{t('online.title')}</h1>
      {props ? <Lobby {...props} /> : <Dialog isRoute title={t('online.connecting')} class="slim" onClose={goHome} />}
    </main>
  );
}
