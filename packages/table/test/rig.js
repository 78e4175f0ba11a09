import { createControls } from '../src/input/controls.ts';
import { createTranslator } from '../src/words.ts';

/** Controls at a position, and what they send: a refused move comes with `?` before it. */
export function rig(game, { parts, words }, start, moves = []) {
  const frameAfter = (texts, motion = null) => {
    const state = texts.reduce((now, text) => game.play(now, game.parseMove(text)).state, start);
    const seat = game.turn(state);
    const showing = { view: game.view(state, seat), seat, legal: game.legalMoves(state).map(game.formatMove) };
    const scene = { view: showing.view, size: { w: 1280, h: 720 }, viewer: seat, near: seat };
    return { showing, scene, layout: parts.layout(scene), zoom: 1, motion };
  };
  const table = { frame: frameAfter(moves), sent: [], frameAfter, quick: false };
  const controls = createControls(parts, {
    frame: () => table.frame,
    translator: () => createTranslator(words, {}),
    quick: () => table.quick,
    advised: () => table.advised,
    hurry() {
      table.frame = table.after;
    },
    onMove: (move) => table.sent.push(move),
    onRefuse: (move) => table.sent.push(`?${move}`),
    onTwoWays: () => table.sent.push('?'),
    onAct() {},
    onChange() {},
  });
  function spot(name) {
    const { spots, names } = controls.read();
    return [...spots, ...names].find(({ id, source }) => id === name || source === name);
  }
  return Object.assign(table, {
    controls,
    spot,
    picked: () => controls.read().turn?.picked?.source,
    tap(...names) {
      for (const name of names) {
        const pressed = spot(name);
        if (controls.reach(pressed)) controls.press(pressed, false);
      }
    },
    drag(from, point) {
      controls.drag(spot(from), point);
      controls.drop(spot(from), point);
    },
  });
}
