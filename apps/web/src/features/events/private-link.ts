import { joinEvent } from '@skiptable/online';
import type { App } from '../../app/app.ts';
import { keepEvent } from '../../profile/events.ts';
import { retry } from '../../remote/retry.ts';
import type { Events, Visit } from './follow-events.ts';

/** Takes what a private link gives: a player's place if this device has none, or else the organiser's role beside its own. */
export async function takePrivateLink(token: string, { event }: Visit, events: Events, app: App, stop: AbortSignal) {
  const { id, player, organiser } = event.state;
  if (token === event.token) return;
  const other = await retry(() => joinEvent(events.connection, id, { token, watch: true }), stop);
  const given = other.state;
  other.close();
  const isFree = player === null && !organiser;
  if (given.player !== null && isFree) keepEvent(app.profile, id, token, { plays: true, organises: given.organiser });
  else if (given.organiser) await event.organise(token);
  else app.notices.add({ text: () => app.t(given.player === null ? 'move.gone' : 'event.move.second') });
}
