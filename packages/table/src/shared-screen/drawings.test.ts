import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it } from 'vitest';
import { centre, fit, inset, overlap, rect } from '../art/geometry.ts';
import { NO_MARKS } from '../drawing.ts';
import { bubblePlace, obstaclesOf } from '../page/bubble-place.ts';
import { guidance } from '../page/guidance.ts';
import { skipBoDrawing } from '../skip-bo/index.ts';
import { skipBoHandDrawing, skipBoScreenDrawing } from '../skip-bo/shared-screen/index.ts';
import { skippityDrawing } from '../skippity/index.ts';
import { skippityHandDrawing, skippityScreenDrawing } from '../skippity/shared-screen/index.ts';
import { createTranslator } from '../words.ts';

const sizesOf = (text) => text.split(' ').map((size) => size.split('×').map(Number));
const PHONES = sizesOf('320×568 360×640 390×780 780×390 768×1024');
const ROOMS = [...PHONES, ...sizesOf('800×800 1024×768 1280×720 1280×800 2560×1080 3840×2160')].flatMap(([w, h]) => [
  { name: `${w}×${h}`, ...fit({ w, h }) },
  { name: `${w}×${h}, double`, ...fit({ w, h }, 2) },
  { name: `${w}×${h}, large`, ...fit({ w, h }, 1, true), large: true },
]);
const TELEVISION = fit({ w: 1280, h: 720 });

const SKIP_BO = { game: skipBo, ordinary: skipBoDrawing, screen: skipBoScreenDrawing, hand: skipBoHandDrawing };
const SKIPPITY = {
  game: skippity,
  ordinary: skippityDrawing,
  screen: skippityScreenDrawing,
  hand: skippityHandDrawing,
};
const TABLES = [
  ...[2, 3, 4, 5, 6].map((players) => ({ ...SKIP_BO, options: { players } })),
  ...[4, 6].map((players) => ({ ...SKIP_BO, options: { players, partners: true, completed: 'restart' } })),
  ...[{ players: 2, size: 8 }, { players: 3 }, { players: 4 }].map((options) => ({ ...SKIPPITY, options })),
].map((table) => ({ ...table, id: table.game.id }));

/** The start of a game in which each makes the first legal move, which builds where it can. */
function opening(game, options) {
  const steps = [game.setup(options, 'shared screen')];
  while (steps.length < 50 && !game.outcome(steps.at(-1).state)) {
    const { state } = steps.at(-1);
    steps.push(game.play(state, game.legalMoves(state)[0]));
  }
  return steps;
}

function drawn({ parts, words }, room, view, viewer) {
  const scene = { ...room, view, viewer, near: viewer ?? 0 };
  const layout = parts.layout(scene);
  const translator = createTranslator(words, {});
  const picture = (other = view) => parts.picture({ ...scene, view: other }, layout, NO_MARKS);
  return { scene, layout, translator, picture, spots: parts.spots(scene, layout, translator) };
}

const holds = (outer, { x, y, w, h }) =>
  x >= outer.x - 0.01 && y >= outer.y - 0.01 && x + w <= outer.x + outer.w + 0.01 && y + h <= outer.y + outer.h + 0.01;

/** What lies outside the table or its seat's panel, and what lies over something else. */
function faultsOf({ scene: { size, name }, layout, spots }) {
  const { menu, prompt, actions, heading, race, middle, seats } = layout;
  const panels = Object.fromEntries(seats.map(({ panel }, seat) => [`panel ${seat}`, panel]));
  const areas = Object.entries({ menu, prompt, actions, heading, race, middle, ...panels }).filter(([, one]) => one?.w);
  const contents = [
    // A spot reaches 2 pixels beyond its card, and the squares of a board cannot overlap.
    ...spots.filter(({ id }) => !/^[a-j]\d+$/.test(id) || !layout.board).map(({ id, rect }) => [id, inset(rect, 2)]),
    ...seats.flatMap(({ face, label }, seat) => Object.entries({ [`face ${seat}`]: face, [`label ${seat}`]: label })),
  ].filter(([, one]) => one.w);
  const pairs = (list) =>
    list.flatMap(([a, one], i) =>
      list.slice(0, i).flatMap(([b, other]) => (overlap(inset(one, 0.01), other) ? `${a} over ${b}` : [])),
    );
  const outside = [...areas, ...contents].filter(([, one]) => !holds(rect(0, 0, size.w, size.h), one));
  const astray = spots.filter(({ peek, rect }) => peek !== undefined && !holds(seats[peek].panel, inset(rect, 2)));
  return [
    ...pairs(areas),
    ...pairs(contents),
    ...outside.map(([id]) => `${id} outside`),
    ...astray.map(({ id }) => `${id} outside its panel`),
  ].map((fault) => `${name}: ${fault}`);
}

