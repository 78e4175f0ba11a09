import { useEffect } from 'preact/hooks';

/** Has the browser's Back close a dialog that the app's chart knows nothing of. */
export function useBack(close: () => void) {
  useEffect(() => {
    addEventListener('popstate', close);
    return () => removeEventListener('popstate', close);
  }, []);
}
