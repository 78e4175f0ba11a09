import type { ComponentChildren } from 'preact';
import type { AppGame } from '../games/app-game.ts';
import { picturesOf } from '../games/pictures.ts';
import { gameTitle } from '../platform/branding.ts';
import { Picture } from '../ui/picture.tsx';

interface Props {
  readonly games: readonly AppGame[];
  buttons(game: AppGame): ComponentChildren;
  beneath?(game: AppGame): ComponentChildren;
}

/** In a dialog that asks which game: a row for each, with its cover and its `buttons`. */
export function GameList({ games, buttons, beneath }: Props) {
  return games.map((game) => {
    const [{ id }, [top, bottom]] = [game.game, game.colours];
    return (
      <section key={id} class="by-game" aria-label={gameTitle(id)} style={{ '--light': top, '--deep': bottom }}>
        <Picture picture={picturesOf(id).cover()} />
        <h3>{gameTitle(id)}</h3>
        <div class="row">{buttons(game)}</div>
        {beneath?.(game)}
      </section>
    );
  });
}
