import type { RoomInfo } from '@skiptable/online';
import { useEffect, useState } from 'preact/hooks';
import type { Translate } from '../i18n/translate.ts';

export const [HOUR, DAY] = [3600, 86_400];

/** A room's time for a move as it is asked for: `null` in a live room with no clock. */
export const turnSecondsIn = ({ turnSeconds, slow }: RoomInfo) => (turnSeconds > 0 || slow ? turnSeconds : null);

export const minutesAndSeconds = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export function clockText(t: Translate, count: number): string {
  if (count >= 2 * DAY) return t('online.days', { count: Math.round(count / DAY) });
  if (count > HOUR) return t('online.hours', { count: Math.round(count / HOUR) });
  return count > 60 ? minutesAndSeconds(count) : t('online.seconds', { count });
}

/**
 * Counts down to a deadline, and is `null` after it. It stands at `most` until the wait itself begins, since the
 * deadline also allows for watching the moves before and for reconnecting.
 */
export function useSecondsLeft(deadline: number | null, most: number): number | null {
  const [, tick] = useState({});
  const left = deadline === null ? 0 : deadline - Date.now();
  useEffect(() => {
    if (left <= 0) return;
    const step = left > 1000 * HOUR ? 60_000 : 1000;
    const timer = setTimeout(() => tick({}), Math.max(left % step, left - most * 1000) + 1);
    return () => clearTimeout(timer);
  });
  return left > 0 ? Math.min(most, Math.ceil(left / 1000)) : null;
}
