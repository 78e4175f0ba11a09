import { skillOf } from '@skiptable/engine';
import { useId } from 'preact/hooks';
import type { AppGame } from '../../games/app-game.ts';
import { homeSetup, topSkill } from '../../games/line-up.ts';
import { at } from '../../kit/at.ts';
import { Button } from '../../kit/button.tsx';
import { facesOf } from '../../kit/cast/cast.ts';
import { Face } from '../../kit/cast/face.tsx';
import { Icon } from '../../kit/icon.tsx';
import { namesOf, solePerson } from '../../kit/names.ts';
import { Picture } from '../../kit/picture.tsx';
import { gameTitle } from '../../platform/branding.ts';
import type { Setup } from '../../profile/setups.ts';
import { useApp } from '../app.ts';
import type { HomeDialog } from './dialogs.tsx';
import { ticketFor } from './ticket-for.ts';
import { titleClass } from './title-class.ts';

interface Props {
  readonly game: AppGame;
  onDialog(dialog: HomeDialog): void;
}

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

export function GameCard({ game, onDialog }: Props) {
  const { t, go, profile } = useApp();
  const { id } = game.game;
  const { saves } = profile.of(id);
  const [setup, saved, others] = [homeSetup(game, profile), saves.latest(), saves.others().length];
  const play = () => go(ticketFor(id, setup));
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
            aria-label={`${t('saves.title')} (${others})`}
            title={t('saves.title')}
            onClick={() => onDialog({ name: 'unfinished', game })}
          >
            <Icon icon="open" />
            {others}
          </button>
        )}
      </div>
      <p>{t(game.blurb)}</p>
      <div class="start">
        {saved ? (
          <Button main spot="continue" onClick={() => go({ mode: 'free', save: saved })}>
            {t('home.continue')}
          </Button>
        ) : (
          <Button main onClick={play}>
            {t('home.play')}
          </Button>
        )}
        <Opponent {...{ game, setup }} onClick={() => onDialog({ name: 'setup', game })} />
      </div>
    </section>
  );
}
