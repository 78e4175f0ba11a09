import type { Plugin, Rolldown } from 'vite';

/** The chunks that play an ordinary game, and then the one with Phaser. */
const TABLE = ['free-play', 'stage'];

/**
 * Runs in the page, as soon as it is read. Each batch waits for the one before: Phaser, fetched at once, would hold up
 * the app, which can start while Phaser is still on its way.
 */
async function fetchEarly(batches: readonly string[][]) {
  // A page's first use of each part of `Intl` is slow, and the processor has nothing else to do yet.
  setTimeout(() => new Intl.NumberFormat(Intl.NumberFormat.supportedLocalesOf('en')));
  if (!/[?&](game|room|puzzle)=|#g=/.test(location.href)) return;
  setTimeout(() => new Intl.ListFormat('en'));
  const fetchOne = (href: string) =>
    new Promise((onload) =>
      document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href, onload })),
    );
  for (const batch of batches) await Promise.all(batch.map(fetchOne));
}

/** Each chunk with what it imports, but for what the page fetches itself. */
function filesOf(bundle: Rolldown.OutputBundle): string[][] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const own = chunks.flatMap(({ isEntry, imports }) => (isEntry ? imports : []));
  return TABLE.map((name) => {
    const chunk = chunks.find((candidate) => candidate.name === name);
    if (!chunk) throw new Error(`The build has no chunk called ${name}`);
    return [chunk.fileName, ...chunk.imports].filter((file) => !own.includes(file)).map((file) => `./${file}`);
  });
}

/**
 * A link to a game needs the table at once, and the home screen does not. So a small script fetches it beside the app,
 * where the address asks for a game. It is a file, since the documented Content-Security-Policy allows no inline script.
 */
export function headStart(): Plugin {
  let script = '';
  return {
    name: 'head-start',
    apply: 'build',
    generateBundle(_, bundle) {
      const source = `(${fetchEarly})(${JSON.stringify(filesOf(bundle))})`;
      script = this.getFileName(this.emitFile({ type: 'asset', name: 'head-start.js', source }));
    },
    transformIndexHtml: () => [{ tag: 'script', attrs: { async: true, src: `./${script}` }, injectTo: 'head' }],
  };
}
