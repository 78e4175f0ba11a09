const NAMES = { skippity: 'skippity', 'skip-bo': 'skipBo' };

/** A whole module that puts a game for two people on a table with this theme. */
export function codeFor(game, theme) {
  const name = NAMES[game];
  return `import { beginMatch, takeMove, updateFor } from '@skiptable/engine';
import { ${name} } from '@skiptable/engine/${game}';
import { mountTable } from '@skiptable/table';
import { ${name}Drawing } from '@skiptable/table/${game}';

const theme = ${JSON.stringify(theme, null, 2).replace(/^( +)"(\w+)":/gm, '$1$2:')};

const element = document.body.appendChild(document.createElement('div'));
element.style.height = '90vh';
const table = await mountTable(element, { drawing: ${name}Drawing, theme, onMove });

const seats = [{ kind: 'human' }, { kind: 'human' }];
let match = beginMatch(${name}, { seats, seed: String(Math.random()) });
table.show(updateFor(${name}, match, match.state.turn));

function onMove(text) {
  match = takeMove(${name}, match, { seat: match.state.turn, text });
  table.show(updateFor(${name}, match, match.state.turn));
}
`;
}
