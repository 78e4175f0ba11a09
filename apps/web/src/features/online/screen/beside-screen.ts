import { computed, signal } from '@preact/signals';
import type { Room } from '@skiptable/online';
import type { Profile } from '../../../profile/profile.ts';

/** A screen that has been away for less than this is only being reloaded, so nothing changes on the phones. */
const RELOAD_MS = 15_000;

/** Whether a player's room has a shared screen, and so whether their own device shows only their hand. */
export function createBesideScreen(profile: Pick<Profile, 'seats'>) {
  const [hasScreen, isWhole, isSeated] = [signal(false), signal(false), signal(false)];
  let id = '';

  function remember() {
    const shows = isWhole.peek() ? 'whole' : hasScreen.peek() ? 'hand' : undefined;
    if (isSeated.peek()) profile.seats.note(id, { shows });
  }

  function see(isThere: boolean) {
    hasScreen.value = isThere;
    remember();
  }

  return {
    hasScreen,
    showsHand: computed(() => isSeated.value && hasScreen.value && !isWhole.value),
    toggle() {
      isWhole.value = !isWhole.value;
      remember();
    },
    /** It starts as the device last was, before the server has said who is there. Returns the way to stop. */
    follow(room: Pick<Room, 'state' | 'subscribe'>) {
      id = room.state.info.id;
      const { shows } = profile.seats.noteOn(id);
      [hasScreen.value, isWhole.value] = [shows === 'hand', shows === 'whole'];
      let leaving: ReturnType<typeof setTimeout> | undefined;
      const stopWaiting = () => {
        clearTimeout(leaving);
        leaving = undefined;
      };
      function onChange({ seat, presence, online }: Room['state']) {
        isSeated.value = seat !== null;
        if (!presence || !online) return stopWaiting();
        if (!presence.screens) leaving ??= setTimeout(see, RELOAD_MS, false);
        else {
          stopWaiting();
          see(true);
        }
      }
      onChange(room.state);
      const stop = room.subscribe(onChange);
      return () => {
        stop();
        stopWaiting();
      };
    },
  };
}

export type BesideScreen = ReturnType<typeof createBesideScreen>;
