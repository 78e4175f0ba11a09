import { beginMatch, recordOf } from '@skiptable/engine';
import { describe, expect, it } from 'vitest';
import { catalogueOf } from '../../../test/catalogues.js';
import { partnerAt } from '../../games/partners.ts';
import { GAMES } from '../../games/registry.ts';
import { LANGUAGES } from '../../i18n/languages.ts';
import { STAGES, skillAt } from '../../profile/journey.ts';
import { GAME_TROPHIES } from './games.ts';
import { stagesOf } from './stages.ts';
import { markOf } from './stars.ts';

const JOURNEYS = GAMES.filter(({ game }) => GAME_TROPHIES[game.id]).flatMap((appGame) =>
  (appGame.question?.answers ?? [{}]).map(({ value }) => ({ appGame, game: appGame.game, own: { rules: value } })),
);

describe.each(JOURNEYS)('the journey of $game.id, with $own', ({ appGame, game, own }) => {
  const stages = stagesOf(game.id, own);
  const deal = (stage, seed) => beginMatch(game, { seats: stage.seats, seed, ...stage.deal(seed) });

  it('has thirty stages, each with its opponent as the strongest rival', () => {
    const strongest = stages.map((stage) => {
      const partner = partnerAt(appGame, recordOf(deal(stage, '1')), 0);
      return Math.max(...stage.seats.map(({ skill = 0 }, seat) => (seat === partner ? 0 : skill)));
    });
    expect(strongest).toEqual(Array.from({ length: STAGES }, (_, i) => skillAt(i + 1)));
  });

  it.each(LANGUAGES)('has a tip of its own for each stage in %s', (language) => {
    const texts = catalogueOf(language);
    expect(new Set(stages.flatMap((_, i) => texts[`journey.tip.${game.id}.${i + 1}`] ?? [])).size).toBe(STAGES);
  });

  it('deals every stage differently for each seed, with a move to make', () => {
    for (const stage of stages) {
      const states = ['a', 'b', 'c', 'd', 'e'].map((seed) => deal(stage, seed).state);
      expect(new Set(states.map((state) => JSON.stringify(game.toPosition(state)))).size).toBe(5);
      expect(states.filter((state) => game.outcome(state))).toEqual([]);
    }
  });

  it('gives no star for what the deal itself has done', () => {
    const given = stages.filter((stage) => {
      const feats = GAME_TROPHIES[game.id].feats(recordOf(deal(stage, '1')), 0);
      return stage.aims.some(({ feat, count, atMost }) => !atMost && feats[feat] >= count);
    });
    expect(given.map((stage) => stages.indexOf(stage) + 1)).toEqual([]);
  });
});

const stage = {
  aims: [
    { feat: 'chain', count: 4, atMost: false },
    { feat: 'gift', count: 2, atMost: true },
  ],
};

it.each([
  ['a loss earns nothing', false, false, { chain: 4, gift: 2 }, 0],
  ['a win earns the first star', true, false, { chain: 3, gift: 3 }, 1],
  ['reaching a count earns its star', true, false, { chain: 4, gift: 3 }, 3],
  ['keeping to a limit earns its star', true, false, { chain: 3, gift: 2 }, 5],
  ['help leaves only the first star', true, true, { chain: 4, gift: 2 }, 1],
])('%s', (_, won, helped, feats, mark) => {
  expect(markOf(stage, { won, helped, feats })).toBe(mark);
});
