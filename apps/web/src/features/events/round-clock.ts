import { signal } from '@preact/signals';
import type { EventState } from '@skiptable/online';
import type { App } from '../../app/app.ts';
import { clockText, HOUR } from '../../remote/clock.ts';

/** What a table's heading says of its round's time: whole minutes, which do not keep drawing the eye from the game. */
export function tableNote({ t }: App, shown: () => EventState | undefined) {
  const tick = signal(0);
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    const { deadline, phase } = shown() ?? {};
    const left = deadline && phase === 'playing' ? deadline - Date.now() : 0;
    // Read only so that the heading follows it.
    void tick.value;
    clearTimeout(timer);
    if (left <= 0) return undefined;
    timer = setTimeout(() => tick.value++, (left % 60_000) + 1);
    const time =
      left > 1000 * HOUR ? clockText(t, left / 1000) : t('event.minutes', { count: Math.ceil(left / 60_000) });
    return t('event.left', { time });
  };
}
