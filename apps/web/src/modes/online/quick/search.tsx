import { signal } from '@preact/signals';
import { findRoom, newToken } from '@skiptable/online';
import type { AppGame } from '../../../games/app-game.ts';
import { OWN_FACES } from '../../../kit/cast/faces.ts';
import { wait } from '../../../kit/wait.ts';
import type { Services } from '../../mode.ts';
import { isPassing, RETRY_MS, tellRefusal } from '../refusals.ts';
import { serverAddress } from '../server.ts';
import { SearchView } from './search-view.tsx';

/** Looks for another person until one is found or the player stops. It outlasts the home screen, for a game with a bot. */
export async function search(game: AppGame, services: Services) {
  const { t, go, notices, afar, profile, sound } = services;
  const { tokens } = profile;
  const { id } = game.game;
  if (afar.search.peek()) return;
  const stopping = new AbortController();
  const [withBot, unreachable] = [signal(false), signal(false)];
  const since = Date.now();
  const keep = (token: string) => tokens.change({ seeking: { ...tokens.load().seeking, [id]: token } });

  function stop() {
    if (!stopping.signal.aborted) afar.search.value = null;
    stopping.abort();
  }

  async function find() {
    const token = tokens.load().seeking?.[id] ?? newToken();
    keep(token);
    const room = await findRoom(
      serverAddress(),
      { game: id, signal: stopping.signal },
      { token, face: profile.settings.now.value.face ?? OWN_FACES[0] },
    );
    if (tokens.load().seeking?.[id] === token) keep(newToken());
    tokens.keepToken(room.state.info.id, token);
    room.close();
    return room.state.info.id;
  }

  function sitDown(room: string) {
    sound.play({ name: 'turn' });
    go({ mode: 'online', room });
    if (withBot.peek()) notices.addBrief(() => t('quick.found'));
  }

  const props = { game, services, since, withBot, unreachable, onStop: stop };
  afar.search.value = { stop, view: (atHome) => <SearchView {...props} atHome={atHome} /> };
  while (!stopping.signal.aborted) {
    // A server that answers does so well within this time, and one that does not is told of again.
    const hopeful = setTimeout(() => (unreachable.value = false), 7000);
    try {
      const room = await find();
      stop();
      sitDown(room);
    } catch (error) {
      if (stopping.signal.aborted) return;
      unreachable.value = true;
      if (isPassing(error)) await wait(RETRY_MS, stopping.signal);
      else {
        stop();
        tellRefusal(error, services);
      }
    } finally {
      clearTimeout(hopeful);
    }
  }
}
