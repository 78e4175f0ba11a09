import type { Feature } from '../../app/feature.ts';
import type { Carried } from '../../app/routes.ts';
import { LoadFeature } from '../../app/slot.tsx';
import type { Result } from './attempt.ts';
import { JourneyTile, TrophiesTile } from './tiles.tsx';
import { keepFeats, trophiesWon } from './trophies/trophies.ts';

declare module '../../app/routes.ts' {
  interface Routes {
    trophies: object;
    /**
     * A stage goes on where it was left, unless it is played `again`. One that comes `next` is introduced first. Once
     * it is dealt, the route holds that `attempt`, and after its end the `result` too.
     */
    stage: {
      game: string;
      stage: number;
      how?: 'again' | 'next';
      attempt?: { id: string; helped: boolean };
      result?: Result | null;
    } & Carried;
  }
}

declare module '../../i18n/keys.ts' {
  interface Catalogues {
    journey: typeof import('../../locales/en/journey.json');
  }
}

export default {
  name: 'journey',
  routes: { road: 'screen', trophies: 'screen', stage: 'table' },
  parts: {
    homeTile: JourneyTile,
    homeLastTile: TrophiesTile,
    score: ({ session }) => session.awards.value.length > 0 && <LoadFeature feature="journey" />,
  },
  load: () => import('./journey.tsx'),
  resume: ({ label: { id, stage, helped = false }, record }) =>
    stage ? { name: 'stage', game: record.game, stage, attempt: { id, helped }, record } : undefined,
  reopen({ game, id, open }, profile) {
    const stage = Number(id?.replace('stage/', ''));
    return game && open && profile.find(game)?.journey.tryAt(stage) ? { name: 'stage', game, stage } : undefined;
  },
  onResult: keepFeats,
  awards: (profile) => trophiesWon(profile).map(({ id }) => id),
} satisfies Feature;
