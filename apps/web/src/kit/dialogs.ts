import { computed, signal } from '@preact/signals';

/** These go on speaking to screen readers. The table is told to take no input, and keeps its own log alive. */
const SPARED = '[role=alert], [role=log], .table-holder';

/** The open dialogs. All but the newest, and the rest of the page, are inert. */
export function createDialogs() {
  const open = signal<readonly HTMLElement[]>([]);
  let silenced: HTMLElement[] = [];

  function change(veils: readonly HTMLElement[]) {
    for (const element of silenced) element.inert = false;
    silenced = [];
    for (let inner = veils.at(-1); inner && inner !== document.body; inner = inner.parentElement ?? undefined) {
      for (const other of inner.parentElement?.children ?? []) {
        if (other === inner || !(other instanceof HTMLElement) || other.matches(SPARED)) continue;
        other.inert = true;
        silenced.push(other);
      }
    }
    open.value = veils;
  }

  return {
    anyOpen: computed(() => open.value.length > 0),
    /** Returns what to call when it closes. */
    add(veil: HTMLElement) {
      change([...open.peek(), veil]);
      return () => change(open.peek().filter((other) => other !== veil));
    },
  };
}

export type Dialogs = ReturnType<typeof createDialogs>;
