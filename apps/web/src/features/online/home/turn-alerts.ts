// Calls the player to a table that waits for them: by the tab's title and icon, a sound, the app's badge and a notification.

import { computed, effect, type ReadonlySignal, untracked } from '@preact/signals';
import type { RoomState } from '@skiptable/online';
import type { App } from '../../../app/app.ts';
import { branding } from '../../../platform/branding.ts';
import type { RoomMode } from '../mode.ts';
import type { HeldSeat, OnlineState } from '../online-state.ts';
import { showNotification } from '../push/notification.ts';
import { resultOf } from '../results.ts';
import { rank, statusOf } from './status.ts';
import turnIcon from './turn-icon.svg';

type Here = ReadonlySignal<RoomMode | null>;

function seatIn({ info, seat, update }: RoomState): HeldSeat | null {
  if (seat === null) return null;
  const turn = update && !update.outcome ? update.turn : null;
  return { room: info, seat, turn, waits: turn === seat && !info.seats[seat]?.away && !resultOf(info) };
}

export function alertToTurns(app: App, online: OnlineState, here: Here) {
  const { t, sound, profile, visible } = app;
  const { pairedIn, invitations, pushed } = online;
  const seats = computed(() => {
    const state = here.value?.props.value?.state;
    return [...online.glances.value.values(), (state && seatIn(state)) ?? []].flat();
  });
  const waiting = computed(() => seats.value.filter(({ waits }) => waits).sort((a, b) => rank(a) - rank(b)));
  const alerts = computed(() => [
    ...(pairedIn.value ? (['quick.paired'] as const) : []),
    ...waiting.value.flatMap((held) => (held.room.id === pairedIn.value ? [] : (`tables.${statusOf(held)}` as const))),
    ...invitations.value.map(() => 'push.invited' as const),
  ]);
  const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]');
  const usualIcon = icon?.href ?? '';
  const isShown = (room: string) => visible.peek() && here.peek()?.id.peek() === room;
  /** The server pushes nothing for a table that is shown, though its window may lie behind another. */
  const isTold = (room: string) => (isShown(room) ? document.hasFocus() : pushed.peek().has(room));
  /** Whether each room was waiting when it was last heard of. */
  const waited = new Map<string, boolean>();

  effect(() => {
    const [first] = alerts.value;
    document.title = first ? `(${alerts.value.length}) ${t(first)} · ${branding.title}` : branding.title;
    if (icon) icon.href = first ? turnIcon : usualIcon;
  });

  // At 0 it takes the badge away. A frame, or a page that is not installed, may refuse.
  computed(() => alerts.value.length).subscribe((count) => navigator.setAppBadge?.(count).catch(() => {}));

  effect(() => {
    const fresh = seats.value.filter(({ room, waits }) => waits && waited.get(room.id) === false);
    for (const { room, waits } of seats.value) waited.set(room.id, waits);
    untracked(() => {
      if (fresh.length > 0) sound.play({ name: 'turn' });
      const untold = fresh.filter(({ room }) => !isTold(room.id));
      if (!profile.settings.now.value.notifies) return;
      for (const held of untold) showNotification(t(`tables.${statusOf(held)}`), held, app);
    });
  });

  const forgetPairing = () => {
    if (visible.value && document.hasFocus()) pairedIn.value = null;
  };
  effect(forgetPairing);
  addEventListener('focus', forgetPairing);
}
