import { effect, signal } from '@preact/signals';
import { bestLanguage } from '../i18n/languages.ts';
import { keepTextLive } from '../kit/live-text.ts';
import { wait } from '../kit/wait.ts';
import type { Ticket } from '../modes/mode.ts';
import { onlineOffered } from '../modes/online/online.ts';
import { stayInFrame } from '../platform/stay-in-frame.ts';
import { unpack } from '../profile/sharing.ts';
import { sameGame } from './address.ts';
import type { WholeApp } from './create-app.ts';
import { tellHappenings } from './happenings.ts';
import { BadParameter, readChoice, readLanguage, readRoom, readSpeed } from './parameters.ts';

/** How long the first screen waits for its language. After that it speaks English until the language comes. */
const LANGUAGE_MS = 1500;

async function openSharedLink({ platform, open }: WholeApp): Promise<boolean> {
  const packed = platform.takeShared?.() ?? null;
  if (packed !== null) await open(async () => unpack(packed));
  return packed !== null;
}

const cameBack = () =>
  performance.getEntriesByType('navigation').some((entry) => 'type' in entry && entry.type !== 'navigate');

/** The game that the address asks for. After a reload, that is the one which it started before. */
function ticketOf({ profile }: WholeApp, query: URLSearchParams): Ticket | undefined {
  if (query.has('room')) return readRoom(query, onlineOffered());
  const choice = readChoice(query);
  if (!choice) return undefined;
  const save = profile.of(choice.game).saves.latest();
  const resumes = save?.link !== undefined && sameGame(save.link, location.search) && cameBack();
  return resumes ? { mode: 'free', save } : { mode: 'free', choice, link: location.search };
}

function applyTaste({ profile }: WholeApp, query: URLSearchParams) {
  profile.settings.apply({ language: readLanguage(query) });
  profile.settings.apply({ speed: readSpeed(query) });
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

function tellRefusal({ platform, t }: WholeApp, refusal: BadParameter | null) {
  if (!refusal) return;
  platform.tell({ type: 'error', code: 'bad-parameter', parameter: refusal.parameter, message: refusal.describe(t) });
}

/** Starts a game for the page around this one. What it leaves out is as in this page's address, but for the seed. */
function startRemotely(app: WholeApp, parameters: URLSearchParams) {
  const own = new URLSearchParams(location.search);
  const ownGame = !parameters.has('game') || parameters.get('game') === own.get('game');
  const query = new URLSearchParams(ownGame ? own : undefined);
  query.delete('seed');
  for (const [name, value] of parameters) query.set(name, value);
  const [choice, language, speed] = [readChoice(query), readLanguage(parameters), readSpeed(parameters)];
  if (!choice) throw new BadParameter('game', '');
  app.profile.settings.apply({ language, speed });
  app.go({ mode: 'free', choice });
}

function listenToPage(app: WholeApp) {
  const { presses, sound, touched } = app;
  stayInFrame();
  keepTextLive();
  presses.watch();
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
  const muted = signal(false);
  listenToPage(app);
  await platform.connect?.({
    start: (parameters) =>
      void refusalOf(() => startRemotely(app, parameters)).then((refusal) => tellRefusal(app, refusal)),
    pause: (on) => send({ type: on ? 'pause' : 'resume' }),
    hold: (on) => send({ type: on ? 'hold' : 'release', by: 'host' }),
    mute(on) {
      muted.value = on;
    },
  });
  profile.storage.watch();
  effect(() =>
    app.sound.setSilent(muted.value || app.holds.value.includes('host') || profile.settings.now.value.muted),
  );

  const query = new URLSearchParams(location.search);
  const badTaste = await refusalOf(() => applyTaste(app, query));
  const refusal = badTaste ?? (await refusalOf(() => goToFirstPlace(app, query)));
  if (refusal) notices.addPassing(() => refusal.describe(t));

  const speak = () => app.speak(profile.settings.now.value.language ?? bestLanguage(platform.languages()));
  effect(() => void speak());
  await Promise.race([speak(), wait(LANGUAGE_MS)]);

  show();
  const onScreen = app.address.keepHistory(() => send({ type: 'back' }));
  effect(() => onScreen(app.state.value.context.depth));
  tellHappenings(app);
  tellRefusal(app, refusal);
}
