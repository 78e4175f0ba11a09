import { planTurn } from '@skiptable/bots';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it } from 'vitest';
import { centre, fit, gapTo, overlap } from './art/geometry.ts';
import { NO_MARKS } from './drawing.ts';
import { bubblePlace, obstaclesOf } from './page/bubble-place.ts';
import { skipBoDrawing } from './skip-bo/index.ts';
import { skippityDrawing } from './skippity/index.ts';
import { stepsTo } from './stage/steps.ts';
import { createTranslator } from './words.ts';

const SCREENS = [
  [320, 568],
  [360, 640],
  [390, 780],
  [640, 360],
  [800, 450],
  [844, 390],
  [768, 1024],
  [800, 800],
  [1280, 720],
  [2560, 1080],
  [360, 1280],
  [1280, 360],
];
const ROOMS = [...SCREENS, [1024, 768], [1180, 820]].flatMap(([w, h]) => [
  { w, h, print: 'normal', room: fit({ w, h }) },
  { w, h, print: 'double', room: fit({ w, h }, 2) },
  { w, h, print: 'large', room: { ...fit({ w, h }, 1, true), large: true } },
]);
const GAMES = [
  [skippity, skippityDrawing],
  [skipBo, skipBoDrawing],
];

function* steps(game, options, limit) {
  let step = { ...game.setup(options, `table ${options.players}`), moves: [] };
  for (let count = 0; count < limit && !game.outcome(step.state); count++) {
    yield step;
    const seat = game.turn(step.state);
    const [move] = planTurn(game, game.view(step.state, seat), { level: 'easy', seed: `${count}` });
    const moves = [...(seat === step.seat ? step.moves : []), game.formatMove(move)];
    step = { ...game.play(step.state, move), seat, moves };
  }
  yield step;
}

const HOUSE_RULES = {
  skippity: [{ players: 2, size: 8 }],
  'skip-bo': [
    { players: 4, partners: true, completed: 'restart', stocks: [5, 30, 12, 20] },
    { players: 6, partners: true },
  ],
};

const tables = GAMES.flatMap(([game, { parts, words }]) =>
  [...Array.from({ length: game.seats.max - 1 }, (_, i) => ({ players: i + 2 })), ...HOUSE_RULES[game.id]].map(
    (options) => ({ game, parts, words, id: game.id, options }),
  ),
);

