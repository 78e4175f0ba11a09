/** How long a warning may hide a line of advice. */
const BRIEF_MS = 2500;

/** Holds the text that says why a move was refused. `onExpiry` is called when a brief one has gone by itself. */
export function createWarning(onExpiry: () => void) {
  let text: string | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function clear() {
    clearTimeout(timer);
    text = null;
  }

  function expire() {
    clear();
    onExpiry();
  }

  return {
    text: () => text,
    clear,
    set(next: string, { brief }: { brief: boolean }) {
      clear();
      if (!next) return;
      text = next;
      if (brief) timer = setTimeout(expire, BRIEF_MS);
    },
  };
}
