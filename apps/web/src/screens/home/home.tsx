import { useEffect, useState } from 'preact/hooks';
import { GAMES } from '../../games/registry.ts';
import { Button } from '../../kit/button.tsx';
import { IconButton } from '../../kit/icon.tsx';
import { useBack } from '../../kit/use-back.ts';
import { useFirstFocus } from '../../kit/use-first-focus.ts';
import { useLate } from '../../kit/use-late.ts';
import { OnlineTables } from '../../modes/online/home/online-tables.tsx';
import { branding } from '../../platform/branding.ts';
import { useApp } from '../app.ts';
import { loadTable } from '../load-table.ts';
import type { HomeDialog } from './dialogs.tsx';
import { GameCard } from './game-card.tsx';
import { Logo } from './logo.tsx';
import { Ways } from './ways.tsx';

const loadDialogs = () => import('./dialogs.tsx');

export function Home({ statistics }: { statistics: boolean }) {
  const app = useApp();
  const { t, send } = app;
  const [asked, setAsked] = useState<HomeDialog | null>(null);
  const dialog: HomeDialog | null = statistics ? { name: 'statistics' } : asked;
  const late = useLate(loadDialogs, dialog !== null);
  const root = useFirstFocus('.main');
  const close = () => (statistics ? send({ type: 'back' }) : setAsked(null));

  // Fetched once this screen is up, to be ready when they are wanted. If that fails, they are asked for again then.
  useEffect(() => void Promise.allSettled([loadDialogs(), loadTable()]), []);

  useBack(() => setAsked(null));

  return (
    <main class="home" ref={root}>
      <header>
        <Logo />
        <Button onClick={() => setAsked({ name: 'learn' })}>{t('home.learn')}</Button>
        <IconButton icon="statistics" label={t('stats.title')} onClick={() => send({ type: 'statistics' })} />
        <IconButton icon="settings" label={t('settings.title')} onClick={() => setAsked({ name: 'settings' })} />
      </header>
      <OnlineTables services={app} />
      <div class="game-cards">
        {GAMES.map((game) => (
          <GameCard key={game.game.id} game={game} onDialog={setAsked} />
        ))}
      </div>
      <Ways onDialog={setAsked} />
      {branding.unofficial && <p class="aside">{t('home.unofficial')}</p>}
      {dialog && late && <late.HomeDialogs dialog={dialog} onDialog={setAsked} onClose={close} />}
    </main>
  );
}
