import { beginMatch, takeMove, updateFor } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { mountTable } from '@skiptable/table';
import { skipBoDrawing } from '@skiptable/table/skip-bo';
import { skippityDrawing } from '@skiptable/table/skippity';

const GAMES = { skippity: [skippity, skippityDrawing], 'skip-bo': [skipBo, skipBoDrawing] };

/** By then every kind of piece is on the table. */
const OPENING_MOVES = 12;

/** Mounts a game that is under way, against a rival who takes the first move that it finds. */
export async function mountSample(element, id) {
  const [game, drawing] = GAMES[id];
  let match;
  const play = (text) => takeMove(game, match, { seat: match.state.turn, text });
  const firstMove = () => updateFor(game, match, match.state.turn).legal[0];

  function deal() {
    match = beginMatch(game, { seats: [{ kind: 'human' }, { kind: 'easy' }], seed: '1' });
    for (let moves = 0; moves < OPENING_MOVES || match.state.turn !== 0; moves++) match = play(firstMove());
    return table.show({ ...updateFor(game, match, 0), events: [] });
  }

  async function onMove(text) {
    match = play(text);
    const shown = match;
    await table.show(updateFor(game, match, 0));
    if (match !== shown) return;
    if (match.outcome) await deal();
    else if (match.state.turn !== 0) await onMove(firstMove());
  }

  const table = await mountTable(element, { drawing, seats: [{ name: 'You' }, { name: 'Wren' }], onMove });
  void deal();
  return table;
}
