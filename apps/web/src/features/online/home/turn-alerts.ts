// Calls the player to a table that waits for them: by the tab's title and icon, a sound, the app's badge and a notification.

import { computed, effect, type ReadonlySignal, untracked } from '@preact/signals';
import type { RoomState } from '@skiptable/online';
import type { App } from '../../../app/app.ts';
import { branding, gameTitle } from '../../../platform/branding.ts';
import { namesOf } from '../../../ui/names.ts';
import type { RoomMode } from '../mode.ts';
import type { HeldSeat, OnlineState } from '../online-state.ts';
import { resultOf } from '../results.ts';
import { linkTo } from '../server.ts';
import { rank, statusOf } from './status.ts';
import turnIcon from './turn-icon.svg';

type Here = ReadonlySignal<RoomMode | null>;

function seatIn({ info, seat, update }: RoomState): HeldSeat | null {
  if (seat === null) return null;
  const turn = update && !update.outcome ? update.turn : null;
  return { room: info, seat, turn, waits: turn === seat && !info.seats[seat]?.away && !resultOf(info) };
}

function notifier({ t, list, reset, profile, visible }: App, online: OnlineState, here: Here) {
  function open(address: unknown) {
    const room = [...online.glances.peek().keys()].find((id) => linkTo(id) === address);
    if (room) reset({ name: 'room', room });
  }
  navigator.serviceWorker?.addEventListener('message', ({ data }) => open(data?.notification));

  return async (held: HeldSeat) => {
    const { room, seat } = held;
    const isLooking = visible.peek() && document.hasFocus() && here.peek()?.id.peek() === room.id;
    if (!profile.settings.now.peek().notifies || isLooking || Notification.permission !== 'granted') return;
    const others = namesOf(t, room.seats, seat).filter((_, other) => other !== seat);
    const [title, data] = [t(`tables.${statusOf(held)}`), linkTo(room.id)];
    const options = { body: `${gameTitle(room.game)} · ${list(others)}`, tag: room.id, icon: './icon-192.png', data };
    const worker = await navigator.serviceWorker?.getRegistration();
    if (worker?.active) {
      // One that takes the place of another with its tag makes no sound.
      for (const old of await worker.getNotifications({ tag: room.id })) old.close();
      return worker.showNotification(title, options);
    }
    const notification = new Notification(title, options);
    notification.onclick = () => {
      notification.close();
      focus();
      open(data);
    };
  };
}

export function alertToTurns(app: App, online: OnlineState, here: Here) {
  const { t, sound } = app;
  const seats = computed(() => {
    const state = here.value?.props.value?.state;
    return [...online.glances.value.values(), (state && seatIn(state)) ?? []].flat();
  });
  const waiting = computed(() => seats.value.filter(({ waits }) => waits).sort((a, b) => rank(a) - rank(b)));
  const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]');
  const usualIcon = icon?.href ?? '';
  const notify = notifier(app, online, here);
  /** Whether each room was waiting when it was last heard of. */
  const waited = new Map<string, boolean>();

  effect(() => {
    const [first, count] = [waiting.value[0], waiting.value.length];
    document.title = first ? `(${count}) ${t(`tables.${statusOf(first)}`)} · ${branding.title}` : branding.title;
    if (icon) icon.href = first ? turnIcon : usualIcon;
  });

  // At 0 it takes the badge away. A frame, or a page that is not installed, may refuse.
  computed(() => waiting.value.length).subscribe((count) => navigator.setAppBadge?.(count).catch(() => {}));

  effect(() => {
    const fresh = seats.value.filter(({ room, waits }) => waits && waited.get(room.id) === false);
    for (const { room, waits } of seats.value) waited.set(room.id, waits);
    untracked(() => {
      if (fresh.length > 0) sound.play({ name: 'turn' });
      for (const held of fresh) notify(held).catch(() => {});
    });
  });
}
