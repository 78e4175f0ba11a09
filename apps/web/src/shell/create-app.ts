import { computed, signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { createActor, fromCallback, fromPromise } from 'xstate';
import { createAsk } from '../bots/ask.ts';
import { partnerAt } from '../games/partners.ts';
import { appGame, GAMES } from '../games/registry.ts';
import { createI18n } from '../i18n/translate.ts';
import { createDialogs } from '../kit/dialogs.ts';
import { peopleIn, solePerson } from '../kit/names.ts';
import { createNotices } from '../kit/notices.ts';
import { createPresses } from '../kit/presses.ts';
import type { Ticket } from '../modes/mode.ts';
import { createAfar } from '../modes/online/afar.ts';
import { openMode } from '../modes/registry.ts';
import { lateFetcher } from '../platform/late.ts';
import type { Platform } from '../platform/platform.ts';
import { createProfile } from '../profile/profile.ts';
import { loadProgress } from '../profile/progress/load.ts';
import type { App, Sitting } from '../screens/app.ts';
import { createSound } from '../sound/synth.ts';
import { createAddress } from './address.ts';
import { appChart, type Finished, screenOf } from './chart.ts';
import { createComeback } from './comeback.ts';
import { openShared } from './open-shared.ts';
import { createSitting } from './sitting.ts';

const TALLY_MS = 1100;

const loadAward = () => import('../screens/trophies/news.tsx');
const loadKeeper = () => import('../profile/keep-finished.ts');
/** For a script that is not worth a reload. */
const fetchQuietly = lateFetcher(() => () => {});

/** Makes all of the app's state, and starts its chart at the home screen. It touches nothing outside itself yet. */
export function createApp(platform: Platform) {
  const fetchLate = lateFetcher(() => comeback.onTrouble());
  // The game can do without a language, so a player is not interrupted for one that is slow, or at any cost.
  const costly = (trouble: 'failed' | 'slow') => touched.value && (trouble === 'slow' || profile.storage.hasUnsaved());
  const i18n = createI18n(lateFetcher((trouble) => comeback.onTrouble(costly(trouble))));
  const { t } = i18n;
  const notices = createNotices(t);
  const games = GAMES.map(({ game }) => game);
  const profile = createProfile(
    platform.store,
    games,
    (trouble) => notices.add({ text: () => t(`notice.${trouble}`) }),
    platform.table,
  );
  const demands = (what: 'music' | 'first-break') => platform.demands?.includes(what) === true;
  const inSight = signal(true);
  const address = createAddress();
  const sitting = signal<Sitting | null>(null);
  const news = signal<ComponentChildren>(null);
  /** Whether the player has pressed anything on this visit. */
  const touched = signal(false);

  const chart = createActor(
    appChart.provide({
      guards: {
        placeHasBreaks: () => platform.takeBreak !== undefined,
        // An advert follows a press, so a game that a link starts has none before it.
        firstBreakIsDue: () => touched.value && demands('first-break'),
        hasMatch: () => Boolean(sitting.value?.snapshot.value.match),
        matchGoesOn: () => sitting.value?.snapshot.value.phase !== 'over',
      },
      actors: {
        takeBreak: fromPromise(async () => platform.takeBreak?.()),
        sitting: fromCallback<{ type: 'deal' }, Ticket | null>(({ input, sendBack, receive }) => {
          if (!input) return;
          const made = createSitting(openMode(input, app), { ...app, held, tell: sendBack, onFault });
          notices.dismissPassing();
          news.value = null;
          sitting.value = made;
          receive(() => made.table.send({ type: 'next' }));
          made.begin();
          return () => {
            made.end();
            if (sitting.peek() === made) sitting.value = null;
          };
        }),
      },
    }),
  );
  const state = signal(chart.getSnapshot());
  const held = computed(() => state.value.matches({ play: 'held' }));
  const holds = computed(() => state.value.context.holds);
  const screen = computed(() => screenOf(state.value));

  function onFault(fault: unknown) {
    notices.addFault(fault);
    platform.tell({ type: 'error', code: 'fault', message: String(fault) });
  }

  const comeback = createComeback({ t, notices, send: chart.send }, () => {
    const { road, list } = state.value.context;
    if (screen.value === 'trophies') return { screen: { type: 'trophies' } };
    if (road && screen.value === 'road') return { screen: { type: 'journey', game: road } };
    if (list && screen.value === 'puzzles') return { screen: { type: 'puzzles', game: list } };
    const { mode, table } = sitting.value ?? {};
    const viewing = screen.value === 'analysis' ? state.value.context.viewing : null;
    const over = table?.snapshot().update?.standing.outcome;
    const record = table?.record() ?? null;
    if (viewing) return { viewing };
    return over && record && mode?.pauses ? { viewing: { record } } : { ticket: mode?.ticket(record) };
  });

  const app: App = {
    ...i18n,
    platform,
    profile,
    notices,
    fetchLate,
    holds,
    news,
    dialogs: createDialogs(),
    presses: createPresses(() => profile.settings.pace.value === 0),
    inSight,
    afar: createAfar(),
    sound: createSound(fetchLate),
    music: computed(() => {
      const { muted, music = demands('music') } = profile.settings.now.value;
      return music && !muted;
    }),
    ask: createAsk(fetchLate),
    tallyTime: () =>
      matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : TALLY_MS * profile.settings.pace.value,
    send: (event) => chart.send(event),
    go: (ticket) => chart.send({ type: 'go', ticket }),
    analyse: (record, seat) => chart.send({ type: 'look', viewing: { record, seat } }),
    goHome: () => chart.send({ type: 'home' }),
    goBack: () => chart.send({ type: 'back' }),
    setRoom: address.setRoom,
    choose(change) {
      profile.settings.choose(change);
      // What the player has chosen outranks the link, after a reload too.
      address.drop([
        change.language && 'lang',
        change.speed && 'speed',
        change.taps && 'taps',
        change.theme && 'theme',
      ]);
    },
    open: (read) => openShared(app, read, 'file'),
  };

  async function awardTrophies(finish: Finished) {
    const won = (await fetchQuietly(loadAward)).announce(profile, finish);
    if (sitting.peek()?.mode === finish.mode) news.value = won;
  }

  async function keep({ record, outcome }: Finished) {
    const match = sitting.peek()?.snapshot.peek().match;
    const [seat, ...more] = match ? peopleIn(match) : [];
    if (seat === undefined) return;
    await (await fetchQuietly(loadKeeper)).keepFinished(profile, record, outcome, more.length === 0 ? seat : undefined);
  }

  chart.subscribe((next) => {
    state.value = next;
  });
  chart.on('finished', (finish) => {
    const { mode, record, standing } = finish;
    const partner = partnerAt(appGame(record.game), record, solePerson(record.seats) ?? 0);
    if (mode.countsAs)
      profile.of(record.game).statistics.count(mode.countsAs, record, standing, partner, mode.handicap);
    mode.finished?.(finish);
    if (mode.kept) keep(finish).catch(onFault);
    if (mode.countsAs) void awardTrophies(finish);
  });
  chart.start();

  /** The game takes no input: the place has frozen it, or is having a break. */
  const frozen = computed(() => holds.value.some((by) => by === 'host' || by === 'advert'));
  const watchStore = () =>
    profile.storage.watch(async (early) => (await fetchLate(loadProgress)).mergeEarly(profile, early));
  return { ...app, inSight, watchStore, chart, state, screen, sitting, frozen, touched, address, comeback };
}

/** The app, as the shell sees it. */
export type WholeApp = ReturnType<typeof createApp>;
