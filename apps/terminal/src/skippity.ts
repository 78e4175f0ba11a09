import { skippityBot } from '@skiptable/bots/skippity';
import { type SkippityEvent, type SkippityPosition, skippity, tally } from '@skiptable/engine/skippity';
import type { TerminalGame } from './terminal-game.ts';
import { styled, type TextStyle } from './text-style.ts';

const STYLES: Readonly<Record<string, TextStyle>> = { R: 'red', O: 'orange', Y: 'yellow', G: 'green', B: 'blue' };

const skipper = (letter: string) => styled(STYLES[letter] ?? 'dim', letter);

const TIES = {
  sets: null,
  skippers: 'sets are level, so the most skippers win',
  shared: 'sets and skippers are level',
};

export const skippityInText: TerminalGame<SkippityPosition, SkippityEvent> = {
  game: skippity,
  bot: skippityBot,
  unit: 'sets',
  notation: 'A hop is written e3-e5. In a chain, end stops.',
  draw({ board, captured }, names) {
    const files = styled('dim', `    ${[...'abcdefghij'.slice(0, board.length)].join(' ')}`);
    const rows = board.map(
      (row, i) => `${styled('dim', String(board.length - i).padStart(2))}  ${Array.from(row, skipper).join(' ')}`,
    );
    const width = Math.max(...names.map((name) => name.length));
    const stacks = captured.map((text, seat) => {
      const { counts, sets } = tally(text);
      const held = Object.keys(STYLES).map((letter, i) => `${skipper(letter)} ${counts[i]}`);
      return `${names[seat]?.padEnd(width)}  ${held.join('  ')}  ${styled('bold', `sets: ${sets}`)}`;
    });
    return [files, ...rows, files, '', ...stacks].join('\n');
  },
  remark(event) {
    if (event.type === 'capture') return `takes ${skipper(event.colour)}`;
    if (event.type === 'set') return styled('bold', `set ${event.sets}!`);
    return event.type === 'over' ? TIES[event.reason] : null;
  },
};
