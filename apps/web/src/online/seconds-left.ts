import { useEffect, useState } from 'preact/hooks';

/** Counts down the last seconds before a deadline, and is `null` before them and after. */
export function useSecondsLeft(deadline: number | null, last: number): number | null {
  const [, tick] = useState({});
  const left = deadline === null ? 0 : deadline - Date.now();
  useEffect(() => {
    if (left <= 0) return;
    const timer = setTimeout(() => tick({}), Math.max(left % 1000, left - last * 1000) + 1);
    return () => clearTimeout(timer);
  });
  return left > 0 && left <= last * 1000 ? Math.ceil(left / 1000) : null;
}
