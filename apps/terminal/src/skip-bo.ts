import { skipBoBot } from '@skiptable/bots/skip-bo';
import { type Card, partnerOf, type SkipBoEvent, type SkipBoPosition, skipBo } from '@skiptable/engine/skip-bo';
import type { TerminalGame } from './terminal-game.ts';
import { styled } from './text-style.ts';

function face(card: Card | null | undefined): string {
  if (!card) return styled('dim', card === null ? '?' : '-');
  return styled(card === 'W' ? 'yellow' : card <= 4 ? 'blue' : card <= 8 ? 'green' : 'red', String(card));
}

const spread = (cards: readonly (Card | null)[]) => (cards.length > 0 ? cards.map(face).join(' ') : face(undefined));

export const skipBoInText: TerminalGame<SkipBoPosition, SkipBoEvent> = {
  game: skipBo,
  bot: skipBoBot,
  unit: 'points',
  notation:
    'A move is source>target: s (stock), h7 or hW (hand) or d1-d4 (discard piles), to b1-b4 or d1-d4.\n' +
    "With partners, ps and pd1-pd4 are the partner's stock and discard piles.\n" +
    'hW>b1=5 opens a slot with a wild as a 5. end ends the turn. Discard piles are shown top card last.',
  draw(view, names) {
    const { players, builds, draw } = view;
    const withWhom = (partner: number | null) => (partner === null ? '' : `  with ${names[partner]}`);
    const seats = players.flatMap(({ stock, hand, discards }, seat) => [
      `${styled('bold', names[seat] ?? '')}  stock ${face(stock.at(-1))} (${stock.length} left)  hand ${spread(hand)}${withWhom(partnerOf(view, seat))}`,
      `  ${discards.map((pile, i) => `d${i + 1} [${spread(pile)}]`).join('  ')}`,
    ]);
    const piles = builds.map(({ value }, i) => `b${i + 1} [${face(value)}]`).join('  ');
    return [
      ...seats,
      '',
      `${styled('bold', 'Building piles')}  ${piles}  ${styled('dim', `${draw.length} to draw`)}`,
    ].join('\n');
  },
  remark(event) {
    if (event.type === 'build') return `${face(event.card)}${event.card === 'W' ? ` as ${event.value}` : ''}`;
    if (event.type === 'reveal') return `turns up ${face(event.card)}`;
    if (event.type === 'complete') return `finishes b${event.pile + 1}`;
    if (event.type === 'restart')
      return event.card ? `which starts again with ${face(event.card)}` : 'which stays empty';
    return event.type === 'over' && event.reason === 'blocked' ? 'the game is blocked: the smallest stock wins' : null;
  },
};
