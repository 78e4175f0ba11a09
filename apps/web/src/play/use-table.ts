import { type Drawing, type MountedTable, mountTable, preloadTable, type TableSettings } from '@skiptable/table';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useApp } from '../app/app.ts';
import { tableWords } from '../i18n/table-words.ts';
import { tableTheme } from './theme.ts';

/** Mounts a table in the element that gets `holder`, with the player's settings. It is `null` until then. */
export function useTable(drawing: Drawing, own: TableSettings) {
  const { lazyLoad, notices, dialogs, locale, profile, sound, presses, font } = useApp();
  const holder = useRef<HTMLDivElement>(null);
  const [table, setTable] = useState<MountedTable | null>(null);
  const { language, messages } = locale.value;
  const chosen = profile.settings.now.value;
  const words = useMemo(() => tableWords(drawing, messages), [drawing, messages]);
  const theme = useMemo(() => ({ ...tableTheme(chosen), font: font.value }), [chosen.theme, chosen.back, font.value]);
  const { taps, print } = chosen;
  const settings = { taps, print, ...own, words, language, pace: profile.settings.pace.value };

  useLayoutEffect(() => {
    const gone = new AbortController();
    let forgetDialog = () => {};
    function onDialog(close: (() => void) | null) {
      forgetDialog();
      if (close) forgetDialog = dialogs.closeAtBack(close);
    }
    async function mount() {
      await lazyLoad(preloadTable);
      if (gone.signal.aborted || !holder.current) return;
      const mounted = await mountTable(holder.current, {
        drawing,
        theme,
        onDialog,
        presses,
        print: chosen.print,
        onCue: sound.play,
        autofocus: true,
      });
      if (gone.signal.aborted) return mounted.destroy();
      gone.signal.addEventListener('abort', mounted.destroy);
      gone.signal.addEventListener(
        'abort',
        dialogs.anyOpen.subscribe((covered) => mounted.set({ covered })),
      );
      setTable(mounted);
    }
    mount().catch(notices.addFault);
    return () => {
      gone.abort();
      forgetDialog();
      setTable(null);
    };
  }, [drawing]);

  // Apart from the rest, since the table has the browser work out a theme's colours each time.
  useLayoutEffect(() => table?.set({ theme }), [table, theme]);
  useLayoutEffect(() => table?.set(settings));

  return { holder, table };
}
