import { skillOf } from '@skiptable/engine';
import { useId } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import { gameOfSetup, savedGame } from '../../app/routes.ts';
import type { AppGame } from '../../games/app-game.ts';
import { homeSetup, topSkill } from '../../games/line-up.ts';
import { gameTitle } from '../../platform/branding.ts';
import type { Setup } from '../../profile/setups.ts';
import { at } from '../../ui/at.ts';
import { Button } from '../../ui/button.tsx';
import { Face } from '../../ui/faces/face.tsx';
import { facesOf } from '../../ui/faces/opponents.ts';
import { Icon } from '../../ui/icon.tsx';
import { namesOf, solePerson } from '../../ui/names.ts';
import { Picture } from '../../ui/picture.tsx';
import { titleClass } from './long-title.ts';

/** Who the player will meet, and on what terms. The options wait behind it. */
function Opponent({ game, setup, onClick }: { game: AppGame; setup: Setup; onClick(): void }) {
  const { t, profile } = useApp();
  const described = useId();
  const { seats, target, justRight } = setup;
  const top = topSkill(seats);
  const star = top > 0 ? seats.findIndex((seat) => skillOf(seat) === top) : 1;
  const terms = [
    justRight && solePerson(seats) !== null && t('setup.justRight'),
    seats.length > 2 && t('home.players', { count: seats.length }),
    game.inBrief(setup, t),
    target && t('setup.matchTo', { target }),
  ];
  return (
    <button
      type="button"
      class="button opponent"
      aria-label={t('home.more')}
      aria-describedby={described}
      onClick={onClick}
    >
      <Face face={at(facesOf(seats, profile.settings.now.value.face), star)} />
      <span class="who" id={described}>
        <b translate={false}>{namesOf(t, seats)[star]}</b>{' '}
        <small>{terms.flat().filter(Boolean).join(' · ') || t('home.players', { count: seats.length })}</small>
      </span>
      <Icon icon="forward" />
    </button>
  );
}

export function GameCard({ game }: { game: AppGame }) {
  const { t, open, profile } = useApp();
  const { id } = game.game;
  const { saves } = profile.of(id);
  const [setup, saved, others] = [homeSetup(game, profile), saves.latest(), saves.others().length];
  const play = () => open(gameOfSetup(id, setup));
  const [top, bottom] = game.colours;

  return (
    <section class="game-card" aria-label={gameTitle(id)} data-game={id} style={{ '--light': top, '--deep': bottom }}>
      <div class="cover">
        <Picture picture={game.cover()} />
      </div>
      <div class="pitch">
        <h2 class={titleClass(gameTitle(id))}>{gameTitle(id)}</h2>
        {saved && <Button onClick={play}>{t('menu.restart')}</Button>}
        {others > 0 && (
          <button
            type="button"
            class="button"
            aria-label={`${t('home.unfinished')} (${others})`}
            title={t('home.unfinished')}
            onClick={() => open({ name: 'unfinished', game: id })}
          >
            <Icon icon="open" />
            {others}
          </button>
        )}
      </div>
      <p>{t(game.blurb)}</p>
      <div class="start">
        {saved ? (
          <Button main spot="continue" onClick={() => open(savedGame(saved))}>
            {t('home.continue')}
          </Button>
        ) : (
          <Button main onClick={play}>
            {t('home.play')}
          </Button>
        )}
        <Opponent {...{ game, setup }} onClick={() => open({ name: 'setup', game: id })} />
      </div>
    </section>
  );
}
