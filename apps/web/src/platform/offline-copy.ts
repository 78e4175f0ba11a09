import type { OfflineCopy } from './platform.ts';

/** Where the worker is refused or the network is down, the game is the same but for its offline copy. */
const ignore = () => {};

/** The page's side of `service-worker/worker.ts`. */
export function keepOfflineCopy(onOtherRelease: (release: string) => void): OfflineCopy | undefined {
  const release = document.querySelector('meta[name=skip-table-release]')?.getAttribute('content');
  const workers = release ? navigator.serviceWorker : undefined;
  if (!workers) return undefined;
  const compare = () => workers.controller?.postMessage({ release });
  workers.addEventListener('controllerchange', compare);
  workers.addEventListener('message', ({ data }) => {
    if (data?.release && data.release !== release) onOtherRelease(data.release);
  });
  workers.startMessages();
  compare();
  return {
    keep: (language) => void workers.register(`./sw.js?lang=${language}`).catch(ignore),
    lookForRelease() {
      compare();
      workers.ready.then((registration) => registration.update()).catch(ignore);
    },
  };
}
