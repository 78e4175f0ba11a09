import { useEffect } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import { Slot } from '../../app/slot.tsx';
import { GAMES } from '../../games/registry.ts';
import { branding } from '../../platform/branding.ts';
import { useFirstFocus } from '../../ui/use-first-focus.ts';
import { GameCard } from './game-card.tsx';
import { Logo } from './logo.tsx';
import './home.css';

/** It lies under every route, so it is in the first script. */
export function Home() {
  const { t, features } = useApp();
  const root = useFirstFocus('.main');
  useEffect(features.preload, []);

  return (
    <main class="home" ref={root}>
      <header>
        <Logo />
        <Slot name="homeButton" props={{}} />
      </header>
      <Slot name="homePanel" props={{}} />
      <div class="game-cards">
        {GAMES.map((game) => (
          <GameCard key={game.game.id} game={game} />
        ))}
      </div>
      <nav class="tiles" aria-label={t('home.ways')}>
        <Slot name="homeTile" props={{}} />
        <Slot name="homeLastTile" props={{}} />
      </nav>
      {branding.unofficial && <p class="aside">{t('home.unofficial')}</p>}
    </main>
  );
}
