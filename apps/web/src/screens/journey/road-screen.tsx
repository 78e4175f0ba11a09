import { useState } from 'preact/hooks';
import type { Words } from '../../games/journey/words/words.ts';
import { Choice } from '../../kit/choice.tsx';
import { IconButton } from '../../kit/icon.tsx';
import { LateStyle } from '../../kit/late-style.tsx';
import { totalStars } from '../../modes/journey/looks.ts';
import { Star } from '../../modes/journey/star.tsx';
import { gameTitle } from '../../platform/branding.ts';
import { useApp } from '../app.ts';
import css from './road.css?inline';
import { Road } from './road.tsx';
import { stageToOffer } from './route.ts';
import { StageCard } from './stage-card.tsx';
import { useScreen } from './use-screen.ts';

export function RoadScreen({ game, words }: { game: string; words: Words }) {
  const { profile, send, goBack } = useApp();
  const { say } = words;
  const [picks, setPicks] = useState<Record<string, number | undefined>>({});
  const chosen = picks[game] ?? stageToOffer(profile.of(game).journey.marks());
  const games = profile.games.map(({ id }) => ({ value: id, text: gameTitle(id) }));
  const stars = totalStars(profile);

  return (
    <main class="journey" {...useScreen('.main')}>
      <LateStyle css={css} />
      <header>
        <IconButton icon="back" label={say('back')} onClick={goBack} />
        <h1 class={games.length > 1 ? 'unseen' : undefined}>{say('journey', { game: gameTitle(game) })}</h1>
        {games.length > 1 && (
          <Choice
            names
            label={say('games')}
            value={game}
            options={games}
            onChange={(to) => send({ type: 'journey', game: to })}
          />
        )}
        <button
          type="button"
          class="button total"
          aria-label={`${say('stars', { count: stars })}, ${say('trophies')}`}
          title={say('trophies')}
          onClick={() => send({ type: 'trophies' })}
        >
          <Star won />
          {stars}
        </button>
      </header>
      <Road {...{ game, words, chosen }} onChoose={(to) => setPicks({ ...picks, [game]: to })} />
      <StageCard {...{ game, words, chosen }} />
    </main>
  );
}