describe.each(tables)('$id with $options', ({ game, parts, words, options }) => {
  const played = [...steps(game, options, 140)];
  const late = game.view(played.slice(0, 61).at(-1).state, 0);

  it.each(ROOMS)('keeps every spot on a $w×$h screen in $print print, with nothing over its centre', ({ room }) => {
    const { size } = room;
    const scene = { ...room, view: late, viewer: 0, near: 0 };
    const layout = parts.layout(scene);
    const spots = parts.spots(scene, layout, createTranslator(words, {}));
    const covers = [
      ...spots.map(({ rect }) => rect),
      layout.menu,
      layout.actions,
      ...layout.seats.flatMap(({ face, label }) => [face, label]),
    ];
    for (const { id, rect } of spots) {
      const inside = rect.x >= 0 && rect.y >= 0 && rect.x + rect.w <= size.w && rect.y + rect.h <= size.h;
      const covered = covers.some((other) => other !== rect && gapTo(other, centre(rect)) === 0);
      expect({ id, inside, covered }).toEqual({ id, inside: true, covered: false });
    }
  });

  it.each(SCREENS)(
    'on a %i×%i screen has faces that show a mood, and speech that leaves names, scores and the own cards in sight',
    (w, h) => {
      const { size } = fit({ w, h });
      const scene = { view: late, size, viewer: 0, near: 0 };
      const layout = parts.layout(scene);
      const spots = parts.spots(scene, layout, createTranslator(words, {}));
      const own = spots.filter(({ id }) => /^(hand\d|s|d\d)$/.test(id) && game === skipBo).map(({ rect }) => rect);
      const names = layout.seats.map(({ label }) => label);
      const isOn = (rect) => rect.x >= 0 && rect.y >= 0 && rect.x + rect.w <= size.w && rect.y + rect.h <= size.h;
      for (const [seat, { face }] of layout.seats.entries()) {
        const bubble = bubblePlace(face, { w: 170, h: 44 }, size, obstaclesOf(layout, spots, 0, names));
        const hidden = [...own, ...names, ...layout.seats.flatMap(({ score }) => score ?? [])].filter((rect) =>
          overlap(rect, bubble),
        );
        expect({ seat, on: [face, bubble].every(isOn), hidden }).toEqual({ seat, on: true, hidden: [] });
        expect(face.w).toBeGreaterThanOrEqual(w === 1280 && h === 720 ? 70 : 26);
      }
    },
  );

  it.each(ROOMS)(
    'on a $w×$h screen in $print print, speech leaves the guidance in sight, and seems to be its speaker’s',
    ({ room }) => {
      const scene = { ...room, view: late, viewer: 0, near: 0 };
      const layout = parts.layout(scene);
      const spots = parts.spots(scene, layout, createTranslator(words, {}));
      const faces = layout.seats.map(({ face }) => face);
      const names = layout.seats.map(({ label }) => ({ ...label, w: Math.min(label.w, 120) }));
      for (const [seat, face] of faces.entries()) {
        const bubble = bubblePlace(face, { w: 190, h: 32 }, room.size, obstaclesOf(layout, spots, 0, names));
        const hidden = ['prompt', 'menu', 'help'].filter((name) => overlap(layout[name], bubble));
        expect({ seat, hidden }).toEqual({ seat, hidden: [] });
        // Rivals at Skip-Bo can sit so close that the bubble must name its speaker.
        if (game === skipBo && options.players > 2) continue;
        const gaps = faces.map((one) => gapTo(bubble, centre(one)));
        expect(gaps[seat]).toBe(Math.min(...gaps));
      }
    },
  );

  it('seats the players clockwise round a wide table, with partners on opposite sides', () => {
    const { seats, middle } = parts.layout({ view: late, size: { w: 1280, h: 720 }, viewer: 1, near: 1 });
    const bearing = ({ panel }) => Math.atan2(centre(panel).y - centre(middle).y, centre(panel).x - centre(middle).x);
    const turns = [...seats.slice(1), seats[0]].map(
      (seat) => ((bearing(seat) - bearing(seats[1])) / Math.PI / 2 + 1) % 1,
    );
    expect(turns).toEqual(turns.toSorted());
    expect(turns.at(-1)).toBeGreaterThan(0.4);
    if (options.partners) expect(turns[seats.length / 2]).toBeCloseTo(0.5, 1);
  });

  it('finds the way from each view to the next, and none back', () => {
    let previous = null;
    for (const step of played) {
      const showing = { view: game.view(step.state, 0), events: step.events.map((event) => game.redact(event, 0)) };
      expect(stepsTo(parts, showing, previous)).toHaveLength(step.events.length);
      if (previous && !parts.opens(previous.events[0])) expect(stepsTo(parts, previous, showing)).toEqual([]);
      previous = showing;
    }
  });

  it('animates every event of a game, with each sprite once and in a real place', () => {
    const scene = (view) => ({ view, size: { w: 390, h: 780 }, viewer: 0, near: 0 });
    const picture = (view) => parts.picture(scene(view), parts.layout(scene(view)), NO_MARKS);
    const faults = [];
    let [before, from, clips] = [null, [], 0];
    for (const { state, events, moves } of played) {
      for (const event of events.map((raw) => game.redact(raw, 0))) {
        const after = parts.applyEvent(before ?? game.view(state, 0), event);
        const [layout, to] = [parts.layout(scene(after)), picture(after)];
        const clip = parts.clip(event, { before, after, layout, from, to, picture, moves, viewer: 0 });
        for (const frame of clip ? [0, 0.5, 1].map((t) => [...clip.frame(t), ...(clip.effect?.frame(t) ?? [])]) : []) {
          if (new Set(frame.map(({ key }) => key)).size < frame.length) faults.push(`${event.type}: a key twice`);
          if (frame.some(({ x, y, scale = 1 }) => !Number.isFinite(x + y + scale)))
            faults.push(`${event.type}: nowhere`);
        }
        clips += clip ? 1 : 0;
        [before, from] = [after, to];
      }
    }
    expect(faults).toEqual([]);
    expect(clips).toBeGreaterThan(50);
  });
});

