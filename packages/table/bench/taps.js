// Counts the taps that whole games take, by pressing the table's own controls as a player does.
import { planTurn } from '@skiptable/bots';
import { createControls } from '../dist/input/controls.js';
import { skipBoDrawing } from '../dist/skip-bo/index.js';
import { skippityDrawing } from '../dist/skippity/index.js';
import { createTranslator } from '../dist/words.js';

const DRAWINGS = { skippity: skippityDrawing, 'skip-bo': skipBoDrawing };
const TABLES = { skippity: [{}, { size: 8 }], 'skip-bo': [{}, { rules: 'classic' }] };

/** A table at a state, which plays whatever its controls send. */
function tableAt(game, start, quick) {
  const { parts, words } = DRAWINGS[game.id];
  const table = { state: start, sent: [], taps: 0 };
  let frame;
  function show() {
    const seat = game.turn(start);
    const view = game.view(table.state, seat);
    const legal = game.turn(table.state) === seat ? game.legalMoves(table.state).map(game.formatMove) : [];
    const scene = { view, size: { w: 390, h: 780 }, viewer: seat, near: seat };
    frame = { showing: { view, seat, legal }, scene, layout: parts.layout(scene), zoom: 1, motion: null };
  }
  function onMove(move) {
    table.sent.push(move);
    table.state = game.play(table.state, game.parseMove(move)).state;
    show();
  }
  const nothing = () => {};
  const idle = {
    advised: nothing,
    hurry: nothing,
    onRefuse: nothing,
    onTwoWays: nothing,
    onAct: nothing,
    onChange: nothing,
  };
  const controls = createControls(parts, {
    ...idle,
    frame: () => frame,
    translator: () => createTranslator(words, {}),
    quick: () => quick,
    onMove,
  });
  show();
  /** Presses a spot by its name in a move, or a button. */
  table.tap = (name) => {
    const { spots, asking } = controls.read();
    table.taps++;
    if (name === 'end') controls.end();
    else if (name === 'discard') controls.toggleCareful();
    else if (asking) controls.choose(asking.find(({ choice }) => choice === name));
    else controls.press(spots.find(({ id, source }) => id === name || source === name));
    while (controls.hasMore()) controls.goOn();
  };
  return table;
}

/** The ways in which a player might try to make the first of these moves, or the first few at once. */
function tries(moves) {
  const parts = moves.map((move) => move.split(/[->=]/));
  const [first] = parts;
  const ends = parts.flatMap(([source, target]) => (target ? [[source], [target], [first[0], target]] : []));
  return [first, ['discard', ...first], ...ends];
}

/** The fewest taps that make exactly these moves. A try counts only if the table made of it what the player meant. */
function tapsFor(game, state, moves, quick) {
  if (moves.length === 0) return 0;
  const best = new Map();
  for (const names of tries(moves)) {
    const table = tableAt(game, state, quick);
    for (const name of names) if (table.sent.length === 0) table.tap(name);
    const made = table.sent.length;
    const meant = made > 0 && table.sent.every((move, i) => move === moves[i]);
    if (meant && table.taps < (best.get(made)?.taps ?? Infinity)) best.set(made, table);
  }
  if (best.size === 0) throw new Error(`No taps make ${moves[0]}`);
  // A player takes the short cut that goes furthest.
  const table = best.get(Math.max(...best.keys()));
  return table.taps + tapsFor(game, table.state, moves.slice(table.sent.length), quick);
}

/** One seat's taps in two-player games between `medium` bots: with two taps, and for the same moves with quick play. */
export function* taps(game, { deals = 100 }) {
  for (const options of TABLES[game.id]) {
    let [two, one] = [0, 0];
    for (let deal = 0; deal < deals; deal++) {
      let { state } = game.setup(options, `taps ${deal}`);
      while (!game.outcome(state)) {
        const seat = game.turn(state);
        const moves = planTurn(game, game.view(state, seat), { level: 'medium' });
        const texts = seat === deal % 2 ? moves.map(game.formatMove) : [];
        two += tapsFor(game, state, texts, false);
        one += tapsFor(game, state, texts, true);
        for (const move of moves) state = game.play(state, move).state;
      }
    }
    const saved = (100 * (1 - one / two)).toFixed(1);
    yield `${JSON.stringify(options)}: ${Math.round(two / deals)} a game, and ${Math.round(one / deals)} with quick play: ${saved}% fewer in ${deals} games`;
  }
}
