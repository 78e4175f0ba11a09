import type { TableSnapshot } from '@skiptable/machines';
import { useLayoutEffect, useState } from 'preact/hooks';
import { snapshot } from '../app/session.ts';
import { t } from '../i18n/translate.ts';
import { at } from '../table/geometry.ts';
import type { TableGame } from '../table/table-game.ts';

/** A move and its events, as sentences. */
export function inWords(
  ui: TableGame,
  events: readonly unknown[],
  move: { seat: number; text: string } | null,
  names: readonly string[],
) {
  const said = events.flatMap((event) => ui.announce(event, names) ?? []);
  return move?.text === 'end' ? [t('say.end', { name: at(names, move.seat) }), ...said] : said;
}

/** Tells screen readers each move. It listens to the table itself, since several moves may pass between two renders. */
export function Announcer({ ui, names }: { ui: TableGame; names: readonly string[] }) {
  const [lines, setLines] = useState<readonly { id: number; text: string }[]>([]);

  useLayoutEffect(() => {
    let heard: TableSnapshot['update'] = null;
    function hear({ update }: TableSnapshot) {
      if (!update || update === heard) return;
      // What one person drew is not left in the page for the next.
      const otherEyes = ui.game.hides && update.seat !== heard?.seat;
      const { last, turn, cause, outcome } = update;
      const move = last && { seat: last.seat, text: last.moves.at(-1) ?? '' };
      const said = cause === 'jump' ? [] : inWords(ui, update.events, move, names);
      if (turn !== heard?.turn && !outcome) said.push(t('say.turn', { name: at(names, turn) }));
      heard = update;
      setLines((old) => [
        ...(otherEyes ? [] : old.slice(-19)),
        { id: (old.at(-1)?.id ?? 0) + 1, text: said.join(' ') },
      ]);
    }
    hear(snapshot.get());
    return snapshot.watch(hear);
  }, [ui, names.join()]);

  return (
    <div class="unseen" role="log">
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
