import type { Level } from '@skiptable/engine';
import { type Card, type SkipBoPosition, skipBo } from '@skiptable/engine/skip-bo';
import { describe, expect, it } from 'vitest';
import { skipBoBot } from './index.ts';

const OPEN = { opening: 'any', completed: 'reshuffle', discard: 'optional' } as const;
const CLASSIC = { opening: 'one', completed: 'aside', discard: 'required' } as const;
const CARDS = Array.from({ length: 36 }, (_, i) => 1 + (i % 12));

interface Scene {
  hand: Card[];
  stock: Card;
  builds: number[];
  discards?: Card[][];
  rival?: Card;
  /** The cards under the top of the rival's stock. */
  under?: number;
}

const table = ({
  hand,
  stock,
  builds,
  discards = [[], [], [], []],
  rival = 12,
  under = 12,
}: Scene): SkipBoPosition => ({
  rules: CLASSIC,
  draw: CARDS,
  aside: [],
  builds: builds.map((value) => ({ cards: CARDS.slice(0, value), value })),
  players: [
    { stock: [...CARDS.slice(0, 12), stock], hand, discards },
    { stock: [...CARDS.slice(0, under), rival], hand: [1, 2, 5, 10], discards: [[], [], [], []] },
  ],
  turn: 0,
  played: 0,
  passes: 0,
});

function think(position: SkipBoPosition, level: Level, seat: number | null = 0) {
  const search = skipBoBot.think(skipBo.view(skipBo.fromPosition(position), seat), { level });
  for (;;) {
    const step = search.next();
    if (step.done) return { moves: step.value.moves.map(skipBo.formatMove), reason: step.value.reason };
  }
}

describe.each(['easy', 'medium', 'hard', 'expert'] as const)('%s', (level) => {
  it('plays a stock card that fits, and stops to see the next', () => {
    expect(think(table({ hand: [4, 8, 8, 11, 11], stock: 4, builds: [0, 3, 0, 0] }), level)).toEqual({
      moves: ['s>b2'],
      reason: { code: 'plays-stock', params: { card: 4 } },
    });
  });

  it('sees a stock card that fits after its last planned card', () => {
    const position = table({ hand: [4, 5, 11, 11, 11], stock: 6, builds: [0, 3, 0, 0] });
    expect(think(position, level).moves).toEqual(['h4>b2', 'h5>b2', 's>b2']);
  });

  it('builds its last card to draw a new hand', () => {
    expect(think(table({ hand: [4], stock: 9, builds: [0, 3, 0, 0] }), level)).toEqual({
      moves: ['h4>b2'],
      reason: { code: 'empties-hand', params: { builds: 1 } },
    });
  });

  it('passes when no card can move', () => {
    const position = { ...table({ hand: [], stock: 9, builds: [0, 3, 0, 0] }), draw: [] };
    expect(think(position, level)).toMatchObject({ moves: ['end'], reason: { code: 'ends-turn' } });
  });

  it('does not go round and round with a lone 12', () => {
    const position = { ...table({ hand: [12], stock: 9, builds: [0, 3, 3, 3] }), rules: OPEN, draw: [] };
    expect(think(position, level).moves).toEqual(['s>b1']);
  });
});

it.each(['medium', 'hard', 'expert'] as const)('%s bridges to its stock card from hand and discards', (level) => {
  const discards = [[12], [11], [5], [10]];
  const position = table({ hand: [4, 6, 11, 11, 2], stock: 7, builds: [0, 3, 0, 0], discards, rival: 2 });
  expect(think(position, level)).toEqual({
    moves: ['h4>b2', 'd3>b2', 'h6>b2', 's>b2'],
    reason: { code: 'reaches-stock', params: { card: 7, builds: 4 } },
  });
});

