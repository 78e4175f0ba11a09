import type { Plugin, Rolldown } from 'vite';

/** The chunks that draw the table. */
const TABLE = ['table-code', 'stage'];

/** Runs in the page, as soon as it is read. */
function fetchEarly(files: readonly string[]) {
  if (!/[?&](game|room)=|#g=/.test(location.href)) return;
  for (const href of files)
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
}

function filesOf(bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const files = TABLE.flatMap((name) => {
    const chunk = chunks.find((candidate) => candidate.name === name);
    if (!chunk) throw new Error(`The build has no chunk called ${name}`);
    return [chunk.fileName, ...chunk.imports];
  });
  return [...new Set(files)].map((file) => `./${file}`);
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
