// Simulated players meet the opponents that Just right picks for them, in real games.
import { planTurn } from '@skiptable/bots';
import { type Game, type Seat, skillOf } from '@skiptable/engine';
import { applyJustRight, topSkill } from '../src/games/line-up.ts';
import { GAMES } from '../src/games/registry.ts';
import { createProfile } from '../src/profile/profile.ts';
import { NEWCOMERS_SEATS } from '../src/profile/setups.ts';
import { fieldOf } from '../src/profile/statistics.ts';
import { at } from '../src/ui/at.ts';

/** How many players of each skill. Skippity's strongest bots think for too long to be among them. */
const CROWDS: Readonly<Record<string, { skills: number[]; players: number }>> = {
  skippity: { skills: [1.5, 3, 4.5, 6, 7.5], players: 20 },
  'skip-bo': { skills: [1.5, 3, 4.5, 6, 7.5, 9], players: 100 },
};
const [SETTLING, AFTER] = [10, 10];

const mean = (numbers: number[]) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const percent = (shares: number[]) => `${(100 * mean(shares)).toFixed(0)}%`;

function play(game: Game, seats: readonly Seat[], ownSkill: number, first: number, seed: string) {
  let { state } = game.setup({ first }, seed);
  for (let plans = 0; !game.outcome(state); plans++) {
    const seat = game.turn(state);
    const skill = skillOf(at(seats, seat)) ?? ownSkill;
    for (const move of planTurn(game, game.view(state, seat), { skill, seed: `plan ${plans}` }))
      state = game.play(state, move).state;
  }
  return game.outcome(state);
}

/** A newcomer's games, with the start going round as in rematches: whether each was won, and the skill that was picked. */
function career(appGame: (typeof GAMES)[number], skill: number, name: string) {
  const { game } = appGame;
  const stored = new Map<string, string>();
  const store = {
    keys: () => [...stored.keys()],
    remove: (key: string) => void stored.delete(key),
    get: (key: string) => stored.get(key) ?? null,
    set: (key: string, text: string) => void stored.set(key, text),
  };
  const profile = createProfile(store, [game], () => {});
  return Array.from({ length: SETTLING + AFTER }, (_, played) => {
    const table = applyJustRight(appGame, profile, { seats: NEWCOMERS_SEATS, options: {}, justRight: true });
    const outcome = play(game, table.seats, skill, played % 2, `${name} ${played}`);
    const won = outcome?.winners.includes(0);
    profile.of(game.id).results.add([{ id: String(played), at: played + 1, won, ...fieldOf(table.seats, null) }]);
    return { won: Number(won), picked: topSkill(table.seats) };
  });
}

export function report(ids: readonly string[]) {
  for (const appGame of GAMES.filter(({ game }) => ids.length === 0 || ids.includes(game.id))) {
    const { skills = [], players = 0 } = CROWDS[appGame.game.id] ?? {};
    for (const skill of skills) {
      const careers = Array.from({ length: players }, (_, player) => career(appGame, skill, `${skill} ${player}`));
      const wins = (from: number, to: number) =>
        careers.flatMap((games) => games.slice(from, to).map(({ won }) => won));
      const picks = careers.map((games) => at(games, SETTLING).picked);
      const figures = [
        `wins ${percent(wins(0, 5))} of games 1–5, ${percent(wins(5, SETTLING))} of 6–10, ${percent(wins(SETTLING, Infinity))} of 11–20`,
        `the 11th opponent is ${mean(picks).toFixed(1)}, off by ${mean(picks.map((pick) => Math.abs(pick - skill))).toFixed(1)}`,
      ];
      console.log(`${appGame.game.id}, ${players} players of skill ${skill}: ${figures.join('; ')}`);
    }
  }
  return true;
}
