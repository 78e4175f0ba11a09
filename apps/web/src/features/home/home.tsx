import { useEffect } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import { Slot } from '../../app/slot.tsx';
import { GAMES } from '../../games/registry.ts';
import { branding } from '../../platform/branding.ts';
import { Tile } from '../../ui/tile.tsx';
import { useFirstFocus } from '../../ui/use-first-focus.ts';
import { GameCard } from './game-card.tsx';
import { Logo } from './logo.tsx';
import { showAll, showsAll } from './newcomer.ts';
import './home.css';

/** It lies under every route, so it is in the first script. */
export function Home() {
  const { t, features, profile } = useApp();
  const root = useFirstFocus('.main');
  const all = showsAll(profile);
  useEffect(features.preload, []);

  /** Its button goes, so the keyboard moves on to what has come. */
  function more() {
    showAll(profile);
    setTimeout(() => root.current?.querySelector<HTMLElement>('.tile')?.focus());
  }

  return (
    <main class={all ? 'home' : 'home first'} ref={root}>
      <header>
        <Logo />
        <Slot name="homeButton" props={{ all }} />
      </header>
      <Slot name="homePanel" props={{}} />
      <div class="game-cards">
        {GAMES.map((game) => (
          <GameCard key={game.game.id} {...{ game, all }} />
        ))}
      </div>
      <nav class="tiles" aria-label={t('home.ways')}>
        {all && <Slot name="homeTile" props={{}} />}
        <Slot name="homeTogether" props={{}} />
        {all ? (
          <Slot name="homeLastTile" props={{}} />
        ) : (
          <Tile title={t('home.rest')} line={t('home.rest.line')} onClick={more}>
            <svg viewBox="0 0 48 48" aria-hidden="true">
              <circle cx="24" cy="24" r="24" fill="#6a3fb8" />
              <path d="M13 24h.1M24 24h.1M35 24h.1" stroke="#fff8ea" stroke-width="7" />
            </svg>
          </Tile>
        )}
      </nav>
      {branding.unofficial && <p class="aside">{t('home.unofficial')}</p>}
    </main>
  );
}
