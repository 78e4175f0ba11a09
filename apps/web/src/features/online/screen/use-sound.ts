import { useEffect, useState } from 'preact/hooks';
import type { App } from '../../../app/app.ts';
import { wait } from '../../../ui/wait.ts';

/** A browser that does not allow sound leaves the request unanswered. */
const ANSWER_MS = 1500;

/**
 * A shared screen may be reloaded with nobody at its keys. Some browsers allow sound all the same, so this asks. It is
 * `false` once it is known that this one needs a press.
 */
export function useSound({ sound }: App): boolean {
  const [isAllowed, setAllowed] = useState(true);
  useEffect(() => {
    if (navigator.userActivation?.hasBeenActive || typeof AudioContext === 'undefined') return;
    const [trial, done] = [new AudioContext(), new AbortController()];
    for (const type of ['pointerup', 'keydown']) addEventListener(type, () => setAllowed(true), done);
    void Promise.race([trial.resume().catch(() => {}), wait(ANSWER_MS, done.signal)]).then(() => {
      if (trial.state === 'running') sound.open();
      else setAllowed(navigator.userActivation?.hasBeenActive === true);
      return trial.close();
    });
    return () => done.abort();
  }, []);
  return isAllowed;
}
