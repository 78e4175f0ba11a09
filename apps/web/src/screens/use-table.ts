import type { Drawing, MountedTable, TableSettings } from '@skiptable/table';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useTheme } from '../kit/use-theme.ts';
import { useApp } from './app.ts';
import { loadTable } from './load-table.ts';

/** Mounts a table in the element that gets `holder`, in the app's language, pace and sound. It is `null` until then. */
export function useTable(drawing: Drawing, own: TableSettings) {
  const { fetchLate, notices, dialogs, locale, profile, sound } = useApp();
  const holder = useRef<HTMLDivElement>(null);
  const [table, setTable] = useState<MountedTable | null>(null);
  const { language, catalogue: words } = locale.value;
  const theme = useTheme(profile.settings.now.value);
  const settings = { ...own, theme, words, language, pace: profile.settings.pace.value };

  useLayoutEffect(() => {
    const gone = new AbortController();
    async function mount() {
      const mountTable = await fetchLate(loadTable);
      if (gone.signal.aborted || !holder.current) return;
      const mounted = await mountTable(holder.current, { drawing, theme, onCue: sound.play, autofocus: true });
      if (gone.signal.aborted) return mounted.destroy();
      gone.signal.addEventListener('abort', mounted.destroy);
      gone.signal.addEventListener(
        'abort',
        dialogs.anyOpen.subscribe((covered) => mounted.set({ covered })),
      );
      setTable(mounted);
    }
    mount().catch(notices.addFault);
    return () => gone.abort();
  }, [drawing]);

  useLayoutEffect(() => table?.set(settings));

  return { holder, table };
}
