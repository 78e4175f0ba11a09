// Keeps the server told where this player's notices go: for each seat, and for invitations.
import { computed } from '@preact/signals';
import { type Connection, notify, pushKey } from '@skiptable/online';
import type { App } from '../../../app/app.ts';
import { GAMES } from '../../../games/registry.ts';
import { gameTitle } from '../../../platform/branding.ts';
import type { OnlineState } from '../online-state.ts';
import { friendsOf, identitiesOf } from '../people/friends.ts';
import { isRefusal } from '../refusals.ts';
import { mayNotify } from './notification.ts';

export const canPush = () => typeof PushManager !== 'undefined' && 'serviceWorker' in navigator;

const wordsIn = ({ t }: App) => ({
  turn: t('tables.turn'),
  warning: t('push.warning'),
  start: t('tables.start'),
  next: t('tables.next'),
  rematch: t('tables.rematch'),
  won: t('tables.won'),
  lost: t('tables.lost'),
  invited: t('push.invited'),
  games: Object.fromEntries(GAMES.map(({ game }) => [game.id, gameTitle(game.id)])),
});

/** The browser's subscription. One that has lapsed, or was made with a key that the server no longer has, is replaced. */
async function subscribe(connection: Connection, hasLapsed: boolean) {
  const { pushManager } = await navigator.serviceWorker.ready;
  const text = atob((await pushKey(connection)).replaceAll('-', '+').replaceAll('_', '/'));
  const key = Uint8Array.from(text, (byte) => byte.charCodeAt(0));
  const old = await pushManager.getSubscription();
  const oldKey = old?.options?.applicationServerKey;
  const isOthers = oldKey && new Uint8Array(oldKey).join() !== key.join();
  if (old && !hasLapsed && !isOthers) return old.toJSON();
  await old?.unsubscribe();
  return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key })).toJSON();
}

/** It runs at every visit, since a browser may have replaced its subscription since the last. */
export function keepSubscribed(app: App, { connection, keepTrying, pushed, pushFailed }: OnlineState) {
  if (!canPush()) return;
  const { profile } = app;
  /** What the server has been told on this visit, for each seat and identity. */
  const told = new Map<string, string>();
  let running = new AbortController();
  let last = Promise.resolve();

  const wanted = () => ({
    isOn: profile.settings.now.value.notifies === true && mayNotify(),
    words: wordsIn(app),
    targets: [
      ...profile.seats.listed(),
      ...(friendsOf(profile).length > 0 ? identitiesOf(profile).map((identity) => ({ identity })) : []),
    ],
    // A seat that was only reserved is asked for again once it is played.
    playing: profile.seats.listed().map(({ room }) => profile.seats.noteOn(room).playing),
  });

  async function tell({ isOn, words, targets }: ReturnType<typeof wanted>, isAfresh = false): Promise<void> {
    const subscription = isOn && targets.length > 0 ? await subscribe(connection, isAfresh) : null;
    const text = subscription ? JSON.stringify([subscription, words]) : undefined;
    // A device on which it is off leaves alone what another has asked for.
    for (const of of targets.filter((target) => told.get(JSON.stringify(target)) !== text)) {
      try {
        const { lapsed } = await notify(connection, of, subscription, words);
        if (lapsed && !isAfresh) return await tell({ isOn, words, targets, playing: [] }, true);
        if (text) told.set(JSON.stringify(of), text);
        else told.delete(JSON.stringify(of));
      } catch (error) {
        if (!isRefusal(error, 'not-seated', 'no-room')) throw error;
      }
    }
    pushed.value = new Set(targets.flatMap((of) => ('room' in of && told.has(JSON.stringify(of)) ? of.room : [])));
  }

  computed(() => JSON.stringify(wanted())).subscribe(() => {
    running.abort();
    running = new AbortController();
    const [now, { signal }] = [wanted(), running];
    last = last.then(async () => {
      if (signal.aborted) return;
      const done = keepTrying(() => tell(now), signal);
      pushFailed.value = await done.then(
        () => false,
        () => !signal.aborted,
      );
    });
  });
}
