import { useState } from 'preact/hooks';
import { useApp } from '../../../app/app.ts';
import { GameSwitch } from '../../../app/game-switch.tsx';
import { BackButton } from '../../../app/route-screen.tsx';
import type { Route } from '../../../app/routes.ts';
import { useScreen } from '../../../app/use-screen.ts';
import { gameTitle } from '../../../platform/branding.ts';
import { gamesWithJourney, totalStars } from '../games.ts';
import { Star } from '../star.tsx';
import { stageToOffer } from './layout.ts';
import { Road } from './road.tsx';
import { StageCard } from './stage-card.tsx';

export function RoadScreen({ route: { game, stage } }: { route: Route<'road'> }) {
  const { t, profile, open, replace } = useApp();
  const [picks, setPicks] = useState<Record<string, number | undefined>>({ [game]: stage });
  const { journey, saves } = profile.of(game);
  const begun = saves.unfinished().find(({ label }) => label.stage)?.label.stage;
  const chosen = picks[game] ?? begun ?? stageToOffer(journey.marks(), journey.summary().cleared);
  const games = gamesWithJourney(profile);
  const choose = (to: number) => setPicks({ ...picks, [game]: to });
  const stars = totalStars(profile);

  return (
    <main class="journey" {...useScreen('.main')}>
      <header>
        <BackButton />
        <h1 class={games.length > 1 ? 'unseen' : undefined}>{t('journey.title', { game: gameTitle(game) })}</h1>
        <GameSwitch
          label={t('journey.games')}
          games={games}
          value={game}
          onChange={(to) => replace({ name: 'road', game: to })}
        />
        <button
          type="button"
          class="button total"
          aria-label={`${t('journey.stars', { count: stars })}, ${t('journey.trophies')}`}
          title={t('journey.trophies')}
          onClick={() => open({ name: 'trophies' })}
        >
          <Star won />
          {stars}
        </button>
      </header>
      <Road {...{ game, chosen }} onChoose={choose} />
      <StageCard {...{ game, chosen }} onChoose={choose} />
    </main>
  );
}
