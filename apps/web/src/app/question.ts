import { homeSetup } from '../games/line-up.ts';
import { appGame } from '../games/registry.ts';
import type { Profile } from '../profile/profile.ts';
import type { NewTable, Route } from './routes.ts';

/** Whether a game has a question for this player before their first real game. */
export function isQuestionDue(profile: Profile, id: string): boolean {
  const game = appGame(id);
  if (!game.question || profile.of(id).experience.hasOwnRules()) return false;
  return homeSetup(game, profile).options[game.question.option] === undefined;
}

/** The way to a new game or room, through the game's question if that is due and the route does not answer it. */
export function afterQuestion(profile: Profile, game: string, next: NewTable): Route {
  const isAnswered = next.choice.options?.[appGame(game).question?.option ?? ''] !== undefined;
  return !isAnswered && isQuestionDue(profile, game) ? { name: 'question', game, next } : next;
}
