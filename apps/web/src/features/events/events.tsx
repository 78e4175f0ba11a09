import type { App } from '../../app/app.ts';
import type { FeatureCode } from '../../app/feature.ts';
import type { Route } from '../../app/routes.ts';
import remote from '../../remote/remote.css?inline';
import { EventScreen } from './event-screen.tsx';
import styles from './events.css?inline';
import { followEvents } from './follow-events.ts';
import { NewEventDialog } from './new-event-dialog.tsx';
import { tableNote } from './round-clock.ts';
import { ClubNight, RunningEvents } from './together.tsx';

export default function start(app: App): FeatureCode {
  const events = followEvents(app);
  /** The event whose screen is up, or lies under a table. */
  const shown = () => {
    const route = app.routes.value.find((one) => one.name === 'event');
    return route && events.visits.value.get(route.event)?.state;
  };
  // Its tables are rooms.
  void app.features.load('online');

  return {
    pages: {
      event: {
        Screen: ({ route }: { route: Route<'event'> }) => <EventScreen key={route.event} {...{ route, events }} />,
      },
      newEvent: { Screen: () => <NewEventDialog connection={events.connection} /> },
    },
    parts: { together: RunningEvents, togetherEnd: ClubNight },
    styles: remote + styles,
    isWaiting: () => shown()?.league === false && !shown()?.finished,
    tableNote: tableNote(app, shown),
  };
}
