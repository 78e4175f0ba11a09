import { LEVELS } from '@skiptable/engine';
import { useState } from 'preact/hooks';
import type { AppGame } from '../../games/app-game.ts';
import type { I18n } from '../../i18n/translate.ts';
import { Button } from '../../kit/button.tsx';
import { Choice } from '../../kit/choice.tsx';
import { namesOf, solePerson } from '../../kit/names.ts';
import { Picture } from '../../kit/picture.tsx';
import { DailyButton, OtherDayButton } from '../../modes/daily/daily-buttons.tsx';
import { onlineOffered } from '../../modes/online/online.ts';
import { gameTitle } from '../../platform/branding.ts';
import type { Setup } from '../../profile/setups.ts';
import { useApp } from '../app.ts';
import { titleClass } from './title-class.ts';
import { useDialogs } from './use-dialogs.ts';

function summary(game: AppGame, setup: Setup, { t, list }: I18n): string {
  const { seats, target } = setup;
  const who =
    solePerson(seats) === null ? `${list(namesOf(t, seats))}.` : t('home.youAnd', { count: seats.length - 1 });
  return [who, game.houseRules?.(setup, t) ?? [], target ? t('score.target', { target }) : []].flat().join(' ');
}

export function GameCard({ game }: { game: AppGame }) {
  const app = useApp();
  const { t, go } = app;
  const { id } = game.game;
  const { saves, setup: stored } = app.profile.of(id);
  const [dialog, setDialog] = useState<'more' | 'house' | 'unfinished' | null>(null);
  const late = useDialogs(dialog !== null);
  const close = () => setDialog(null);
  const [setup, onChange, saved, others] = [stored.load(), stored.save, saves.latest(), saves.others().length];
  const { seats, options, target } = setup;
  const levels = new Set(seats.flatMap(({ kind }) => (kind === 'human' ? [] : kind)));
  const play = () => go({ mode: 'free', choice: { game: id, seats, options, target } });
  const playOnline = () =>
    go({
      mode: 'online',
      choice: {
        game: id,
        seats: seats.map(() => ({ kind: 'human' })),
        options: game.forRoom?.(options) ?? options,
        target,
      },
    });

  return (
    <section class="game-card" aria-label={gameTitle(id)} data-game={id}>
      <div class="cover">
        <Picture picture={game.cover()} />
      </div>
      <div class="pitch">
        <h2 class={titleClass(gameTitle(id))}>{gameTitle(id)}</h2>
        <p>{t(game.blurb)}</p>
      </div>
      <Choice
        label={t('home.level')}
        value={levels.size === 1 ? [...levels][0] : undefined}
        options={LEVELS.map((value) => ({ value, text: t(`kind.${value}`), disabled: levels.size === 0 }))}
        onChange={(kind = 'medium') =>
          onChange({ ...setup, seats: seats.map((seat) => (seat.kind === 'human' ? seat : { ...seat, kind })) })
        }
      />
      <game.MainOptions {...{ setup, onChange }} />
      <div class="last-choice">
        <p class="summary">{summary(game, setup, app)}</p>
        {game.SideOption && <game.SideOption {...{ setup, onChange }} onHouseRules={() => setDialog('house')} />}
      </div>
      <div class="row first">
        {saved && (
          <Button main spot="continue" onClick={() => go({ mode: 'free', save: saved })}>
            {t('home.continue')}
          </Button>
        )}
        <Button main={!saved} onClick={play}>
          {t(saved ? 'menu.restart' : 'home.play')}
        </Button>
        <Button onClick={() => setDialog('more')}>{t('home.more')}</Button>
      </div>
      {others > 0 && (
        <div class="row">
          <Button onClick={() => setDialog('unfinished')}>{`${t('saves.title')} (${others})`}</Button>
        </div>
      )}
      <OtherDayButton services={app} game={id} />
      <div class="row">
        <Button onClick={() => go({ mode: 'lesson', game: id })}>{t('home.learn')}</Button>
        <DailyButton services={app} game={id} />
        {onlineOffered() && <Button onClick={playOnline}>{t('online.title')}</Button>}
      </div>
      {late && (dialog === 'more' || dialog === 'house') && (
        <late.SetupDialog
          {...{ game, setup, onChange }}
          atHouseRules={dialog === 'house'}
          onPlay={play}
          onClose={close}
        />
      )}
      {late && dialog === 'unfinished' && <late.UnfinishedDialog game={id} onClose={close} />}
    </section>
  );
}