it('a discard pile of two or more cards shows how deep it is, at every seat', () => {
  const { parts } = skipBoDrawing;
  const dealt = skipBo.view(skipBo.setup({ players: 6 }, 'deep').state, 0);
  const view = {
    ...dealt,
    players: dealt.players.map((player) => ({ ...player, discards: [[], [4], [4, 9], [1, 2, 3]] })),
  };
  const scene = { view, size: { w: 360, h: 640 }, viewer: 0, near: 0 };
  const counts = parts.picture(scene, parts.layout(scene), NO_MARKS).filter(({ key }) => key.startsWith('depth'));
  expect(counts.map(({ art }) => art.key)).toEqual(Array(6).fill(['badge 2', 'badge 3']).flat());
});

it.each([4, 6])('on a phone, each of the partner’s piles is wide enough for a thumb at a table of %i', (players) => {
  const { parts, words } = skipBoDrawing;
  const view = skipBo.view(skipBo.setup({ players, partners: true }, '').state, 1);
  const scene = { view, size: { w: 360, h: 640 }, viewer: 1, near: 1 };
  const piles = parts
    .spots(scene, parts.layout(scene), createTranslator(words, {}))
    .filter(({ id }) => id.startsWith(`p${1 + players / 2}-`));
  expect(piles.map(({ rect }) => rect.w >= 44)).toEqual(Array(5).fill(true));
});

it.each(ROOMS)('on a $w×$h screen in $print print, no card of a hand hides any of a number', ({ room }) => {
  for (const players of [2, 4, 6]) {
    const view = skipBo.view(skipBo.setup({ players }, '').state, 0);
    const scene = { ...room, view, viewer: 0, near: 0 };
    const { parts } = skipBoDrawing;
    const hand = parts.picture(scene, parts.layout(scene), NO_MARKS).filter(({ key }) => key.startsWith('hand 0'));
    const steps = hand.slice(1).map(({ x, art }, i) => (x - hand[i].x) / art.w);
    // Two figures reach 0.4 of a width from the middle of their card.
    expect(Math.min(...steps)).toBeGreaterThan(room.large ? 1 : 0.92);
    expect(hand.some(({ angle }) => angle)).toBe(!room.large);
  }
});

it.each([
  [768, 1024, 0.85],
  [1024, 768, 0.93],
  [1180, 820, 0.93],
])('on a tablet of %i×%i the board fills the shorter side', (w, h, share) => {
  const view = skippity.view(skippity.setup({}, '').state, 0);
  const { size } = fit({ w, h });
  const { board } = skippityDrawing.parts.layout({ view, size, viewer: 0, near: 0 });
  expect(board.w / Math.min(size.w, size.h)).toBeGreaterThan(share);
});

it('a close-up has only its own squares, and draws nothing of the board beyond them', () => {
  const { parts, words } = skippityDrawing;
  const view = skippity.view(skippity.setup({}, '').state, 0);
  const closeUp = { x: 1, y: 7, span: 3, pans: true };
  const scene = { view, size: { w: 390, h: 780 }, viewer: 0, near: 0, closeUp };
  const layout = parts.layout(scene);
  const squares = ['b3', 'c3', 'd3', 'b2', 'c2', 'd2', 'b1', 'c1', 'd1'];
  const marks = { ...NO_MARKS, movable: new Set(['e8']), last: { seat: 1, moves: ['h8-h6'] } };
  expect(parts.spots(scene, layout, createTranslator(words, {})).map(({ id }) => id)).toEqual(squares);
  expect(parts.picture(scene, layout, marks).flatMap(({ key }) => /\b[a-j]\d+/.exec(key) ?? [])).toEqual(squares);
});
