import type { App } from '../../app/app.ts';
import type { Visit } from './follow-events.ts';

/** What each of an event's components is given. */
export interface EventProps extends Visit {
  readonly app: App;
  /** This device only shows the event, to everybody. */
  readonly isScreen: boolean;
  onRefusal(error: unknown): void;
}
