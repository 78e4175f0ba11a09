import { useLayoutEffect, useState } from 'preact/hooks';
import { useKit } from './kit.ts';

/** A module that is fetched when it is first `wanted`; `null` until it has come. */
export function useLate<T>(load: () => Promise<T>, wanted = true): T | null {
  const { fetchLate } = useKit();
  const [late, setLate] = useState<T | null>(null);
  useLayoutEffect(() => {
    if (!wanted) return;
    let isCurrent = true;
    void fetchLate(load).then((found) => {
      if (isCurrent) setLate(() => found);
    });
    return () => {
      isCurrent = false;
    };
  }, [load, wanted]);
  return late;
}
