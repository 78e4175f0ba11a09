import type { GameRecord } from '@skiptable/engine';
import type { Choice, TableEvent } from '@skiptable/machines';
import { online } from '../online/offer.ts';
import { viewing } from '../replay/viewing.ts';
import type { TableGame } from '../table/table-game.ts';
import { resetAutosave } from './autosave.ts';
import { dailyChoice, today } from './daily.ts';
import { afterBreak } from './interruptions.ts';
import { dismissPassing } from './notices.ts';
import { type Save, slot } from './saves.ts';
import { table } from './session.ts';
import { FIRST_SEATS } from './setups.ts';
import { newId, type Sitting, sitting } from './sitting.ts';

/** Leaves the table, a replay, and the online room if it is in one. */
export function goHome() {
  online.get()?.leave();
  table.send({ type: 'quit' });
  viewing.set(null);
}

function sit(why: Sitting, event: TableEvent) {
  afterBreak(() => {
    goHome();
    dismissPassing();
    resetAutosave();
    sitting.set(why);
    table.send(event);
  });
}

export const nextRound = () => afterBreak(() => table.send({ type: 'next' }));

/** `link` is the address's query, when that is what asked for the game. */
export const start = (choice: Choice, link?: string) =>
  sit({ kind: 'free', id: newId(), link }, { type: 'start', choice });

export const resume = ({ id, link, record }: Save) => sit({ kind: 'free', id, link }, { type: 'load', record });

/** Plays on from a game that came as a link or a file. */
export const takeUp = (record: GameRecord) => resume({ format: 1, id: newId(), record });

/** The same table, with a fresh deal. */
export function rematch() {
  const [record, now] = [table.record(), sitting.get()];
  if (!record) return;
  const { game, seats, options, target } = record;
  start({ game, seats, options: { ...options }, target }, now.kind === 'free' ? now.link : undefined);
}

export function startDaily(ui: TableGame) {
  const date = today();
  const save = slot('daily', ui.game.id).load();
  const why = { kind: 'daily', id: `daily/${date}`, date } as const;
  if (save?.date === date) sit(why, { type: 'load', record: save.record, undo: false });
  else sit(why, { type: 'start', choice: dailyChoice(ui, date), undo: false });
}

export function startLesson({ game, lesson }: TableGame) {
  const { position, options } = lesson;
  sit(
    { kind: 'lesson', lesson },
    { type: 'start', choice: { game: game.id, seats: FIRST_SEATS, options, position }, undo: false },
  );
}
