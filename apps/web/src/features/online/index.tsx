import { computed } from '@preact/signals';
import type { Choice } from '@skiptable/machines';
import type { App } from '../../app/app.ts';
import { BadParameter } from '../../app/bad-parameter.ts';
import type { Feature } from '../../app/feature.ts';
import { hasMetAnybody, OnlineButtons, OnlinePanel, Placeholder } from './home/slots.tsx';
import { isScreenIn, newScreen, roomIn } from './room-link.ts';
import './home/panel.css';

declare module '../../app/routes.ts' {
  interface Routes {
    /**
     * A room to join, maybe with the token of a `seat` from a private link; or one to open, maybe to `invite` a person to.
     * With `screen`, this device is the table that everybody looks at.
     */
    room: { screen?: true | undefined } & (
      | { room: string; seat?: string | undefined }
      | { choice: Choice; turnSeconds?: number | null; grows?: true; invite?: string }
    );
    /** All of the player's online games and friends. */
    tables: object;
    /** A search for a quick match goes on for as long as this is in the stack, under a game with a bot too. */
    search: { game: string; since: number };
  }
}

declare module '../../i18n/keys.ts' {
  interface Catalogues {
    online: typeof import('../../locales/en/online.json');
  }
}

/** Set by a portal's build, which leaves online play out altogether. */
declare const WITHOUT_ONLINE: boolean | undefined;

/** How long an embedded table returns to a room that has no match under way: a lobby, or a final score. */
const LINGER_MS = 3_600_000;

/** Only the game's own server marks the page so. */
const isOffered = () =>
  typeof WITHOUT_ONLINE === 'undefined' && globalThis.document?.querySelector('meta[name=skip-table-online]') != null;

const isSearching = ({ routes }: App) => routes.value.some(({ name }) => name === 'search');

export default {
  name: 'online',
  routes: { room: 'table', search: 'dialog', tables: 'dialog' },
  get parts() {
    return isOffered()
      ? { homePanel: OnlinePanel, together: Placeholder, togetherGame: OnlineButtons, settings: Placeholder }
      : {};
  },
  load: async () =>
    typeof WITHOUT_ONLINE === 'undefined' ? import('./online.tsx') : { default: () => ({ pages: {} }) },
  link: {
    parameter: 'room',
    more: ['as'],
    lasts: (room) => room === 'new',
    read(given, request, query) {
      if (!isOffered()) throw new BadParameter('room', given, { why: 'only the game’s own server has rooms' });
      const [room, screen] = [roomIn(given), isScreenIn(query)];
      if (!room) throw new BadParameter('room', given);
      if (!screen && query.has('as')) throw new BadParameter('as', query.get('as') ?? '');
      if (room !== 'new') return { name: 'room', room, screen };
      if (screen && !query.has('game')) return newScreen();
      const choice = request.choice([{ kind: 'human' }, { kind: 'human' }]);
      const kinds = choice.seats.map(({ kind }) => kind);
      if (!kinds.includes('human')) throw new BadParameter('seats', kinds.join());
      return { name: 'room', choice, screen, ...(screen && !query.has('seats') && { grows: true }) };
    },
  },
  reopen({ room, open, at, link }, { seats }) {
    if (!room) return undefined;
    const unfinished = seats.noteOn(room).playing;
    // A room that could not be reached has sent the player home, and must not make way for a new one.
    const stays = open
      ? unfinished || Date.now() - at < LINGER_MS
      : unfinished && new URLSearchParams(link).has('room');
    return stays ? { name: 'room', room, screen: isScreenIn(new URLSearchParams(link)) } : undefined;
  },
  // Once it has been fetched, it keeps an eye on all of the player's seats and invitations.
  onLaunch({ profile, features }) {
    const isNeeded = computed(() => isOffered() && (profile.seats.listed().length > 0 || hasMetAnybody(profile)));
    isNeeded.subscribe((needed) => needed && features.load('online'));
  },
  isWaiting: (app) => isSearching(app) || app.routes.value.some((route) => route.name === 'room' && route.screen),
  tableNote: (app) => (isSearching(app) ? app.t('home.online.searching') : undefined),
} satisfies Feature;
