import { type Command, envelope, type Notice, readNotice, type StartOptions } from './protocol.ts';

/** The events of `<skip-table>`. Each one's `detail` is the game's message. */
export type SkipTableEventMap = { [Each in Notice as Each['type']]: CustomEvent<Each> };

/** The `<skip-table>` element. A method that is called before `ready` waits for it. */
export interface SkipTableElement extends HTMLElement {
  /** Starts a new game. Options that are left out are as the attributes say, except that the deal is fresh. */
  start(options?: StartOptions): Promise<void>;
  /** Opens the pause menu. */
  pause(): Promise<void>;
  /** Closes the pause menu. */
  resume(): Promise<void>;
  /** Silences the game, or with `false` leaves the sound to the player's setting again. */
  mute(muted?: boolean): Promise<void>;
  addEventListener<Type extends keyof SkipTableEventMap>(
    type: Type,
    listener: (event: SkipTableEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof SkipTableEventMap>(
    type: Type,
    listener: (event: SkipTableEventMap[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'skip-table': SkipTableElement;
  }
}

/** The names of the games' own options. The build reads them from the engine. */
declare const OWN_OPTIONS: readonly string[];

// It fills a box that has a height. In one that has none, the ratio gives it one.
const STYLE = `:host{display:block;position:relative;width:100%;height:100%;aspect-ratio:16/10;background:#0a2b40}
:host([hidden]){display:none}
@media (max-width:600px){:host{aspect-ratio:9/16}}
iframe{position:absolute;width:100%;height:100%;border:0}`;

/** Defines `<skip-table>`, once, where there is a DOM. `home` is the site for an element with no `src`. */
export function define(home?: string) {
  if (typeof customElements === 'undefined' || customElements.get('skip-table')) return;
  const parameters = ['game', 'seats', 'seed', 'first', ...OWN_OPTIONS, 'target', 'lang', 'speed', 'room'];
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);

  class SkipTable extends HTMLElement {
    static observedAttributes = ['src', 'sandbox', 'title', ...parameters];

    readonly #root = this.attachShadow({ mode: 'open' });
    #frame: HTMLIFrameElement | null = null;
    /** What the frame was made from. */
    #made = '';
    /** The origin that the frame's messages must have. A sandboxed one has none, which is written `null`. */
    #origin = '';
    #ready = false;
    #muted = false;
    #waiting: (() => void)[] = [];

    connectedCallback() {
      this.#root.adoptedStyleSheets = [sheet];
      addEventListener('message', this.#hear);
      this.attributeChangedCallback();
    }

    disconnectedCallback() {
      removeEventListener('message', this.#hear);
      this.#unload();
    }

    attributeChangedCallback() {
      // A script that sets several attributes causes one load, and may add its listeners first.
      queueMicrotask(() => this.isConnected && this.#load());
    }

    start(options: StartOptions = {}) {
      const given = Object.entries(options).filter(([, value]) => value !== undefined);
      return this.#send({ type: 'start', options: Object.fromEntries(given) });
    }

    pause() {
      return this.#send({ type: 'pause' });
    }

    resume() {
      return this.#send({ type: 'resume' });
    }

    mute(muted = true) {
      this.#muted = muted;
      return this.#send({ type: 'mute', muted });
    }

    #unload() {
      this.#frame?.remove();
      this.#frame = null;
      this.#made = '';
      this.#ready = false;
    }

    #load() {
      const src = this.getAttribute('src') ?? home ?? '';
      const url = src && URL.canParse(src, document.baseURI) ? new URL(src, document.baseURI) : null;
      if (!url || !/^https?:$/.test(url.protocol)) {
        if (this.#made === `bad ${src}`) return;
        this.#unload();
        this.#made = `bad ${src}`;
        return this.#tell({
          type: 'error',
          code: 'bad-parameter',
          parameter: 'src',
          message: 'src must be the address of the game',
        });
      }
      for (const name of parameters) {
        const value = this.getAttribute(name);
        if (value !== null) url.searchParams.set(name, value);
      }
      url.searchParams.set('origin', origin);
      const sandbox = this.getAttribute('sandbox');
      if (this.#made !== `${url} ${sandbox}`) {
        this.#unload();
        this.#made = `${url} ${sandbox}`;
        this.#origin = sandbox === null || sandbox.includes('allow-same-origin') ? url.origin : 'null';
        this.#frame = Object.assign(document.createElement('iframe'), {
          src: url.href,
          allow: 'autoplay; clipboard-write',
        });
        if (sandbox !== null) this.#frame.setAttribute('sandbox', sandbox);
        this.#root.append(this.#frame);
      }
      this.#frame?.setAttribute('title', this.title || 'Skip Table');
    }

    readonly #hear = ({ source, origin, data }: MessageEvent) => {
      const notice = source && source === this.#frame?.contentWindow && origin === this.#origin && readNotice(data);
      if (!notice) return;
      if (notice.type === 'ready') {
        this.#ready = true;
        // A frame that has loaded again has forgotten.
        if (this.#muted) void this.mute();
        for (const send of this.#waiting.splice(0)) send();
      }
      this.#tell(notice);
    };

    #tell(detail: Notice) {
      // An `error` that bubbled would reach `window.onerror`, as if the page's own script had failed.
      this.dispatchEvent(new CustomEvent(detail.type, { detail, bubbles: detail.type !== 'error' }));
    }

    #send(command: Command) {
      return new Promise<void>((resolve) => {
        const send = () => {
          this.#frame?.contentWindow?.postMessage(envelope(command), this.#origin === 'null' ? '*' : this.#origin);
          resolve();
        };
        // After any load that a change of attributes has just asked for.
        queueMicrotask(() => (this.#ready ? send() : this.#waiting.push(send)));
      });
    }
  }

  customElements.define('skip-table', SkipTable);
}
