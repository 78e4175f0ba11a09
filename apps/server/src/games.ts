import { type Game, RuleError } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';

/** `usual` are the options that differ online: open rules would give the first player a large edge. */
const GAMES: readonly { game: Game; usual: object }[] = [
  { game: skippity, usual: {} },
  { game: skipBo, usual: { rules: 'classic' } },
];

export function findGame(id: string) {
  const found = GAMES.find(({ game }) => game.id === id);
  if (found) return found;
  throw new RuleError('bad-option', `game must be ${GAMES.map(({ game }) => game.id).join(' or ')}`, { field: 'game' });
}
