import { planTurn } from '@skiptable/bots';
import { replay } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { playMatch } from '@skiptable/machines';

for (const [game, options] of [[skippity], [skipBo, { stock: 10 }]]) {
  const think = async ({ view, level, seed }) => planTurn(game, view, { level, seed }).map(game.formatMove);
  const choice = { game: game.id, seats: [{ kind: 'easy' }, { kind: 'easy' }], options, seed: 'outside' };
  const { record } = await playMatch({ games: [game], think }, choice);
  console.log(game.id, 'won by', replay(game, record).standing.outcome.winners.join());
}
