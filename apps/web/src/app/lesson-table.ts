import { RuleError } from '@skiptable/engine';
import type { Update } from '@skiptable/machines';
import type { Lesson } from '../table/table-game.ts';
import type { Controlled } from '../table/use-controls.ts';

/** The real table, offering only the lesson's next move. An illegal move still gets the engine's own reason. */
export function lessonTable(table: Controlled, { steps }: Lesson): Controlled {
  const narrowed = new WeakMap<Update, Update>();
  let strayed: RuleError | null = null;

  function narrow(update: Update): Update {
    const step = steps[update.moves];
    const known = narrowed.get(update) ?? { ...update, legal: update.legal.filter((move) => move === step?.move) };
    narrowed.set(update, known);
    return known;
  }

  return {
    snapshot() {
      const now = table.snapshot();
      return { ...now, update: now.update && narrow(now.update), refusal: strayed ?? now.refusal };
    },
    send(event) {
      const { update } = table.snapshot();
      const astray =
        event.type === 'move' && update?.legal.includes(event.move) && steps[update.moves]?.move !== event.move;
      strayed = astray ? new RuleError('follow-lesson', 'Not the move of the lesson') : null;
      if (!astray) table.send(event);
    },
  };
}
