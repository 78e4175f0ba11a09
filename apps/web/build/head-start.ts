import { minifySync, type Plugin, type Rolldown } from 'vite';
import { LANGUAGES } from '../src/i18n/languages.ts';
import { messageModule } from './messages.ts';

/** Scripts, each by its name in `assets/`. */
interface Scripts {
  /** By a language's tag without its region: the messages of the first screen, and then those of an ordinary game. */
  readonly messages: Readonly<Record<string, readonly [start: string[], game: string[]]>>;
  readonly app: string[];
  readonly covers: string[];
  readonly game: string[];
  readonly phaser: string[];
}

/** Runs in the page, as soon as it is read. */
async function fetchEarly({ messages, app, covers, game, phaser }: Scripts) {
  const fetchOne = (name: string) =>
    new Promise((onload) => {
      const link = { rel: 'modulepreload', href: `./assets/${name}.js`, onload };
      document.head.append(Object.assign(document.createElement('link'), link));
    });
  const fetchAll = (names: string[] = []) => Promise.all(names.map(fetchOne));

  // A guess, since the player may have chosen another. But then they have been here before, and have its files.
  const language =
    [new URLSearchParams(location.search).get('lang') ?? '', ...navigator.languages]
      .map((tag) => tag.toLowerCase().replace(/[-_].*/, ''))
      .find((tag) => Object.hasOwn(messages, tag)) ?? 'en';
  // An offline copy may lack the language that was guessed. A sandboxed frame has none, and throws if it is asked.
  const own = origin !== 'null' && navigator.serviceWorker?.controller ? undefined : messages[language];
  void fetchAll(own?.[0]);
  // A page's first use of each part of `Intl` is slow, and the processor has nothing else to do yet.
  setTimeout(() => [new Intl.NumberFormat(language), new Intl.PluralRules(language)]);
  // The home screen's covers can come while the app starts.
  if (!/[?&](game|room|puzzle)=|#g=/.test(location.href)) return fetchAll(app).then(() => fetchAll(covers));

  setTimeout(() => new Intl.ListFormat(language));
  void fetchAll([...game, ...(own?.[1] ?? [])]);
  // Fetched at once, Phaser would hold up the rest, which can start while Phaser is still on its way.
  await fetchAll(app);
  void fetchAll(phaser);
}

const chunksOf = (bundle: Rolldown.OutputBundle) => Object.values(bundle).filter((file) => file.type === 'chunk');

function chunkCalled(name: string, bundle: Rolldown.OutputBundle) {
  const chunk = chunksOf(bundle).find((candidate) => candidate.name === name);
  if (!chunk) throw new Error(`The build has no chunk called ${name}`);
  return chunk;
}

function scriptsOf(bundle: Rolldown.OutputBundle): Scripts {
  const nameOf = (file: string) => file.replace(/^assets\/|\.js$/g, '');
  const inPage = chunkCalled('index', bundle).imports;

  function withImports(name: string) {
    const files = new Set([chunkCalled(name, bundle).fileName]);
    // A set's loop also visits what is added to it.
    for (const file of files) {
      const imports = chunksOf(bundle).find(({ fileName }) => fileName === file)?.imports ?? [];
      for (const imported of imports) if (!inPage.includes(imported)) files.add(imported);
    }
    return [...files].map(nameOf);
  }

  const messagesIn = (language: string, ...names: string[]) =>
    chunksOf(bundle)
      .filter(({ facadeModuleId }) => names.some((name) => facadeModuleId === messageModule(language, name)))
      .map(({ fileName }) => nameOf(fileName));

  const messages = LANGUAGES.map((language) => [
    new Intl.Locale(language).language,
    [messagesIn(language, 'start'), messagesIn(language, 'play', 'free-play')],
  ]);
  return {
    messages: Object.fromEntries(messages),
    app: withImports('app'),
    covers: withImports('paint-cover'),
    game: withImports('free-play'),
    phaser: withImports('stage'),
  };
}

/**
 * Uses the time in which the app is on its way. A small script fetches the player's language beside it, and the table too
 * where the address asks for a game. It is a file, since the documented Content-Security-Policy allows no inline script.
 * The chunk `base` is smaller than the app and so comes sooner, and is run as soon as it is there.
 */
export function headStart(): Plugin {
  let [script, base] = ['', ''];
  return {
    name: 'head-start',
    apply: 'build',
    generateBundle(_, bundle) {
      const source = minifySync('head-start.js', `(${fetchEarly})(${JSON.stringify(scriptsOf(bundle))})`).code;
      script = this.getFileName(this.emitFile({ type: 'asset', name: 'head-start.js', source }));
      base = chunkCalled('base', bundle).fileName;
    },
    transformIndexHtml: () => [
      { tag: 'script', attrs: { async: true, src: `./${script}` }, injectTo: 'head' },
      { tag: 'script', attrs: { async: true, type: 'module', crossorigin: true, src: `./${base}` }, injectTo: 'head' },
    ],
  };
}
