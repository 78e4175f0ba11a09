import { type Seat, skillOf } from '@skiptable/engine';
import { useApp } from '../../app/app.ts';
import { afterQuestion, isQuestionDue } from '../../app/question.ts';
import { gameOfSetup, savedGame } from '../../app/routes.ts';
import type { AppGame } from '../../games/app-game.ts';
import { homeSetup, topSkill } from '../../games/line-up.ts';
import { dotted } from '../../i18n/dotted.ts';
import { gameTitle } from '../../platform/branding.ts';
import { switchToSeatedPlayer, withPresentNames } from '../../play/family-setup.ts';
import { playersAt } from '../../profile/family.ts';
import type { Save } from '../../profile/saves.ts';
import { at } from '../../ui/at.ts';
import { Button } from '../../ui/button.tsx';
import { Face } from '../../ui/faces/face.tsx';
import { facesOf } from '../../ui/faces/opponents.ts';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { Name } from '../../ui/name.tsx';
import { namesOf, solePerson } from '../../ui/names.ts';
import { Cover } from './cover.tsx';
import { titleClass } from './long-title.ts';

interface OpponentProps {
  readonly seats: readonly Seat[];
  readonly terms: string;
  /** Says what it opens. */
  readonly label: string;
  /** How many other games are unfinished. */
  readonly more?: number;
  onClick(): void;
}

/** Who the main button leads to, and on what terms. */
function Opponent({ seats, terms, label, more = 0, onClick }: OpponentProps) {
  const { t, profile } = useApp();
  const top = topSkill(seats);
  const isSecondOwn = playersAt(seats, profile, t)[1]?.id === profile.players.activeId.value;
  const star = top > 0 ? seats.findIndex((seat) => skillOf(seat) === top) : Number(!isSecondOwn);
  return (
    <button type="button" class="button opponent" title={label} onClick={onClick}>
      <Face face={at(facesOf(seats, profile.settings.now.value.face), star)} />
      <span class="who">
        <Name>{namesOf(t, seats)[star]}</Name> <small>{terms}</small>
      </span>{' '}
      {more > 0 ? (
        <i class="more" dir="ltr">
          +{more}
        </i>
      ) : (
        <Icon icon="forward" />
      )}{' '}
      <span class="unseen">{label}</span>
    </button>
  );
}

export function GameCard({ game, all }: { game: AppGame; all: boolean }) {
  const app = useApp();
  const { t, open, profile, features } = app;
  const { id } = game.game;
  const { saves } = profile.of(id);
  const [setup, saved, count] = [
    withPresentNames(homeSetup(game, profile), app),
    saves.latest(),
    saves.listed().length,
  ];
  const [options, unfinished] = [
    { label: t('home.more'), onClick: () => open({ name: 'setup', game: id }) },
    { label: `${t('home.unfinished')} (${count})`, onClick: () => open({ name: 'unfinished', game: id }) },
  ];
  const [top, bottom] = game.colours;

  const guide = features.all.map((feature) => feature.firstPlay?.(id, profile)).find(Boolean);

  function play() {
    if (guide) return open(guide);
    switchToSeatedPlayer(setup, app);
    open(afterQuestion(profile, id, gameOfSetup(id, setup)));
  }

  function termsOfSetup() {
    const { seats, target, justRight } = setup;
    const players = t('home.players', { count: seats.length });
    const terms = [
      justRight && solePerson(seats) !== null && t('setup.justRight'),
      seats.length > 2 && players,
      !isQuestionDue(profile, id) && game.inBrief(setup, t),
      target && t('setup.matchTo', { target }),
    ];
    return dotted(...terms.flat()) || players;
  }

  function termsOfSave({ label, record }: Save) {
    if (label.shared) return t(label.practice ? 'saves.practice' : 'saves.shared');
    return t('saves.moves', { count: record.rounds.at(-1)?.moves.length ?? 0 });
  }

  return (
    <section class="game-card" aria-label={gameTitle(id)} data-game={id} style={{ '--light': top, '--deep': bottom }}>
      <Cover game={id} />
      <div class="pitch">
        <h2 class={titleClass(gameTitle(id))}>{gameTitle(id)}</h2>
        {saved && <Button onClick={play}>{t('menu.restart')}</Button>}
        {saved && <IconButton icon="settings" {...options} />}
        {!saved && count > 0 && (
          <button
            type="button"
            class="button"
            aria-label={unfinished.label}
            title={t('home.unfinished')}
            onClick={unfinished.onClick}
          >
            <Icon icon="open" />
            {count}
          </button>
        )}
      </div>
      <p>{t(game.blurb)}</p>
      {saved ? (
        <div class="start">
          <Button main spot="continue" onClick={() => open(savedGame(saved))}>
            {t('home.continue')}
          </Button>
          <Opponent seats={saved.record.seats} terms={termsOfSave(saved)} more={count - 1} {...unfinished} />
        </div>
      ) : (
        <div class="start">
          <Button main onClick={play}>
            {t('home.play')}
          </Button>
          {(all || !guide) && <Opponent seats={setup.seats} terms={termsOfSetup()} {...options} />}
        </div>
      )}
    </section>
  );
}
