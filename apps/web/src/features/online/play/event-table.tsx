// What differs at one of an event's tables. The event itself is another feature, which a route leads to.

import { useEffect, useRef } from 'preact/hooks';
import type { Route } from '../../../app/routes.ts';
import { appGame } from '../../../games/registry.ts';
import { eventRouteIn } from '../../../remote/event-route.ts';
import { at } from '../../../ui/at.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Face } from '../../../ui/faces/face.tsx';
import { facesOf } from '../../../ui/faces/opponents.ts';
import { Name } from '../../../ui/name.tsx';
import { rulingIn } from '../result-words.ts';
import { resultOf } from '../results.ts';
import type { RoomProps } from '../room-props.ts';
import { namesInRoom, seatsIn } from '../room-seats.ts';

/** Where leaving a table leads: to its event as that was shown, and from any other table home. */
export function routesBehind({ state: { info }, app }: RoomProps): Route[] {
  if (!info.event) return [];
  const event = info.event.id;
  return [eventRouteIn(app.routes.peek(), event) ?? { name: 'event', event }];
}

/** A player whose match goes on keeps their table under the standings. */
export function StandingsButton({ main = false, ...props }: RoomProps & { main?: boolean }) {
  const { state, app, onLeave } = props;
  const [event] = routesBehind(props);
  const playsOn = state.seat !== null && !resultOf(state.info);
  return (
    event && (
      <Button main={main} spot="standings" onClick={() => (playsOn ? app.open({ ...event }) : onLeave(event))}>
        {app.t('standings.title')}
      </Button>
    )
  );
}

/** For the table's heading. */
export function eventNote({ state: { info }, app: { t } }: RoomProps): string | undefined {
  if (!info.event) return undefined;
  return info.event.timeUp && !resultOf(info)
    ? t('standings.lastTurns')
    : t('standings.table', { number: info.event.table });
}

/** Tells that time is up, and shows the places of a table that has ended before its game did. */
export function EventEnding({ isStill, ...props }: RoomProps & { isStill: boolean }) {
  const { state, app } = props;
  const { info, update, departure } = state;
  const { t, notices } = app;
  const [result, ruling] = [resultOf(info), rulingIn(app, state)];

  useEffect(() => {
    if (info.event?.timeUp && !result) notices.addBrief(() => t('online.timeUp'));
  }, [info.event?.timeUp]);

  const places = result?.places;
  // It waits for the last move to be shown, and then stays, though a bot may move on for a seat that was resigned.
  const isDue = useRef(false);
  isDue.current = places !== undefined && (isDue.current || isStill);
  if (!places || !ruling || !update || update.outcome || departure || !isDue.current) return null;
  const [names, faces, game] = [namesInRoom(t, state), facesOf(seatsIn(state)), appGame(info.game)];
  return (
    <Dialog unasked title={ruling.headline} class="score results-dialog" footer={<StandingsButton {...props} main />}>
      <ol class="results">
        {[...places.keys()]
          .sort((a, b) => at(places, a) - at(places, b))
          .map((seat) => {
            const hasWon = result.winners.includes(seat);
            const count = result.counts?.[seat] ?? 0;
            return (
              <li key={seat} class={hasWon ? 'winner' : undefined}>
                <Face face={at(faces, seat)} mood={hasWon ? 'glad' : 'sorry'} />
                <div class="who">
                  <Name>{names[seat]}</Name>
                  <div class="remains">
                    <span>{game.remains(update.view, seat, t)}</span>
                  </div>
                </div>
                {!game.game.match && (
                  <span class="figure">
                    <b translate={false}>{count}</b> <small>{t(game.unit, { count })}</small>
                  </span>
                )}
              </li>
            );
          })}
      </ol>
      <p class="verdict">{ruling.reason}</p>
    </Dialog>
  );
}
