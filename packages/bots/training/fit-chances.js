// Fits the weights of the chances to games between `hard` bots, and compares them with the shipped ones or writes them.
import { readFileSync, writeFileSync } from 'node:fs';
import { fitOdds } from './fit-odds.js';
import { CHANCE_RECIPES, finish, hardGame } from './hard-games.js';

/** Neighbouring positions say much the same, so only one in this many is weighed. */
const STRIDE = 3;

function fit({ game, outlookOf, signsOf, set, tables, games }) {
  const samples = [];
  for (let n = 0; n < games; n++) {
    const { views, shares } = hardGame(game, tables[n % tables.length], `fit ${set} ${n}`);
    for (const view of views.filter((_, i) => (i + n) % STRIDE === 0)) {
      const outlook = finish(outlookOf(view));
      if (outlook.wins) continue;
      const signs = signsOf(outlook);
      const ofSide = (side) => shares.reduce((sum, share, seat) => sum + (seat % signs.length === side ? share : 0), 0);
      samples.push({ signs, shares: signs.map((_, side) => ofSide(side)) });
    }
  }
  return fitOdds(samples);
}

const writes = process.argv.includes('--write');
const words = process.argv.slice(2).filter((word) => word !== '--write');
const nameOf = ({ game, set }) => `${game.id} ${set}`;
const chosen = CHANCE_RECIPES.filter((recipe) => words.every((word) => nameOf(recipe).split(' ').includes(word)));
if (chosen.length === 0) {
  console.error(`No set is called "${words.join(' ')}". There are: ${CHANCE_RECIPES.map(nameOf).join(', ')}.`);
  process.exit(2);
}

for (const recipe of chosen) {
  const weights = fit(recipe);
  const file = new URL(`../src/${recipe.game.id}/chance-weights.ts`, import.meta.url);
  const shipped = readFileSync(file, 'utf8');
  const fitted = shipped.replace(new RegExp(`(${recipe.set}'?: )\\[.*\\]`), `$1[${weights.join(', ')}]`);
  console.log(`${nameOf(recipe)}: ${weights.join(' ')} (${fitted === shipped ? 'as shipped' : 'new'})`);
  if (writes) writeFileSync(file, fitted);
  else if (fitted !== shipped) process.exitCode = 1;
}
