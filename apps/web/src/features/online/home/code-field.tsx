import { type Connection, roomOfCode } from '@skiptable/online';
import { useId, useState } from 'preact/hooks';
import type { App } from '../../../app/app.ts';
import { describe, isRefusal } from '../refusals.ts';

/** A room's code, however it is spaced, or a whole invitation that was pasted in its place. */
export function readCode(typed: string): { room: string } | { code: string } | null {
  const room = /[?&]room=(\w{1,40})/.exec(typed)?.[1];
  if (room) return { room };
  const code = typed.normalize('NFKC').replace(/[\s\p{P}]/gu, '');
  return /^\d{9}$/.test(code) ? { code } : null;
}

export function CodeField({ app, connection }: { app: App; connection: Connection }) {
  const { t, replace, routes } = app;
  const id = useId();
  const [typed, setTyped] = useState('');
  const [asking, setAsking] = useState(false);
  const [trouble, setTrouble] = useState<string | null>(null);

  async function join(event: Event) {
    event.preventDefault();
    const read = readCode(typed);
    setTrouble(read ? null : t('code.bad'));
    if (!read || asking) return;
    setAsking(true);
    try {
      const asked = routes.peek();
      const room = 'room' in read ? read.room : await roomOfCode(connection, read.code);
      // The player may have gone elsewhere while the answer was on its way.
      if (routes.peek() === asked) replace({ name: 'room', room });
    } catch (error) {
      setTrouble(isRefusal(error, 'no-room') ? t('code.wrong') : describe(error, app));
    }
    setAsking(false);
  }

  return (
    <form class="code-field" onSubmit={join}>
      <label for={id}>{t('code.label')}</label>
      <div class="seat-row">
        <input
          id={id}
          inputMode="numeric"
          autocomplete="off"
          placeholder="123 456 789"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" class="button" disabled={asking}>
          {t('code.join')}
        </button>
      </div>
      <p role="alert">{trouble}</p>
    </form>
  );
}