describe.each(['hard', 'expert'] as const)('%s', (level) => {
  it('builds past the number that the next player needs', () => {
    const { moves, reason } = think(
      table({ hand: [6, 3, 3, 11, 11], stock: 12, builds: [5, 0, 0, 0], rival: 6 }),
      level,
    );
    expect(moves[0]).toBe('h6>b1');
    expect(reason).toEqual({ code: 'blocks-stock', params: { seat: 1, card: 6 } });
  });

  it('does not build up to the number that the next player needs', () => {
    const { moves } = think(table({ hand: [6, 3, 3, 11, 11], stock: 4, builds: [5, 0, 0, 0], rival: 7 }), level);
    expect(moves).not.toContain('h6>b1');
  });

  it('spends a wild to stop the next player from winning', () => {
    const position = table({ hand: ['W', 3, 3, 11, 11], stock: 3, builds: [5, 0, 0, 0], rival: 6, under: 0 });
    expect(think(position, level).moves[0]).toBe('hW>b1');
  });

  it('spends wilds to reach its last stock card', () => {
    const position = table({ hand: ['W', 'W', 5, 11, 11], stock: 7, builds: [0, 3, 0, 0] });
    const [mover, rival] = position.players;
    const { moves } = think({ ...position, players: [{ ...mover, stock: [7] }, rival] }, level);
    expect(moves).toEqual(['hW>b2', 'h5>b2', 'hW>b2', 's>b2']);
  });

  it('discards in a run downwards', () => {
    const discards = [[3], [8], [4], [5]];
    expect(think(table({ hand: [7, 10, 11, 12, 'W'], stock: 6, builds: [0, 0, 0, 0], discards }), level)).toEqual({
      moves: ['h7>d2'],
      reason: { code: 'keeps-order', params: { card: 7, onto: 8 } },
    });
  });
});

describe('with a partner', () => {
  const seat = (top: Card, discards: Card[][] = [[], [], [], []]) => ({
    stock: [...CARDS.slice(0, 6), top],
    hand: [],
    discards,
  });
  function pairs(scene: Scene, partner: ReturnType<typeof seat>, rivals: [Card, Card]): SkipBoPosition {
    const position = table(scene);
    const players = [position.players[0], seat(rivals[0]), partner, seat(rivals[1])];
    return { ...position, players, partners: true };
  }

  it.each(['medium', 'hard', 'expert'] as const)('%s bridges to their stock card from their discards', (level) => {
    const position = pairs(
      { hand: [4, 9, 9, 11, 11], stock: 12, builds: [0, 3, 0, 0] },
      seat(6, [[], [], [5], []]),
      [2, 2],
    );
    expect(think(position, level)).toEqual({
      moves: ['h4>b2', 'pd3>b2', 'ps>b2'],
      reason: { code: 'partner-stock', params: { card: 6, builds: 3 } },
    });
  });

  it('easy sees one card of theirs that leads to their stock card', () => {
    const position = pairs(
      { hand: [9, 9, 9, 11, 11], stock: 12, builds: [0, 4, 0, 0] },
      seat(6, [[], [], [5], []]),
      [2, 2],
    );
    expect(think(position, 'easy').moves).toEqual(['pd3>b2', 'ps>b2']);
  });

  it.each(['hard', 'expert'] as const)('%s blocks the stock of the next player’s partner too', (level) => {
    const position = pairs({ hand: [6, 3, 3, 11, 11], stock: 12, builds: [5, 0, 0, 0] }, seat(12), [12, 6]);
    expect(think(position, level).reason).toEqual({ code: 'blocks-stock', params: { seat: 3, card: 6 } });
  });

  it.each(['hard', 'expert'] as const)('%s builds towards the partner’s card, and not towards a rival’s', (level) => {
    const scene = { hand: [6, 7, 3, 3, 12], stock: 4, builds: [5, 0, 0, 0] };
    const built = (partner: Card, rival: Card) =>
      think(pairs(scene, seat(partner), [4, rival]), level).moves.slice(0, -1);
    expect([built(9, 4), built(4, 9)]).toEqual([['h6>b1', 'h7>b1'], []]);
  });
});

it('a plan stops where a finished pile is restarted', () => {
  const rules = { ...CLASSIC, completed: 'restart' } as const;
  const position = { ...table({ hand: [12, 1, 7, 7, 7], stock: 2, builds: [11, 5, 5, 5] }), rules };
  expect(think(position, 'expert')).toEqual({
    moves: ['h12>b1'],
    reason: { code: 'restarts-pile', params: { builds: 1 } },
  });
});

it.each([1, null])("refuses the view of seat %s, which is not the mover's", (seat) => {
  expect(() => think(table({ hand: [4], stock: 9, builds: [0, 0, 0, 0] }), 'easy', seat)).toThrow(/mover's/);
});