describe.each(TABLES)('$id with $options', ({ game, screen, hand, options }) => {
  const steps = opening(game, options);
  const { state } = steps.at(-1);
  const [watched, held] = [game.view(state, null), game.view(state, 1)];
  const screens = ROOMS.map((room) => drawn(screen, room, watched, null));
  const television = drawn(screen, TELEVISION, watched, null);

  it('has nothing outside the table or over something else, on a screen or a phone', () => {
    expect([...screens, ...ROOMS.map((room) => drawn(hand, room, held, 1))].flatMap(faultsOf)).toEqual([]);
  });

  it('gives every seat on a screen equal room, clockwise', () => {
    for (const { layout } of screens) {
      const panels = layout.seats.map(({ panel }) => panel);
      expect(new Set(panels.map(({ w, h }) => `${w.toFixed(3)} ${h.toFixed(3)}`)).size).toBe(1);
      const middle = centre(layout.middle);
      const bearings = panels.map(centre).map(({ x, y }) => Math.atan2(y - middle.y, x - middle.x));
      const turns = bearings.map((bearing) => ((bearing - bearings[0]) / Math.PI / 2 + 1) % 1);
      expect(turns).toEqual(turns.toSorted());
    }
  });

  it('has counts for a sofa on a television, a place for speech, and says who is playing', () => {
    const { scene, layout, spots, picture, translator } = television;
    const counts = picture().filter(({ key }) => key.startsWith('count'));
    // A count's figures are 0.58 of its width.
    expect(Math.min(...counts.map(({ art }) => art.w * 0.58))).toBeGreaterThanOrEqual(20);
    const names = layout.seats.map(({ label }) => label);
    const obstacles = obstaclesOf(layout, spots, 0, names);
    for (const { face } of layout.seats)
      expect(bubblePlace(face, { w: 270, h: 62 }, scene.size, obstacles)).toBeDefined();
    const frame = { scene, layout, showing: { view: watched }, motion: null };
    expect(guidance(screen.parts, frame, {}, {}, translator).text).toBe(`Player ${game.turn(state) + 1} is playing…`);
  });

  it('has a spot on the phone for both ends of every legal move, and none of a rival', () => {
    for (const step of steps.filter((_, i) => i % 5 === 0)) {
      const seat = game.turn(step.state);
      const { spots, layout } = drawn(hand, ROOMS[0], game.view(step.state, seat), seat);
      const ways = game.legalMoves(step.state).flatMap((move) => hand.parts.readMove(game.formatMove(move)) ?? []);
      const lacks = (end) => ways.filter((way) => !spots.some((spot) => spot[end] === way[end]));
      expect([...lacks('source'), ...lacks('target')]).toEqual([]);
      const team = options.partners ? [seat, (seat + options.players / 2) % options.players] : [seat];
      expect(spots.filter(({ peek = seat }) => !team.includes(peek))).toEqual([]);
      expect(layout.seats.filter(({ panel }) => panel.w)).toHaveLength(team.length);
    }
  });

  it('animates every event, and a phone keeps in step with the screen', () => {
    const [faults, lengths] = [[], { null: 0, 1: 0 }];
    for (const [drawing, viewer] of [
      [screen, null],
      [hand, 1],
    ]) {
      const { layout, picture } = drawn(drawing, ROOMS[6], game.view(state, viewer), viewer);
      let before = game.view(steps[0].state, viewer);
      let from = picture(before);
      for (const event of steps.slice(0, 25).flatMap(({ events }) => events.map((raw) => game.redact(raw, viewer)))) {
        const after = drawing.parts.applyEvent(before, event);
        const to = picture(after);
        const clip = drawing.parts.clip(event, { before, after, layout, from, to, picture, moves: [], viewer });
        if (clip?.frame(0.5).some(({ x, y, scale = 1 }) => !Number.isFinite(x + y + scale))) faults.push(event);
        lengths[viewer] += clip?.ms ?? 0;
        [before, from] = [after, to];
      }
    }
    expect(faults).toEqual([]);
    expect(Math.abs(lengths[1] / lengths.null - 1)).toBeLessThan(0.02);
  });
});

const tablesOf = (wanted) =>
  TABLES.filter(({ game }) => game === wanted).map((table) => ({
    ...table,
    state: wanted.setup(table.options, '').state,
  }));

it.each(tablesOf(skipBo))(
  'a screen with $options shows no hand, and the building piles largest',
  ({ screen, state }) => {
    for (const room of ROOMS) {
      const { picture, layout } = drawn(screen, room, skipBo.view(state, null), null);
      expect(picture().filter(({ key, alpha }) => key.startsWith('hand') && alpha !== 0)).toEqual([]);
      expect(Math.max(layout.draw.w, ...layout.seats.map(({ stock }) => stock.w))).toBeLessThan(layout.builds[0].w);
    }
  },
);

it.each(PHONES)('a %i×%i phone has larger cards than the whole table would', (w, h) => {
  for (const { hand, ordinary, state } of tablesOf(skipBo).filter(({ options }) => !options.partners)) {
    const [large, usual] = [hand, ordinary].map((drawing) => {
      const { builds, seats } = drawn(drawing, fit({ w, h }), skipBo.view(state, 1), 1).layout;
      return [builds[0], seats[1].hand, seats[1].stock, seats[1].discards[0]].map((place) => place.w);
    });
    expect(large.map((width, i) => width > usual[i])).toEqual(Array(4).fill(true));
  }
});

it.each(PHONES)('a %i×%i phone has a board at least as large as the whole table would', (w, h) => {
  for (const { hand, ordinary, state } of tablesOf(skippity)) {
    const boardOf = (drawing) => drawn(drawing, fit({ w, h }), skippity.view(state, 1), 1).layout.board;
    expect(boardOf(hand).w).toBeGreaterThanOrEqual(boardOf(ordinary).w);
  }
});
