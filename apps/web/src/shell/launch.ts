import { effect } from '@preact/signals';
import { bestLanguage } from '../i18n/languages.ts';
import { keepTextLive } from '../kit/live-text.ts';
import { wait } from '../kit/wait.ts';
import type { Ticket } from '../modes/mode.ts';
import { followTables, onlineOffered } from '../modes/online/online.ts';
import { stayInFrame } from '../platform/stay-in-frame.ts';
import { unpack } from '../profile/sharing.ts';
import { gameIn } from './address.ts';
import { bookmarked, keepBookmark } from './bookmark.ts';
import type { WholeApp } from './create-app.ts';
import { tellHappenings } from './happenings.ts';
import { openShared } from './open-shared.ts';
import { BadParameter, readChoice, readPuzzle, readRoom, readTaste } from './parameters.ts';
import { createRemote } from './remote.ts';

/** How long the first screen waits for its language. After that it speaks English until the language comes. */
const LANGUAGE_MS = 1500;

async function openSharedLink(app: WholeApp): Promise<boolean> {
  const packed = app.platform.takeShared?.() ?? null;
  if (packed !== null) await openShared(app, () => unpack(packed), 'link');
  return packed !== null;
}

const cameBack = () =>
  performance.getEntriesByType('navigation').some((entry) => 'type' in entry && entry.type !== 'navigate');

/** An entry that the page added itself was reached from the list, and is being reloaded. */
function puzzleIn(query: URLSearchParams): Ticket {
  const ticket = readPuzzle(query);
  return history.state?.depth > 0 ? { ...ticket, list: ticket.game } : ticket;
}

/** The game that the address asks for. After a reload, that is the one which it started before. */
function ticketOf({ profile, platform }: WholeApp, query: URLSearchParams): Ticket | undefined {
  const link = location.search;
  const room = query.has('room') ? readRoom(query, onlineOffered()) : undefined;
  const named = room ?? (query.has('puzzle') ? puzzleIn(query) : undefined);
  const choice = named ? undefined : readChoice(query);
  const fresh: Ticket | undefined = named ?? (choice && { mode: 'free', choice, link });
  if (platform.table !== undefined) return bookmarked(profile, link, choice?.game) ?? fresh;
  const save = choice && profile.of(choice.game).saves.latest();
  const resumes = save?.link !== undefined && gameIn(save.link) === gameIn(link) && cameBack();
  return resumes ? { mode: 'free', save } : fresh;
}

function applyTaste({ profile }: WholeApp, query: URLSearchParams) {
  for (const taste of readTaste(query)) profile.settings.apply(taste);
}

async function goToFirstPlace(app: WholeApp, query: URLSearchParams) {
  const { ticket, viewing } = app.comeback.take() ?? { ticket: ticketOf(app, query) };
  if (viewing) return app.send({ type: 'look', viewing });
  const shared = !query.has('room') && (await openSharedLink(app));
  if (ticket && !shared) app.go(ticket);
}

/** Gives the refusal of a parameter, if that is what stopped the step. */
async function refusalOf(step: () => unknown): Promise<BadParameter | null> {
  try {
    await step();
    return null;
  } catch (error) {
    if (error instanceof BadParameter) return error;
    throw error;
  }
}

function listenToPage(app: WholeApp) {
  const { platform, presses, sound, touched, inSight } = app;
  stayInFrame();
  keepTextLive();
  presses.watch();
  platform.watchSight?.((on) => {
    inSight.value = on;
  });
  addEventListener('hashchange', () => openSharedLink(app));
  for (const type of ['pointerup', 'keydown']) addEventListener(type, sound.unlock, true);
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(
      type,
      () => {
        touched.value = true;
        document.documentElement.classList.toggle('keys', type === 'keydown');
      },
      true,
    );
  }
}

/** Connects to the place where the game runs, follows the address, and has `show` put up the first screen. */
export async function launch(app: WholeApp, show: () => void) {
  const { platform, profile, send, notices, t } = app;
  const [search, query] = [location.search, new URLSearchParams(location.search)];
  let launched = false;
  const remote = createRemote(app, query);
  listenToPage(app);
  await platform.connect?.({
    ...remote,
    openShared() {
      // Until then, it is one of the first places to go.
      if (launched) void openSharedLink(app);
    },
  });
  app.watchStore();
  launched = true;

  const badTaste = await refusalOf(() => applyTaste(app, query));
  const refusal = badTaste ?? (await refusalOf(() => goToFirstPlace(app, query)));
  if (platform.table !== undefined) keepBookmark(app, search);
  if (refusal) notices.addPassing(() => refusal.describe(t));

  const speak = () => app.speak(profile.settings.now.value.language ?? bestLanguage(platform.languages()));
  effect(() => void speak());
  await Promise.race([speak(), wait(LANGUAGE_MS)]);

  show();
  const onScreen = app.address.keepHistory(() => send({ type: 'back' }));
  // A dialog at home is a step of its own, or Back would leave the site.
  effect(() => onScreen(app.state.value.context.depth || Number(app.dialogs.anyOpen.value)));
  effect(() => {
    const ticket = app.sitting.value && app.state.value.context.ticket;
    app.address.setPuzzle(ticket?.mode === 'puzzle' ? ticket.puzzle : null);
  });
  followTables(app);
  tellHappenings(app);
  if (refusal)
    platform.tell({ type: 'error', code: 'bad-parameter', parameter: refusal.parameter, message: refusal.describe(t) });
}
