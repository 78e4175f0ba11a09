import { skippity } from '@skiptable/engine/skippity';
import { expect, it } from 'vitest';
import { carry } from '../../test/progress.js';
import { memoryStore, nearlyWon, openApp, seats } from '../../test/rig.js';
import stored from '../../test-data/store-format-1-history.json';
import { checkShared } from '../games/shared-game.ts';
import { unpack } from '../platform/packing.ts';
import { keepReplay } from './results.ts';

const won = nearlyWon(skippity, { seats: seats('human', 'easy'), options: { size: 8 } });
const opened = ({ packed }) => checkShared(unpack(packed));

it('keeps a finished match at its last move, with the player’s seat, the result and what it was', async () => {
  const app = openApp();
  await app.openRecord(won.record);
  await app.play(won.last);
  const [match] = app.profile.of('skippity').results.replays();
  expect(match).toMatchObject({ seat: 0, winners: [0], scores: won.scores, shared: true });
  expect(opened(match)).toEqual({ record: won.whole, finished: true });
});

it('keeps the last 50, newest first, and each once', () => {
  const store = memoryStore();
  const { results } = openApp(store).profile.of('skippity');
  const keep = (n) => {
    const record = { ...won.whole, rounds: [{ ...won.whole.rounds[0], seed: String(n) }] };
    return keepReplay(results, { record, outcome: { winners: [0], scores: [n, 0] } }, { seat: 0 });
  };
  for (let n = 1; n <= 52; n++) keep(n);
  keep(40);
  expect(results.replays().map(({ scores }) => scores[0])).toEqual(Array.from({ length: 50 }, (_, i) => 52 - i));
  expect(store.texts.size).toBe(50);
});

it('opens a history of format 1, and carries it to another device in a file of progress', () => {
  const [here, there] = [openApp(memoryStore(stored)), openApp()];
  for (const _ of [1, 2]) carry(here, there);
  const carried = there.profile.of('skip-bo').results.replays();
  expect(carried).toMatchObject(stored.history.matches.map(({ game: _, ...match }) => match));
  expect(opened(carried[0])).toMatchObject({ finished: true, record: { game: 'skip-bo', seats: carried[0].seats } });
});
