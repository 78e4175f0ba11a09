import { planTurn } from '@skiptable/bots';
import { beginMatch, type Game, recordOf, skillOf, takeMove } from '@skiptable/engine';
import { GAME_TROPHIES } from '../src/features/journey/games.ts';
import type { Stage } from '../src/features/journey/stage.ts';
import { markOf } from '../src/features/journey/stars.ts';
import { at } from '../src/ui/at.ts';

/** One try at a stage, with a bot of this skill in the player's seat. The same seed gives the same try. */
export function playStage(game: Game, stage: Stage, skill: number, seed: string) {
  const skills = stage.seats.map((seat) => skillOf(seat) ?? skill);
  let match = beginMatch(game, { seats: stage.seats, seed, ...stage.deal(seed) });
  for (let count = 0; !match.outcome; count++) {
    const seat = game.turn(match.state);
    const moves = planTurn(game, game.view(match.state, seat), { skill: at(skills, seat), seed: `${seed}/${count}` });
    for (const move of moves) match = takeMove(game, match, { seat, text: game.formatMove(move) });
  }
  const [won, feats] = [match.outcome.winners.includes(0), GAME_TROPHIES[game.id]?.feats(recordOf(match), 0) ?? {}];
  return { won, feats, mark: markOf(stage, { won, helped: false, feats }) };
}
