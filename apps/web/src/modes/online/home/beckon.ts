// Calls the player to a table that waits for them: by the tab's title and icon, a sound, the app's badge and a notification.
import { computed, effect, untracked } from '@preact/signals';
import { namesOf } from '../../../kit/names.ts';
import { branding, gameTitle } from '../../../platform/branding.ts';
import type { Services } from '../../mode.ts';
import type { Call } from '../afar.ts';
import { linkTo } from '../server.ts';
import { rank, standingOf } from './standing.ts';
import turnIcon from './turn-icon.svg';

function notifier({ t, list, go, afar, profile, inSight }: Services) {
  function open(address: unknown) {
    const room = [...afar.glances.peek().keys()].find((id) => linkTo(id) === address);
    if (room) go({ mode: 'online', room });
  }
  navigator.serviceWorker?.addEventListener('message', ({ data }) => open(data?.notification));

  return async (call: Call) => {
    const { room, seat } = call;
    const isLooking = inSight.peek() && document.hasFocus() && afar.here.peek() === room.id;
    if (!profile.tokens.load().notifies || isLooking || Notification.permission !== 'granted') return;
    const others = namesOf(t, room.seats, seat).filter((_, other) => other !== seat);
    const [title, data] = [t(`tables.${standingOf(call)}`), linkTo(room.id)];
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

export function beckon(services: Services) {
  const { t, afar, sound } = services;
  const calls = computed(() => [...afar.glances.value.values(), afar.call.value ?? []].flat());
  const waiting = computed(() => calls.value.filter(({ waits }) => waits).sort((a, b) => rank(a) - rank(b)));
  const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]');
  const usualIcon = icon?.href ?? '';
  const notify = notifier(services);
  /** Whether each room was waiting when it was last heard of. */
  const waited = new Map<string, boolean>();

  effect(() => {
    const [first, count] = [waiting.value[0], waiting.value.length];
    document.title = first ? `(${count}) ${t(`tables.${standingOf(first)}`)} · ${branding.title}` : branding.title;
    if (icon) icon.href = first ? turnIcon : usualIcon;
    // At 0 it takes the badge away. A frame, or a page that is not installed, may refuse.
    navigator.setAppBadge?.(count).catch(() => {});
  });

  effect(() => {
    const fresh = calls.value.filter(({ room, waits }) => waits && waited.get(room.id) === false);
    for (const { room, waits } of calls.value) waited.set(room.id, waits);
    untracked(() => {
      if (fresh.length > 0) sound.play({ name: 'turn' });
      for (const call of fresh) notify(call).catch(() => {});
    });
  });
}
