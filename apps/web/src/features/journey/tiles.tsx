import { useApp } from '../../app/app.ts';
import { skillAt } from '../../profile/journey.ts';
import { Face } from '../../ui/faces/face.tsx';
import { opponentAt } from '../../ui/faces/opponents.ts';
import { Tile } from '../../ui/tile.tsx';
import { gamesWithJourney, totalStars } from './games.ts';

/** It opens the journey that has a stage in progress, or else the one in which the player has come furthest. */
export function JourneyTile() {
  const { t, open, profile } = useApp();
  const journeys = gamesWithJourney(profile).map((game) => ({ game, ...profile.of(game).journey.summary() }));
  const rank = ({ nextSkill, cleared }: (typeof journeys)[number]) => (nextSkill === null ? -1 : cleared);
  const [begun] = journeys
    .flatMap(({ game }) => profile.of(game).saves.unfinished())
    .filter(({ label }) => label.stage)
    .sort((a, b) => b.version.at - a.version.at);
  const stage = begun?.label.stage;
  const furthest =
    journeys.find(({ game }) => game === begun?.record.game) ?? journeys.toSorted((a, b) => rank(b) - rank(a))[0];
  if (!furthest) return null;
  const { game, nextSkill, cleared, stages } = furthest;
  const next = opponentAt(stage ? skillAt(stage) : (nextSkill ?? 10));
  const ahead = nextSkill === null ? t('home.journey.done') : t('home.journey.next', { name: t(`cast.${next}`) });
  return (
    <Tile
      title={t('home.journey')}
      line={stage ? t('home.journey.begun', { count: stage }) : ahead}
      progress={cleared / stages}
      onClick={() => open({ name: 'road', game })}
    >
      <Face face={next} />
    </Tile>
  );
}

export function TrophiesTile() {
  const { t, open, profile } = useApp();
  const count = totalStars(profile);
  return (
    <Tile
      title={t('home.trophies')}
      line={count > 0 ? t('home.stars', { count }) : t('home.trophies.line')}
      onClick={() => open({ name: 'trophies' })}
    >
      <svg viewBox="0 0 48 48" aria-hidden="true">
        <circle cx="24" cy="24" r="24" fill="#6a3fb8" />
        <path d="M15 15h-5q0 10 8 10M33 15h5q0 10-8 10" fill="none" stroke="#e0a21b" stroke-width="2.5" />
        <path d="M14 11h20q1 16-8 19v4h5v4H17v-4h5v-4q-9-3-8-19" fill="#ffc83d" />
        <path d="m24 14 1.5 3.6 3.8.3-2.9 2.5.9 3.7-3.3-2-3.3 2 .9-3.7-2.9-2.5 3.8-.3" fill="#fff8ea" />
      </svg>
    </Tile>
  );
}
