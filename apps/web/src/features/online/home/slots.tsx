// What online play adds to other screens before it has been fetched.
import type { ComponentChildren } from 'preact';
import { useApp } from '../../../app/app.ts';
import type { Slots } from '../../../app/feature.ts';
import { afterQuestion } from '../../../app/question.ts';
import { LoadFeature } from '../../../app/slot.tsx';
import { homeSetup } from '../../../games/line-up.ts';
import { Button } from '../../../ui/button.tsx';

export const Placeholder = () => <LoadFeature feature="online" />;

/** This browser's online tables. Their place is kept from the first paint, so that nothing moves under a finger. */
export function OnlinePanel({ children }: { children?: ComponentChildren }) {
  const { t, profile } = useApp();
  if (profile.seats.listed().length === 0) return null;
  return (
    <section class="online-tables" aria-label={t('home.online.tables')}>
      {children || <p class="aside">{t('home.online.asking')}</p>}
    </section>
  );
}

export function OnlineButtons({ game }: Slots['togetherGame']) {
  const { t, replace, profile } = useApp();
  const { id } = game.game;

  function openRoom() {
    const { seats, options, target } = homeSetup(game, profile);
    const choice = { game: id, options, target, seats: seats.map(() => ({ kind: 'human' }) as const) };
    replace(afterQuestion(profile, id, { name: 'room', choice }));
  }

  return (
    <>
      <Button onClick={openRoom}>{t('online.title')}</Button>
      <Button onClick={() => replace({ name: 'search', game: id, since: Date.now() })}>{t('home.online.quick')}</Button>
    </>
  );
}
