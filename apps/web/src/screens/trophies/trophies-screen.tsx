import { useEffect } from 'preact/hooks';
import type { Trophy } from '../../games/journey/journey.ts';
import type { Words } from '../../games/journey/words/words.ts';
import { IconButton } from '../../kit/icon.tsx';
import { LateStyle } from '../../kit/late-style.tsx';
import { totalStars } from '../../modes/journey/looks.ts';
import { Star } from '../../modes/journey/star.tsx';
import { gameTitle } from '../../platform/branding.ts';
import { useApp } from '../app.ts';
import { useScreen } from '../journey/use-screen.ts';
import { Badge, goalOf } from './badge.tsx';
import { LookPicker } from './look-picker.tsx';
import css from './trophies.css?inline';
import { award, shelvesOf, standingOf } from './trophies.ts';

function TrophyRow({ trophy, done, words }: { trophy: Trophy; done: number; words: Words }) {
  const { id, emblem, count } = trophy;
  const won = done >= count;
  return (
    <li class={won ? 'won' : undefined}>
      <Badge {...{ emblem, won }} />
      <div>
        <b>{words.say(`trophy.${id}`)}</b> <small>{goalOf(words, trophy)}</small>
        {won ? (
          <span class="unseen">{words.say('won')}</span>
        ) : (
          <p class="headway">
            <i style={{ '--done': `${(100 * done) / count}%` }} />
            {`${done}/${count}`}
          </p>
        )}
      </div>
    </li>
  );
}

export function TrophiesScreen({ words }: { words: Words }) {
  const { profile, goBack } = useApp();
  const { say } = words;
  const [best, stars] = [standingOf(profile), totalStars(profile)];
  const doneOf = ({ feat }: Trophy) => best[feat] ?? 0;
  // What is seen here needs no announcement after the next game.
  useEffect(() => void award(profile), []);

  return (
    <main class="trophies" {...useScreen('.button')}>
      <LateStyle css={css} />
      <header>
        <IconButton icon="back" label={say('back')} onClick={goBack} />
        <h1>{say('trophies')}</h1>
        <b role="img" aria-label={say('stars', { count: stars })}>
          <Star won />
          {stars}
        </b>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="cabinet sheet-body" tabIndex={0}>
        <div class="pickers">
          <LookPicker kind="theme" words={words} />
          <LookPicker kind="back" words={words} />
        </div>
        <p class="aside">{say('looks.line')}</p>
        {shelvesOf(profile).map(({ game, trophies }) => (
          <section key={game}>
            <h2>
              {game ? gameTitle(game) : say('trophies')}{' '}
              <small>{`${trophies.filter((trophy) => doneOf(trophy) >= trophy.count).length}/${trophies.length}`}</small>
            </h2>
            <ul class="shelf">
              {trophies.map((trophy) => (
                <TrophyRow key={trophy.id} done={doneOf(trophy)} {...{ trophy, words }} />
              ))}
            </ul>
          </section>
        ))}
      </div>
    </main>
  );
}
