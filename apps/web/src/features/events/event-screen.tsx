import { useEffect, useState } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import { BackButton, RouteScreen } from '../../app/route-screen.tsx';
import type { Route } from '../../app/routes.ts';
import { useScreen } from '../../app/use-screen.ts';
import { gameTitle } from '../../platform/branding.ts';
import { clockText, minutesAndSeconds, useSecondsLeft } from '../../remote/clock.ts';
import { tellRefusal } from '../../remote/refusals.ts';
import { hideToken, seatIn } from '../../remote/server.ts';
import { IconButton } from '../../ui/icon.tsx';
import { isFull, tablesInPlay, takesPlayers } from './counts.ts';
import type { EventProps } from './event-props.ts';
import type { Events } from './follow-events.ts';
import { EventMenu } from './menu.tsx';
import { NextStep } from './next-step.tsx';
import { OwnPlace } from './own-place.tsx';
import { Podium } from './podium.tsx';
import { takePrivateLink } from './private-link.ts';
import { Standings } from './standings.tsx';
import { FEW_TABLES, Tables } from './tables.tsx';
import { WayIn } from './way-in.tsx';
import { titleOf } from './words.ts';

function RoundClock({ state, app: { t } }: EventProps) {
  const { round, rounds, phase, deadline, roundSeconds, online } = state;
  const seconds = useSecondsLeft(deadline, roundSeconds ?? 0);
  const time = seconds && (seconds > 60 ? clockText(t, seconds) : minutesAndSeconds(seconds));

  function status() {
    if (!online) return t('online.reconnecting');
    if (phase === 'last-turns') return t('standings.lastTurns');
    if (phase === 'waiting' && round > 0 && !time) return t('event.roundOver');
    return time && t(phase === 'waiting' ? 'event.nextIn' : 'event.left', { time });
  }

  const stage =
    round > 0
      ? t('event.round', { round, rounds })
      : t('event.roundsToCome', { game: gameTitle(state.game), count: rounds });
  return (
    <p class="round-clock">
      <span role="status">{phase === 'finished' ? t('event.final') : stage}</span> <b role="timer">{status()}</b>
    </p>
  );
}

function Board(props: EventProps) {
  const { state, app, isScreen } = props;
  const [hasMenu, setMenu] = useState(false);
  const { round, finished } = state;
  const playing = tablesInPlay(state);
  return (
    <main class={`event ${finished ? 'over' : round === 0 ? 'gathering' : 'under-way'}`} {...useScreen('.button')}>
      <header>
        <BackButton />
        <h1 translate={false} dir="auto">
          {titleOf(state)}
        </h1>
        <RoundClock {...props} />
        {!isScreen && <IconButton icon="menu" label={app.t('event.menu')} onClick={() => setMenu(true)} />}
      </header>
      <div class="event-body sheet-body">
        <div class="event-top">
          {!isScreen && <OwnPlace {...props} />}
          {!isScreen && state.organiser && <NextStep {...props} />}
          {isScreen && state.tables.length > FEW_TABLES && playing > 0 && (
            <p>{app.t('event.stillPlaying', { count: playing })}</p>
          )}
          {finished && <Podium {...props} />}
        </div>
        <Standings {...props} />
        {round > 0 && !finished && <Tables {...props} />}
        {takesPlayers(state) && (round === 0 || !isFull(state)) && <WayIn {...props} />}
      </div>
      {hasMenu && <EventMenu {...props} onClose={() => setMenu(false)} />}
    </main>
  );
}

/** An event, for a projector and for a phone alike. */
export function EventScreen({ route, events }: { route: Route<'event'>; events: Events }) {
  const app = useApp();
  const visit = events.visits.value.get(route.event);
  const onRefusal = (error: unknown) => tellRefusal(error, app);

  useEffect(() => {
    if (!visit) return;
    const left = new AbortController();
    function take(token: string | undefined) {
      if (!token || !visit) return;
      hideToken();
      takePrivateLink(token, visit, events, app, left.signal).catch((error) => left.signal.aborted || onRefusal(error));
      if (route.seat) app.replace({ ...route, seat: undefined });
    }
    take(route.seat ?? seatIn(location.hash));
    addEventListener('hashchange', () => take(seatIn(location.hash)), left);
    return () => left.abort();
  }, [visit?.event]);

  if (visit) return <Board {...{ ...visit, app, onRefusal }} isScreen={route.screen === true} />;
  return (
    <RouteScreen title={app.t('event.new')}>
      <p role="status">{app.t(events.reachable.value ? 'online.connecting' : 'online.tryingAgain')}</p>
    </RouteScreen>
  );
}
