import { botSeat, skillOf } from '@skiptable/engine';
import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it } from 'vitest';
import { carry } from '../../test/progress.js';
import { memoryStore, nearlyWon, openApp, saved, seats } from '../../test/rig.js';
import stored from '../../test-data/store-format-1-opponents.json';
import { evenLineUp, homeSetup, lineUp, strengthsIn, topSkill } from '../games/line-up.ts';
import { appGame } from '../games/registry.ts';
import { withCount } from '../profile/setups.ts';
import { fieldOf } from '../profile/statistics.ts';
import { facesOf } from '../ui/faces/opponents.ts';
import { namesOf } from '../ui/names.ts';

const [BOARD, CARDS] = [appGame('skippity'), appGame('skip-bo')];
const PERSON = { kind: 'human' };
const JUST_RIGHT = { seats: [PERSON, botSeat(2)], options: {}, justRight: true };
const result = (at, { seats }, won) => [{ id: String(at), at, won, ...fieldOf(seats, null) }];

describe('the table at home', () => {
  it('is against Wren for a newcomer, and stays so after a game', () => {
    const { profile, t } = openApp();
    profile.of('skippity').results.add(result(1, homeSetup(BOARD, profile), true));
    expect(namesOf(t, homeSetup(BOARD, profile).seats)).toEqual(['You', 'Wren']);
  });

  it('stays at the medium level for somebody who has played without choosing', () => {
    const levels = { medium: { played: 9, won: 8, streak: 4, longest: 4, best: 10 } };
    const { profile } = openApp(memoryStore({ 'statistics/skippity': { format: 1, levels } }));
    expect(homeSetup(BOARD, profile).seats).toEqual(seats('human', 'medium'));
    expect(profile.of('skippity').statistics.against('otter')).toEqual(levels.medium);
    expect(strengthsIn(BOARD, profile).at(-1)).toBeGreaterThan(6);
  });

  it('gives each new seat an opponent of its own, and numbers twins', () => {
    const { t } = openApp();
    const grown = (skill) => withCount(skippity, { seats: [PERSON, botSeat(skill)], options: {} }, 4).seats;
    expect(namesOf(t, grown(6))).toEqual(['You', 'Otter', 'Finch', 'Frog']);
    expect(namesOf(t, grown(2))).toEqual(['You', 'Wren', 'Mouse', 'Mouse 2']);
  });
});

it('gives people the faces that they chose, and the others spare ones', () => {
  const table = [{ kind: 'hard', face: 'cat' }, PERSON, { ...PERSON, face: 'cat' }, { ...PERSON, face: 'owl' }];
  expect(facesOf(table, 'pig')).toEqual(['fox', 'pig', 'cat', 'dog']);
  expect(facesOf(table, 'pig', [])).toEqual(['fox', 'dog', 'cat', 'bear']);
});

describe('Just right', () => {
  it('starts at Wren, and stays within Mouse and Owl', () => {
    expect([2, -5, 6.3, 15].map((strength) => topSkill(evenLineUp(BOARD, JUST_RIGHT, strength)))).toEqual([
      2, 1, 6.3, 10,
    ]);
  });

  it('picks weaker bots for a larger table, and reckons with a partner', () => {
    const four = { seats: lineUp(seats('human', 'easy', 'easy', 'easy'), 5), options: {} };
    expect(topSkill(evenLineUp(CARDS, four, 7))).toBeLessThan(6);
    expect(evenLineUp(CARDS, { ...four, options: { partners: true } }, 7).map(skillOf)).toEqual([
      undefined,
      7.6,
      6.6,
      5.6,
    ]);
  });

  it.each([
    [BOARD, [3, 5.5, 8]],
    [CARDS, [3, 5.5, 8]],
  ])('has simulated players winning about half after ten games', (game, strengths) => {
    let state = 1;
    const random = () => {
      state = (state * 48271) % 2147483647;
      return state / 2147483647;
    };
    for (const strength of strengths) {
      const chances = Array.from({ length: 16 }, () => {
        const { profile } = openApp();
        const { setup, results } = profile.of(game.game.id);
        const chance = (table) => 1 / (1 + Math.exp(game.skillSlope * (topSkill(table.seats) - strength)));
        setup.save(JUST_RIGHT);
        for (let played = 0; played < 10; played++) {
          const table = homeSetup(game, profile);
          results.add(result(played, table, random() < chance(table)));
        }
        return chance(homeSetup(game, profile));
      });
      const mean = chances.reduce((sum, chance) => sum + chance) / chances.length;
      expect(Math.abs(mean - 0.5)).toBeLessThan(0.13);
    }
  });

  it.each([
    ['follows a win in the rematch', JUST_RIGHT, undefined, true],
    ['leaves a chosen opponent alone', { ...JUST_RIGHT, justRight: undefined }, undefined, false],
    ['leaves a link’s opponent alone', JUST_RIGHT, '?game=skippity', false],
  ])('%s', async (_, setup, link, rises) => {
    const app = openApp();
    app.profile.of('skippity').setup.save(setup);
    const { record, last } = nearlyWon(skippity, { seats: setup.seats, options: { size: 8 } });
    app.open(saved('a', record, { link }));
    await app.play(last);
    await app.phase('over');
    const { mode, table } = app.session.value;
    expect(table.record().seats).toEqual(setup.seats);
    expect(topSkill(mode.again(table.record(), true).choice.seats) > 2).toBe(rises);
    // The next opponent is offered only where the player chooses them.
    expect(mode.picksOpponents()).toBe(!setup.justRight);
  });
});

describe('stored faces, skills and results', () => {
  it('open whole', () => {
    const app = openApp(memoryStore(stored));
    const { setup, statistics } = app.profile.of('skippity');
    expect({ format: 1, ...app.profile.settings.now.value, speed: 'normal' }).toEqual(stored.settings);
    expect({ format: 1, ...setup.load() }).toEqual(stored['setup/skippity']);
    const { levels, results } = stored['statistics/skippity'];
    expect(['wren', 'otter'].map(statistics.against)).toEqual([levels.wren, levels.medium]);
    expect(statistics.againstBots()).toMatchObject(results.map((one) => ({ ...one, won: one.won === 1 })));
    expect(statistics.undated()).toEqual([{ rivals: [6], won: 0.5, weight: 4 }]);
  });

  it('merge in order of time, each once', () => {
    const theirs = stored['statistics/skippity'];
    const app = openApp();
    app.profile.of('skippity').results.add([{ id: 'a', at: theirs.results[0].at + 1, won: false, rivals: [9] }]);
    for (const _ of [1, 2]) carry(openApp(memoryStore(stored)), app);
    expect(
      app.profile
        .of('skippity')
        .statistics.againstBots()
        .map(({ rivals }) => rivals[0]),
    ).toEqual([2, 9, 6.2]);
  });
});
