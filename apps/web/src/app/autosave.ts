import type { GameRecord } from '@skiptable/engine';
import type { Update } from '@skiptable/machines';
import { countDaily } from './daily.ts';
import { type Save, slot } from './saves.ts';
import { type Sitting, sitting } from './sitting.ts';
import { countMatch } from './statistics.ts';

type Kept = Extract<Sitting, { kind: 'free' | 'daily' }>;

const isKept = (now: Sitting): now is Kept => now.kind === 'free' || now.kind === 'daily';
const slotOf = ({ kind }: Kept, game: string) => slot(kind === 'daily' ? 'daily' : 'save', game);

/** The match that this tab saved last, and what it wrote. */
let mine: { id: string; text: string } | null = null;
/** The match in which a person at this tab has moved. */
let begun: Sitting | null = null;

/** Whether another tab has taken this match further since this one saved it. */
export function overtaken(game: string): boolean {
  const now = sitting.get();
  if (!isKept(now) || mine?.id !== now.id) return false;
  const latest = [slotOf(now, game).load(), slot('last', game).load()].find((save) => save?.id === now.id);
  return !!latest && JSON.stringify(latest.record) !== mine.text;
}

/** Forgets what this tab saved, as a match is taken up afresh. */
export function resetAutosave() {
  mine = null;
}

export function autosave(record: GameRecord, { last, standing }: Update) {
  const now = sitting.get();
  if (!isKept(now) || !record.seats.some(({ kind }) => kind === 'human')) return;
  if (last && record.seats[last.seat]?.kind === 'human') begun = now;
  const place = slotOf(now, record.game);
  const there = place.load();
  const save: Save = {
    format: 1,
    id: now.id,
    ...(now.kind === 'daily' ? { date: now.date } : { link: now.link }),
    record,
  };

  if (standing.outcome) {
    countMatch(now.id, record, standing.outcome, standing.rounds);
    if (now.kind === 'daily') countDaily(record.game, now.date, standing.outcome);
    slot('last', record.game).save(save);
    if (there?.id === now.id) place.save(null);
  } else {
    // A game that was only opened does not push out one that was being played.
    const precious = there && there.id !== now.id && there.record.rounds.some(({ moves }) => moves.length > 0);
    if (precious && begun !== now && now.kind === 'free') return;
    place.save(save);
  }
  mine = { id: now.id, text: JSON.stringify(record) };
}
