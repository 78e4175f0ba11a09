import { skippity } from '@skiptable/engine/skippity';
import { expect, it } from 'vitest';
import { memoryStore, nearlyWon, openApp, seats } from '../../test/rig.js';
import stored from '../../test-data/store-format-1-history.json';
import { checkShared } from '../games/shared-game.ts';
import { formatProgress } from '../profile/progress/progress.ts';
import { keepFinished } from './keep-finished.ts';
import { unpack } from './sharing.ts';

const won = nearlyWon(skippity, { seats: seats('human', 'easy'), options: { size: 8 } });
const opened = ({ packed }) => checkShared(unpack(packed));

it('keeps a finished match at its last move, with the player’s seat and the result', async () => {
  const app = openApp();
  await app.openRecord(won.record);
  await app.play(won.last);
  const [match] = app.profile.history.all();
  expect(match).toMatchObject({ game: 'skippity', seat: 0, winners: [0], scores: won.scores });
  expect(opened(match)).toEqual({ record: won.whole, finished: true });
});

it('keeps the last 50, newest first, and each once', () => {
  const { profile } = openApp();
  const keep = (n) => {
    const record = { ...won.whole, rounds: [{ ...won.whole.rounds[0], seed: String(n) }] };
    return keepFinished(profile, record, { winners: [0], scores: [n, 0] }, 0);
  };
  for (let n = 1; n <= 52; n++) keep(n);
  keep(40);
  expect(profile.history.all().map(({ scores }) => scores[0])).toEqual(Array.from({ length: 50 }, (_, i) => 52 - i));
});

it('opens a stored history, and carries it to another device in a file of progress', async () => {
  const [here, there] = [openApp(memoryStore(stored)), openApp()];
  keepFinished(there.profile, won.whole, { winners: [0], scores: won.scores }, 0);
  for (const _ of [1, 2]) await there.openText(formatProgress(here.profile));
  const [own, ...carried] = there.profile.history.all();
  expect(carried).toEqual(stored.history.matches);
  expect(own.scores).toEqual(won.scores);
  expect(opened(carried[0])).toMatchObject({
    finished: true,
    record: { game: 'skip-bo', seats: carried[0].seats },
  });
});
