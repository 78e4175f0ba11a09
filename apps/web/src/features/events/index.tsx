import { computed } from '@preact/signals';
import { BadParameter } from '../../app/bad-parameter.ts';
import type { Feature } from '../../app/feature.ts';
import { LoadFeature } from '../../app/slot.tsx';
import { idIn, isOffered, isScreenIn } from '../../remote/offered.ts';

declare module '../../app/routes.ts' {
  interface Routes {
    newEvent: object;
  }
}

declare module '../../i18n/keys.ts' {
  interface Catalogues {
    events: typeof import('../../locales/en/events.json');
  }
}

const Placeholder = () => isOffered() && <LoadFeature feature="events" />;

export default {
  name: 'events',
  routes: { event: 'screen', newEvent: 'dialog' },
  parts: { togetherEnd: Placeholder },
  load: async () =>
    typeof WITHOUT_ONLINE === 'undefined' ? import('./events.tsx') : { default: () => ({ pages: {} }) },
  messages: ['remote'],
  link: {
    parameter: 'event',
    lasts: () => false,
    read(given, _, query) {
      const event = isOffered() && idIn(given);
      if (!event) throw new BadParameter('event', given);
      return { name: 'event', event, screen: isScreenIn(query) };
    },
  },
  // Once it has been fetched, it takes the player to each of their tables.
  onLaunch({ profile: { storage, players }, features }) {
    const own = () => [...storage.of(players.activeId.value, 'event').values()];
    const isNeeded = computed(() => own().some(({ plays, organises, finished }) => (plays || organises) && !finished));
    isNeeded.subscribe((needed) => needed && isOffered() && features.load('events'));
  },
} satisfies Feature;
