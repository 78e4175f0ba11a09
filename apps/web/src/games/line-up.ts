// Which bots sit at a table.
import { botSeat, OPPONENTS, type Seat, skillOf } from '@skiptable/engine';
import { FIRST_GAMES } from '../profile/experience.ts';
import type { Profile } from '../profile/profile.ts';
import { NEWCOMERS_SEATS, type Setup, USUAL_SEATS } from '../profile/setups.ts';
import { fieldOf } from '../profile/statistics.ts';
import { chanceOf, strengthsOver } from '../profile/strength.ts';
import { solePerson } from '../ui/names.ts';
import type { AppGame } from './app-game.ts';
import { partnerAt } from './partners.ts';

/** The skill of the strongest bot, or 0 if there is none. */
export const topSkill = (seats: readonly Seat[]) => Math.max(...seats.map((seat) => skillOf(seat) ?? 0));

/** These seats with the first bot at this skill, and each further one a step below, so that each has its own face. */
export function lineUp(seats: readonly Seat[], skill: number): Seat[] {
  let next = skill;
  return seats.map((seat) =>
    seat.kind === 'human' ? seat : { ...seat, ...botSeat(Math.max(1, Math.round(10 * next--) / 10)) },
  );
}

/** The line-up against which one person of this strength comes nearest to winning half of the games. */
export function evenLineUp(game: AppGame, setup: Setup, strength: number): readonly Seat[] {
  const person = solePerson(setup.seats);
  if (person === null) return setup.seats;
  const partner = partnerAt(game, setup, person);
  const unfairness = (seats: readonly Seat[]) =>
    Math.abs(chanceOf(strength, fieldOf(seats, partner), game.skillSlope) - 0.5);
  const all = Array.from({ length: 10 * OPPONENTS.length - 9 }, (_, i) => lineUp(setup.seats, 1 + i / 10));
  return all.reduce((best, seats) => (unfairness(seats) < unfairness(best) ? seats : best));
}

/** The player's strength in a game, after each result that is known. The first is before any. */
export const strengthsIn = (game: AppGame, profile: Profile) =>
  strengthsOver(profile.of(game.game.id).statistics.evidence(), game.skillSlope);

/** A setup as it would be dealt now: with Just right, its bots follow the player's results so far. */
export function applyJustRight(game: AppGame, profile: Profile, setup: Setup): Setup {
  if (!setup.justRight) return setup;
  return { ...setup, seats: evenLineUp(game, setup, strengthsIn(game, profile).at(-1) ?? 0) };
}

/** What a player has not set up for themselves. Somebody who has played without ever choosing keeps their usual opponent. */
function unchosenSetup(game: AppGame, profile: Profile): Setup {
  const { statistics, experience } = profile.of(game.game.id);
  if (statistics.undated().length > 0) return { seats: USUAL_SEATS, options: {} };
  return { seats: NEWCOMERS_SEATS, options: experience.finished() < FIRST_GAMES ? game.firstGame : {} };
}

/** The table that the home screen offers. The answer to the game's question holds until the player sets up another. */
export function homeSetup(game: AppGame, profile: Profile): Setup {
  const { setup, experience } = profile.of(game.game.id);
  const chosen = setup.load();
  const table = chosen ? applyJustRight(game, profile, chosen) : unchosenSetup(game, profile);
  const answer = game.question?.answers.find(({ value }) => value === experience.answer());
  return game.question && answer
    ? { ...table, options: { [game.question.option]: answer.value, ...table.options } }
    : table;
}
