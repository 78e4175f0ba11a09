import { useApp } from '../../../app/app.ts';
import { RouteScreen } from '../../../app/route-screen.tsx';
import { gameTitle } from '../../../platform/branding.ts';
import { totalStars } from '../games.ts';
import { Star } from '../star.tsx';
import type { Trophy } from '../trophy.ts';
import { Badge, goalOf } from './badge.tsx';
import { LookPicker } from './look-picker.tsx';
import { bestFeats, shelvesOf } from './trophies.ts';

function TrophyRow({ trophy, done }: { trophy: Trophy; done: number }) {
  const { t } = useApp();
  const { id, emblem, count } = trophy;
  const won = done >= count;
  return (
    <li class={won ? 'won' : undefined}>
      <Badge {...{ emblem, won }} />
      <div>
        <b>{t(`journey.trophy.${id}`)}</b> <small>{goalOf(t, trophy)}</small>
        {won ? (
          <span class="unseen">{t('journey.won')}</span>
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

export function TrophiesScreen() {
  const { t, profile } = useApp();
  const [best, stars] = [bestFeats(profile), totalStars(profile)];
  const doneOf = ({ feat }: Trophy) => best[feat] ?? 0;

  const total = (
    <b role="img" aria-label={t('journey.stars', { count: stars })}>
      <Star won />
      {stars}
    </b>
  );
  return (
    <RouteScreen title={t('journey.trophies')} class="trophies" tool={total}>
      <div class="pickers">
        <LookPicker kind="theme" />
        <LookPicker kind="back" />
      </div>
      <p class="aside">{t('journey.looks.line')}</p>
      {shelvesOf(profile).map(({ game, trophies }) => (
        <section key={game}>
          <h2>
            {game ? gameTitle(game) : t('journey.trophies')}{' '}
            <small>{`${trophies.filter((trophy) => doneOf(trophy) >= trophy.count).length}/${trophies.length}`}</small>
          </h2>
          <ul class="shelf">
            {trophies.map((trophy) => (
              <TrophyRow key={trophy.id} done={doneOf(trophy)} {...{ trophy }} />
            ))}
          </ul>
        </section>
      ))}
    </RouteScreen>
  );
}
