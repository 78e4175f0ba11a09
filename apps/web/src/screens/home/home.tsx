import { preloadTable } from '@skiptable/table';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { GAMES } from '../../games/registry.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { IconButton } from '../../kit/icon.tsx';
import { onlineOffered } from '../../modes/online/online.ts';
import { branding } from '../../platform/branding.ts';
import { allows } from '../../platform/platform.ts';
import { readFile } from '../../profile/sharing.ts';
import { useApp } from '../app.ts';
import { SettingsFields } from '../settings-fields.tsx';
import { GameCard } from './game-card.tsx';
import { titleClass } from './title-class.ts';
import { prefetchDialogs, useDialogs } from './use-dialogs.ts';

export function Home({ statistics }: { statistics: boolean }) {
  const { t, go, send, open, profile, presses, platform } = useApp();
  const [settings, setSettings] = useState(false);
  const late = useDialogs(statistics || settings);
  const root = useRef<HTMLElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const room = onlineOffered() && profile.tokens.unfinishedRoom();
  const chooseFile = allows(platform, 'uploads') ? () => chooser.current?.click() : undefined;

  // Phaser is fetched once this screen is up, and is ready by the time a game is chosen. If it fails, the table asks again.
  useEffect(() => void preloadTable().catch(() => {}), []);
  useEffect(prefetchDialogs, []);
  useLayoutEffect(
    () =>
      presses.afterKeys(false, () => {
        const free = document.hasFocus() && document.activeElement === document.body;
        if (free) root.current?.querySelector<HTMLElement>('.main')?.focus({ preventScroll: true });
      }),
    [],
  );

  async function onFile({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) await open(() => readFile(file));
    input.value = '';
  }

  return (
    <main class="home" ref={root}>
      <header>
        <h1 class={titleClass(branding.title)}>{branding.title}</h1>
        {GAMES.length > 1 && <p>{t('home.tagline')}</p>}
        <div class="tools">
          {chooseFile && <IconButton icon="open" label={t('home.open')} onClick={chooseFile} />}
          <IconButton icon="statistics" label={t('stats.title')} onClick={() => send({ type: 'statistics' })} />
          <IconButton icon="settings" label={t('settings.title')} onClick={() => setSettings(true)} />
          {chooseFile && <input ref={chooser} type="file" hidden onChange={onFile} />}
        </div>
      </header>
      {room && (
        <Button main onClick={() => go({ mode: 'online', room })}>
          {t('online.return')}
        </Button>
      )}
      <div class="game-cards">
        {GAMES.map((game) => (
          <GameCard key={game.game.id} game={game} />
        ))}
      </div>
      {branding.unofficial && <p class="aside">{t('home.unofficial')}</p>}
      {statistics && late && <late.StatisticsDialog onClose={() => send({ type: 'back' })} />}
      {settings && (
        <Dialog title={t('settings.title')} onClose={() => setSettings(false)}>
          <SettingsFields />
          {chooseFile && late && <late.ProgressFields onLoad={chooseFile} />}
        </Dialog>
      )}
    </main>
  );
}
