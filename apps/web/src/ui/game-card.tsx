import { useState } from 'preact/hooks';
import { resume, start, startDaily, startLesson } from '../app/begin.ts';
import { dailyStreak, lastDaily, today } from '../app/daily.ts';
import { namesOf, solePerson } from '../app/names.ts';
import { notifyFault } from '../app/notices.ts';
import { slot } from '../app/saves.ts';
import { choiceOf, LEVELS, loadSetup, saveSetup } from '../app/setups.ts';
import { storeVersion } from '../app/storage.ts';
import { gameTitle } from '../branding.ts';
import { list, t } from '../i18n/translate.ts';
import { useValue } from '../observable.ts';
import { hostRoom, onlineOffered } from '../online/offer.ts';
import type { Setup, TableGame } from '../table/table-game.ts';
import { Button } from './button.tsx';
import { Choice } from './choice.tsx';
import { DailyDialog } from './daily-dialog.tsx';
import { Picture } from './picture.tsx';
import { SetupDialog } from './setup-dialog.tsx';

function summary({ seats, target }: Setup): string {
  const who = solePerson(seats) === null ? `${list(namesOf(seats))}.` : t('home.youAnd', { count: seats.length - 1 });
  return target ? `${who} ${t('score.target', { target })}` : who;
}

export function GameCard({ ui }: { ui: TableGame }) {
  const { game } = ui;
  useValue(storeVersion);
  const [edited, setSetup] = useState<Setup | null>(null);
  const setup = edited ?? loadSetup(game);
  const [dialog, setDialog] = useState<'more' | 'daily' | null>(null);
  const close = () => setDialog(null);
  const saved = slot('save', game.id).load();
  const daily = lastDaily(game.id);
  const doneToday = daily?.date === today();
  const streak = dailyStreak(game.id);
  const levels = new Set(setup.seats.flatMap(({ kind }) => (kind === 'human' ? [] : kind)));
  const play = () => start(choiceOf(game, setup));

  function playOnline() {
    hostRoom({ game: game.id, seats: setup.seats.map(() => ({ kind: 'human' })), target: setup.target }).catch(
      notifyFault,
    );
  }

  function onChange(next: Setup) {
    setSetup(next);
    saveSetup(game, next);
  }

  return (
    <section class="game-card" aria-label={gameTitle(game.id)} data-game={game.id}>
      <div class="cover">
        <Picture sprites={ui.cover()} w={400} h={180} />
      </div>
      <div class="pitch">
        <h2>{gameTitle(game.id)}</h2>
        <p>{ui.blurb()}</p>
      </div>
      <Choice
        label={t('home.level')}
        value={levels.size === 1 ? [...levels][0] : undefined}
        options={LEVELS.map((value) => ({ value, text: t(`kind.${value}`), disabled: levels.size === 0 }))}
        onChange={(kind = 'medium') =>
          onChange({ ...setup, seats: setup.seats.map((seat) => (seat.kind === 'human' ? seat : { ...seat, kind })) })
        }
      />
      {ui.mainOptions({ setup, onChange })}
      <p class="summary">{summary(setup)}</p>
      <div class="row first">
        {saved && (
          <Button main spot="continue" onClick={() => resume(saved)}>
            {t('home.continue')}
          </Button>
        )}
        <Button main={!saved} onClick={play}>
          {t(saved ? 'menu.restart' : 'home.play')}
        </Button>
        <Button onClick={() => setDialog('more')}>{t('home.more')}</Button>
      </div>
      <div class="row">
        <Button onClick={() => startLesson(ui)}>{t('home.learn')}</Button>
        <Button onClick={() => (doneToday ? setDialog('daily') : startDaily(ui))}>
          {doneToday ? `✓ ${t('daily.title')}` : t('daily.title')}
          {streak > 0 && <small>{t('daily.streak', { count: streak })}</small>}
        </Button>
        {onlineOffered() && <Button onClick={playOnline}>{t('online.title')}</Button>}
      </div>
      {dialog === 'more' && <SetupDialog ui={ui} setup={setup} onChange={onChange} onPlay={play} onClose={close} />}
      {dialog === 'daily' && daily && <DailyDialog game={game.id} result={daily} onClose={close} />}
    </section>
  );
}
