import { useLayoutEffect, useState } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import { FIRST_GAMES } from '../../profile/experience.ts';
import type { Profile } from '../../profile/profile.ts';
import { Switch } from '../../ui/switch.tsx';

const OFFERED = 'offered/quick-play';

/** After a few games, for somebody who has neither chosen how to move nor been asked. */
export function isQuickPlayDue(profile: Profile): boolean {
  const games = profile.games.reduce((sum, { id }) => sum + profile.of(id).experience.finished(), 0);
  return games >= FIRST_GAMES && profile.settings.now.value.taps === undefined && !profile.preferences.get(OFFERED);
}

/** On one score screen, and never again. */
export function QuickPlayOffer() {
  const { t, profile, choose, session } = useApp();
  const { mode, snapshot } = session.value ?? {};
  // Not in a room, where others are waiting, and not between rounds.
  const isEnd = mode?.pauses === true && Boolean(snapshot?.value.update?.standing.outcome);
  const [isDue] = useState(() => isEnd && isQuickPlayDue(profile));
  useLayoutEffect(() => {
    if (isDue) profile.preferences.set({ [OFFERED]: true });
  }, []);
  return (
    isDue && (
      <div class="offer">
        <Switch
          label={t('quick.offer')}
          line={t('settings.quick.line')}
          on={profile.settings.now.value.taps === 'one'}
          onChange={(on) => choose({ taps: on ? 'one' : 'two' })}
        />
      </div>
    )
  );
}
