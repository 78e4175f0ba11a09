import { computed, signal } from '@preact/signals';

/** These go on speaking to screen readers. The table is told to take no input, and keeps its own log alive. */
const SPARED = '[role=alert], [role=log], .table-holder';

/** The open dialogs. All but the newest, and the rest of the page, are inert. */
export function createDialogs() {
  const open = signal<readonly HTMLElement[]>([]);
  const closable = signal<readonly { close(): void }[]>([]);
  let silenced: HTMLElement[] = [];

  function change(backdrops: readonly HTMLElement[]) {
    for (const element of silenced) element.inert = false;
    silenced = [];
    for (let inner = backdrops.at(-1); inner && inner !== document.body; inner = inner.parentElement ?? undefined) {
      for (const other of inner.parentElement?.children ?? []) {
        if (other === inner || !(other instanceof HTMLElement) || other.matches(SPARED)) continue;
        other.inert = true;
        silenced.push(other);
      }
    }
    open.value = backdrops;
  }

  return {
    anyOpen: computed(() => open.value.length > 0),
    /** Those that Back closes, oldest first. */
    closable: computed(() => closable.value),
    /** Returns what to call when it has closed. */
    closeAtBack(close: () => void) {
      const own = { close };
      closable.value = [...closable.peek(), own];
      return () => {
        closable.value = closable.peek().filter((other) => other !== own);
      };
    },
    /** Returns what to call when it closes. */
    add(backdrop: HTMLElement) {
      change([...open.peek(), backdrop]);
      return () => change(open.peek().filter((other) => other !== backdrop));
    },
  };
}

export type Dialogs = ReturnType<typeof createDialogs>;
