import { platform } from '../platform/web.ts';
import { setSilent, unlock } from '../sound/synth.ts';
import { resume, start } from './begin.ts';
import { notify } from './notices.ts';
import { openGame } from './open-game.ts';
import { BadParameter, readChoice, readLanguage, readSpeed } from './parameters.ts';
import { slot } from './saves.ts';
import { yieldToOtherTab } from './session.ts';
import { applySettings, loadSettings, settings } from './settings.ts';
import { unpack } from './sharing.ts';

/** Opens the game in the address's `#g=`, if it has one, and takes it out of the address. */
async function openSharedLink(): Promise<boolean> {
  const packed = new URLSearchParams(location.hash.slice(1)).get('g');
  if (packed === null) return false;
  history.replaceState(null, '', location.pathname + location.search);
  await openGame(async () => unpack(packed));
  return true;
}

const cameBack = () =>
  performance.getEntriesByType('navigation').some((entry) => 'type' in entry && entry.type !== 'navigate');

async function followAddress() {
  const query = new URLSearchParams(location.search);
  await applySettings({ language: readLanguage(query) });
  await applySettings({ speed: readSpeed(query) });
  const choice = readChoice(query);
  if ((await openSharedLink()) || !choice) return;
  const save = slot('save', choice.game).load();
  if (save?.link === location.search && cameBack()) resume(save);
  else start(choice, location.search);
}

/** All that happens before the first screen. */
export async function launch() {
  settings.watch(({ muted }) => setSilent(muted));
  loadSettings();
  platform.store.watch?.(yieldToOtherTab);
  for (const type of ['pointerup', 'keydown']) addEventListener(type, unlock, true);
  addEventListener('hashchange', openSharedLink);
  try {
    await followAddress();
  } catch (error) {
    if (!(error instanceof BadParameter)) throw error;
    await applySettings({});
    notify(error.describe);
  }
}
