import { useEffect } from 'preact/hooks';
import { director } from '../app/session.ts';
import { branding } from '../branding.ts';
import { GAMES } from '../games/registry.ts';
import { t } from '../i18n/translate.ts';
import { GameCard } from './game-card.tsx';

export function Home() {
  // Phaser is fetched once this screen is up, and is ready by the time a game is chosen.
  useEffect(() => void director.load().catch(() => {}), []);

  return (
    <main class="home">
      <header>
        <h1>{branding.title}</h1>
        <p>{t('home.tagline')}</p>
      </header>
      <div class="game-cards">
        {GAMES.map((ui) => (
          <GameCard key={ui.game.id} ui={ui} />
        ))}
      </div>
      {branding.unofficial && <p class="aside">{t('home.unofficial')}</p>}
    </main>
  );
}
