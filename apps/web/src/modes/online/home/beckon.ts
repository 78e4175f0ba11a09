// Calls the player to a table that waits for them: by the tab's title and icon, a sound, the app's badge and a notification.
import { computed, effect, untracked } from '@preact/signals';
import { namesOf } from '../../../kit/names.ts';
import { branding, gameTitle } from '../../../platform/branding.ts';
import type { Services } from '../../mode.ts';
import type { Call } from '../afar.ts';
import { linkTo } from '../server.ts';
import turnIcon from './turn-icon.svg';

function notifier({ t, list, go, afar, profile, inSight }: Services) {
  function open(address: unknown) {
    const room = [...afar.glances.peek().keys()].find((id) => linkTo(id) === address);
    if (room) go({ mode: 'online', room });
  }
  navigator.serviceWorker?.addEventListener('message', ({ data }) => open(data?.notification));

  return async ({ room, seat }: Call) => {
    const isLooking = inSight.peek() && document.hasFocus() && afar.here.peek() === room.id;
    if (!profile.tokens.load().notifies || isLooking || Notification.permission !== 'granted') return;
    const others = namesOf(t, room.seats, seat).filter((_, other) => other !== seat);
    const [title, data] = [t('seat.yourTurn'), linkTo(room.id)];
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
  const count = computed(() => calls.value.filter(({ waits }) => waits).length);
  const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]');
  const usualIcon = icon?.href ?? '';
  const notify = notifier(services);
  /** Whether each room was waiting when it was last heard of. */
  const waited = new Map<string, boolean>();

  effect(() => {
    document.title = count.value > 0 ? `(${count.value}) ${t('seat.yourTurn')} · ${branding.title}` : branding.title;
    if (icon) icon.href = count.value > 0 ? turnIcon : usualIcon;
    // At 0 it takes the badge away. A frame, or a page that is not installed, may refuse.
    navigator.setAppBadge?.(count.value).catch(() => {});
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
