import { useApp } from '../../../app/app.ts';
import type { Slots } from '../../../app/feature.ts';
import { Badge, goalOf } from './badge.tsx';
import { allTrophies } from './trophies.ts';

/** The trophies that a match has won, on its score screen. */
export function NewTrophies({ session }: Slots['score']) {
  const { t, profile } = useApp();
  return allTrophies(profile)
    .filter(({ id }) => session.awards.value.includes(id))
    .map((trophy) => (
      <div class="prize" key={trophy.id}>
        <Badge emblem={trophy.emblem} won />
        <span>
          <b>{t('journey.trophies.new', { name: t(`journey.trophy.${trophy.id}`) })}</b>{' '}
          <small>{goalOf(t, trophy)}</small>
        </span>
      </div>
    ));
}
