import { describe, expect, it } from 'vitest';
import { refusal } from '../test/refusal.ts';
import skipBoCases from '../test-data/cases-skip-bo.json';
import houseCases from '../test-data/cases-skip-bo-house.json';
import skippityCases from '../test-data/cases-skippity.json';
import smallCases from '../test-data/cases-skippity-small.json';
import { skipBo } from './skip-bo/index.ts';
import { skippity } from './skippity/index.ts';

/** The order of a hand or of `aside` means nothing, and that of the draw pile is unknown after a shuffle. */
const unorderedCards = (position, shuffled) => ({
  ...position,
  draw: shuffled ? position.draw.toSorted() : position.draw,
  aside: position.aside.toSorted(),
  players: position.players.map((player) => ({ ...player, hand: player.hand.toSorted() })),
});

describe.each([
  { game: skippity, cases: [...skippityCases, ...smallCases], comparable: (position) => position },
  { game: skipBo, cases: [...skipBoCases, ...houseCases], comparable: unorderedCards },
])('the worked cases of $game.id', ({ game, cases, comparable }) => {
  for (const { name, position, legal, refused, moves, after, shuffled, outcome } of cases) {
    it(name, () => {
      const play = (state, text) => game.play(state, game.parseMove(text)).state;
      const start = game.fromPosition(position);
      expect(game.legalMoves(start).map(game.formatMove).sort()).toEqual(legal.toSorted());
      expect(refused.filter((text) => !refusal(() => play(start, text)))).toEqual([]);
      const end = moves.reduce(play, start);
      expect(comparable(game.toPosition(end), shuffled)).toEqual(comparable(after, shuffled));
      expect(game.outcome(end)).toEqual(outcome);
    });
  }
});
