import { gameTitle } from '../platform/branding.ts';
import { Choice } from '../ui/choice.tsx';

interface Props {
  readonly label: string;
  readonly games: readonly string[];
  readonly value: string;
  onChange(game: string): void;
}

/** For a screen that shows one game at a time, if there are several. */
export function GameSwitch({ games, ...props }: Props) {
  return (
    games.length > 1 && <Choice names {...props} options={games.map((value) => ({ value, text: gameTitle(value) }))} />
  );
}
