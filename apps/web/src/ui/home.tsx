import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { notifyFault } from '../app/notices.ts';
import { openGame } from '../app/open-game.ts';
import { director } from '../app/session.ts';
import { readFile } from '../app/sharing.ts';
import { branding } from '../branding.ts';
import { GAMES } from '../games/registry.ts';
import { t } from '../i18n/translate.ts';
import { onlineOffered, visitRoom } from '../online/offer.ts';
import { unfinishedRoom } from '../online/tokens.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { GameCard } from './game-card.tsx';
import { IconButton } from './icon.tsx';
import { SettingsFields } from './settings-fields.tsx';
import { StatisticsDialog } from './statistics-dialog.tsx';

export function Home() {
  const [dialog, setDialog] = useState<'settings' | 'statistics' | null>(null);
  const root = useRef<HTMLElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const room = onlineOffered() && unfinishedRoom();
  const close = () => setDialog(null);

  // Phaser is fetched once this screen is up, and is ready by the time a game is chosen.
  useEffect(() => void director.load().catch(() => {}), []);
  useLayoutEffect(() => {
    if (document.hasFocus()) root.current?.querySelector<HTMLElement>('.main')?.focus({ preventScroll: true });
  }, []);

  async function onFile({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) await openGame(() => readFile(file));
    input.value = '';
  }

  return (
    <main class="home" ref={root}>
      <header>
        <h1>{branding.title}</h1>
        {GAMES.length > 1 && <p>{t('home.tagline')}</p>}
        <div class="tools">
          <IconButton icon="open" label={t('home.open')} onClick={() => chooser.current?.click()} />
          <IconButton icon="statistics" label={t('stats.title')} onClick={() => setDialog('statistics')} />
          <IconButton icon="settings" label={t('settings.title')} onClick={() => setDialog('settings')} />
          <input ref={chooser} type="file" hidden onChange={onFile} />
        </div>
      </header>
      {room && (
        <Button main onClick={() => visitRoom(room).catch(notifyFault)}>
          {t('online.return')}
        </Button>
      )}
      <div class="game-cards">
        {GAMES.map((ui) => (
          <GameCard key={ui.game.id} ui={ui} />
        ))}
      </div>
      {branding.unofficial && <p class="aside">{t('home.unofficial')}</p>}
      {dialog === 'statistics' && <StatisticsDialog onClose={close} />}
      {dialog === 'settings' && (
        <Dialog title={t('settings.title')} onClose={close}>
          <SettingsFields />
        </Dialog>
      )}
    </main>
  );
}
