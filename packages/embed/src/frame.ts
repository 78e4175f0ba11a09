import { type Command, envelope, type Notice, readNotice } from './protocol.ts';

export type LoadError = Extract<Notice, { type: 'error' }>;

/** How long the game may take to answer once its page has loaded, and how long that page may take. */
const ANSWER_MS = 3000;
const LOAD_MS = 15_000;

function likelyCause(url: URL, sandbox: readonly string[] | undefined): LoadError {
  const site = url.origin + url.pathname;
  const blame = (parameter: string, cause: string): LoadError => ({
    type: 'error',
    code: 'no-answer',
    parameter,
    message: `No game answers at ${site}. ${cause}`,
  });
  if (sandbox && !sandbox.includes('allow-scripts')) return blame('sandbox', 'The sandbox needs allow-scripts.');
  if (sandbox && !sandbox.includes('allow-same-origin')) {
    return blame('sandbox', 'In this sandbox it needs the CORS header Access-Control-Allow-Origin: *. Check src too.');
  }
  if (location.protocol === 'https:' && url.protocol === 'http:') return blame('src', 'This page needs an https src.');
  return blame('src', 'src must be the folder of the built site, and its server must let it be framed.');
}

/** The page of the folder that an address names, if it names one. */
function indexOf(url: URL): URL | null {
  if (/\.\w+$/.test(url.pathname)) return null;
  return Object.assign(new URL(url), { pathname: url.pathname.replace(/\/?$/, '/index.html') });
}

interface Listeners {
  onNotice(notice: Notice): void;
  /** No game has answered in time. One may yet. */
  onSilence(trouble: LoadError): void;
}

/** Puts the game's page in a frame, and talks to it. */
export function openFrame(root: ShadowRoot, url: URL, sandbox: string[] | undefined, listeners: Listeners) {
  /** A sandboxed frame has no origin, which is written `null`. */
  const origin = !sandbox || sandbox.includes('allow-same-origin') ? url.origin : 'null';
  const frame = Object.assign(document.createElement('iframe'), {
    src: url.href,
    allow: 'autoplay; clipboard-write; screen-wake-lock',
  });
  const [closed, answered] = [new AbortController(), new AbortController()];
  /** Vite's dev server, for one, answers for a folder with the host's own page. */
  let second = indexOf(url);
  let timer = setTimeout(giveUp, LOAD_MS);

  function giveUp() {
    listeners.onSilence(likelyCause(url, sandbox));
  }

  function waitFor(then: () => void, ms: number) {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  }

  function tryIndex() {
    // Taken out and put back, so that the host's history gets no entry.
    frame.remove();
    frame.src = String(second);
    second = null;
    root.append(frame);
    waitFor(giveUp, LOAD_MS);
  }

  function onLoad() {
    const isAnotherPage = frame.contentDocument?.querySelector('meta[name=skip-table]') === null;
    if (second) waitFor(tryIndex, isAnotherPage ? 0 : ANSWER_MS);
    else waitFor(giveUp, ANSWER_MS);
  }

  function onMessage(event: MessageEvent) {
    const notice =
      event.source && event.source === frame.contentWindow && event.origin === origin && readNotice(event.data);
    if (!notice) return;
    answered.abort();
    clearTimeout(timer);
    frame.style.opacity = '';
    listeners.onNotice(notice);
  }

  if (sandbox) frame.setAttribute('sandbox', sandbox.join(' '));
  // What is not the game is never shown.
  frame.style.opacity = '0';
  frame.addEventListener('load', onLoad, answered);
  addEventListener('message', onMessage, closed);
  root.append(frame);

  return {
    setTitle: (title: string) => frame.setAttribute('title', title),
    post: (command: Command) => frame.contentWindow?.postMessage(envelope(command), origin === 'null' ? '*' : origin),
    close() {
      closed.abort();
      clearTimeout(timer);
      frame.remove();
    },
  };
}

export type Frame = ReturnType<typeof openFrame>;
