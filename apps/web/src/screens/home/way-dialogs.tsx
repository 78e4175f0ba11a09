// Each of the other ways to play asks which game.
import type { ComponentChildren } from 'preact';
import type { AppGame } from '../../games/app-game.ts';
import { homeSetup } from '../../games/line-up.ts';
import { GAMES } from '../../games/registry.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Picture } from '../../kit/picture.tsx';
import { DailyButtons } from '../../modes/daily/daily-buttons.tsx';
import { onlineOffered, useOnline } from '../../modes/online/online.ts';
import { DailyPuzzleButton } from '../../modes/puzzle/daily-button.tsx';
import { gameTitle } from '../../platform/branding.ts';
import { useApp } from '../app.ts';

interface Props {
  onClose(): void;
}

interface ByGameProps extends Props {
  readonly title: string;
  readonly line: string;
  readonly children?: ComponentChildren;
  buttons(game: AppGame, id: string): ComponentChildren;
}

function ByGame({ title, line, buttons, children, onClose }: ByGameProps) {
  return (
    <Dialog {...{ title, onClose }}>
      {children}
      <p class="aside">{line}</p>
      {GAMES.map((game) => {
        const [{ id }, [top, bottom]] = [game.game, game.colours];
        return (
          <section key={id} class="by-game" aria-label={gameTitle(id)} style={{ '--light': top, '--deep': bottom }}>
            <Picture picture={game.cover()} />
            <h3>{gameTitle(id)}</h3>
            <div class="row">{buttons(game, id)}</div>
          </section>
        );
      })}
    </Dialog>
  );
}

export function LearnDialog({ onClose }: Props) {
  const { t, go } = useApp();
  const buttons = (_: AppGame, game: string) => (
    <Button main onClick={() => go({ mode: 'lesson', game })}>
      {t('home.learn')}
    </Button>
  );
  return <ByGame title={t('home.learn')} line={t('lesson.line')} {...{ buttons, onClose }} />;
}

export function TodayDialog({ onClose }: Props) {
  const app = useApp();
  const buttons = (_: AppGame, game: string) => (
    <>
      <DailyButtons services={app} game={game} />
      <DailyPuzzleButton services={app} game={game} />
    </>
  );
  return <ByGame title={app.t('home.today')} line={app.t('daily.tomorrow')} {...{ buttons, onClose }} />;
}

export function TogetherDialog({ onHere, onClose }: Props & { onHere(game: AppGame): void }) {
  const app = useApp();
  const { t, go, profile } = app;
  const online = useOnline();

  function openRoom(game: AppGame) {
    const { seats, options, target } = homeSetup(game, profile);
    const choice = { game: game.game.id, options: game.forRoom?.(options) ?? options, target };
    go({ mode: 'online', choice: { ...choice, seats: seats.map(() => ({ kind: 'human' })) } });
  }

  function seek(game: AppGame) {
    onClose();
    online?.search(game, app);
  }

  const buttons = (game: AppGame) => (
    <>
      <Button main onClick={() => onHere(game)}>
        {t('together.here')}
      </Button>
      {onlineOffered() && (
        <>
          <Button onClick={() => openRoom(game)}>{t('online.title')}</Button>
          <Button disabled={!online} onClick={() => seek(game)}>
            {t('quick.title')}
          </Button>
        </>
      )}
    </>
  );
  const line = onlineOffered() ? `${t('together.here.line')} ${t('together.online.line')}` : t('together.here.line');
  return (
    <ByGame title={t('home.together')} {...{ line, buttons, onClose }}>
      {online && <online.CodeField services={app} />}
    </ByGame>
  );
}
