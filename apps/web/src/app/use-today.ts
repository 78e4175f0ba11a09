import { useLayoutEffect, useState } from 'preact/hooks';
import { today } from '../profile/calendar.ts';

const MINUTE_MS = 60_000;

/** Today's date, kept true. It looks each minute: a timer for midnight would miss a sleep, or a change of the clocks. */
export function useToday(visible: boolean): string {
  const [date, setDate] = useState(today);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function look() {
      setDate(today());
      clearTimeout(timer);
      timer = setTimeout(look, MINUTE_MS - (Date.now() % MINUTE_MS));
    }
    const gone = new AbortController();
    addEventListener('focus', look, gone);
    look();
    return () => {
      gone.abort();
      clearTimeout(timer);
    };
  }, [visible]);
  return date;
}
