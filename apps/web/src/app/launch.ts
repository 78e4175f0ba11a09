import { platform } from '#platform';
import { hostRoom, onlineOffered, visitRoom } from '../online/offer.ts';
import { unlock } from '../sound/synth.ts';
import { resume, start } from './begin.ts';
import { tellHappenings } from './happenings.ts';
import { hold, mute, refresh } from './interruptions.ts';
import { notifyUntilNextGame } from './notices.ts';
import { openGame } from './open-game.ts';
import { BadParameter, readChoice, readLanguage, readSpeed } from './parameters.ts';
import { slot } from './saves.ts';
import { table, yieldToOtherTab } from './session.ts';
import { applySettings, settings } from './settings.ts';
import { unpack } from './sharing.ts';
import { stayInFrame } from './stay-in-frame.ts';
import { storeVersion } from './storage.ts';

async function openSharedLink(): Promise<boolean> {
  const packed = platform.takeShared?.() ?? null;
  if (packed !== null) await openGame(async () => unpack(packed));
  return packed !== null;
}

const cameBack = () =>
  performance.getEntriesByType('navigation').some((entry) => 'type' in entry && entry.type !== 'navigate');

async function enterRoom(room: string, query: URLSearchParams) {
  if (!onlineOffered() || !/^\w{1,40}$/.test(room)) throw new BadParameter('room', room);
  if (room !== 'new') return visitRoom(room);
  if (!query.has('seats')) query.set('seats', 'human,human');
  const choice = readChoice(query);
  if (!choice) throw new BadParameter('game', '');
  if (!choice.seats.some(({ kind }) => kind === 'human')) throw new BadParameter('seats', query.get('seats') ?? '');
  return hostRoom(choice);
}

async function followAddress() {
  const query = new URLSearchParams(location.search);
  await applySettings({ language: readLanguage(query) });
  await applySettings({ speed: readSpeed(query) });
  const room = query.get('room');
  if (room !== null) return enterRoom(room, query);
  const choice = readChoice(query);
  if ((await openSharedLink()) || !choice) return;
  const save = slot('save', choice.game).load();
  if (save?.link === location.search && cameBack()) resume(save);
  else start(choice, location.search);
}

function tellRefusal(error: unknown) {
  if (!(error instanceof BadParameter)) throw error;
  platform.tell({ type: 'error', code: 'bad-parameter', parameter: error.parameter, message: error.message });
}

/** Starts a game for the page around this one. What it leaves out is as in this page's address, but for the seed. */
function startRemotely(parameters: URLSearchParams) {
  const own = new URLSearchParams(location.search);
  const sameGame = !parameters.has('game') || parameters.get('game') === own.get('game');
  const query = new URLSearchParams(sameGame ? own : undefined);
  query.delete('seed');
  for (const [name, value] of parameters) query.set(name, value);
  try {
    const [choice, language, speed] = [readChoice(query), readLanguage(parameters), readSpeed(parameters)];
    if (!choice) throw new BadParameter('game', '');
    void applySettings({ language, speed });
    start(choice);
  } catch (error) {
    tellRefusal(error);
  }
}

function onStoreChange() {
  yieldToOtherTab();
  storeVersion.set(storeVersion.get() + 1);
  void applySettings();
}

/** Connects to the place where the game runs, follows the address, and has `show` put up the first screen. */
export async function launch(show: () => void) {
  stayInFrame();
  settings.watch(refresh);
  for (const type of ['pointerup', 'keydown']) addEventListener(type, unlock, true);
  addEventListener('hashchange', openSharedLink);
  await platform.connect?.({
    start: startRemotely,
    hold,
    mute,
    pause: (on) => table.send({ type: on ? 'pause' : 'resume' }),
  });
  platform.store.watch?.(onStoreChange);

  let refusal: unknown = null;
  try {
    await followAddress();
  } catch (error) {
    refusal = error;
    await applySettings();
    if (error instanceof BadParameter) notifyUntilNextGame(error.describe);
  }
  show();
  tellHappenings();
  if (refusal) tellRefusal(refusal);
}
