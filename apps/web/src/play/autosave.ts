import { type GameRecord, replay } from '@skiptable/engine';
import type { Table, TableEvent, Update } from '@skiptable/machines';
import type { App } from '../app/app.ts';
import type { Carried } from '../app/routes.ts';
import { appGame } from '../games/registry.ts';
import { goesOnFrom, isBegun, type Save } from '../profile/saves.ts';

/** Where a match is kept. */
export interface Saves {
  unfinished(): readonly Save[];
  last(): Save | null;
  put(save: Save, wanted: boolean): void;
  finish(save: Save): void;
}

/**
 * Saves one match after every change. Until it is `wanted`, or a person moves in it, it takes no begun match's place.
 * If another tab takes it further, this one leaves, so that neither writes over the other's moves.
 */
export function createAutosave(
  { profile, notices, t, goHome }: Pick<App, 'profile' | 'notices' | 't' | 'goHome'>,
  game: string,
  label: Omit<Save, 'format' | 'record'>,
  { wanted = true, saves = profile.of(game).saves }: { wanted?: boolean; saves?: Saves } = {},
) {
  const stored = () => [...saves.unfinished(), saves.last()].find((other) => other?.id === label.id)?.record;
  const storedText = () => JSON.stringify(stored());
  /** What was stored of this match when this tab last saved it. */
  let mine: string | undefined;

  function leave(why: 'otherTab' | 'gone') {
    goHome();
    notices.addTemporary(() => t(`notice.${why}`));
  }

  function yieldIfOvertaken(): boolean {
    const now = mine && storedText();
    if (!now || now === mine) return false;
    leave('otherTab');
    return true;
  }

  /** What the store refused lives on in the route. Otherwise the store knows best, since any tab may have played on. */
  function latest({ record, saved }: Carried) {
    const own = stored();
    return record && (!own || (!saved && goesOnFrom({ record }, { record: own }))) ? record : own;
  }

  /** It was in play and in the store, so only its end or the player can have taken it out. */
  function isGone({ record, saved }: Carried) {
    const rules = appGame(game).game;
    return record && saved && !stored() && isBegun(rules, record) && !replay(rules, record).standing.outcome;
  }

  return {
    /** Puts the match on the table as it stands, or else a new `deal`. Returns what to call when the player leaves. */
    start(table: Table, route: Carried, deal: TableEvent | undefined, undo = true) {
      const record = latest(route);
      if (isGone(route)) leave('gone');
      else if (record) table.send({ type: 'load', record, undo });
      else if (deal) table.send(deal);
      return profile.storage.foreignChanges.subscribe(yieldIfOvertaken);
    },
    /** What the match's route is to hold. */
    carry: (record: GameRecord) => ({ record, saved: mine !== undefined && !profile.storage.hasUnsaved() }),
    save(record: GameRecord, { cause, last, standing }: Update) {
      const isPerson = (seat: number) => record.seats[seat]?.kind === 'human';
      if (!record.seats.some((_, seat) => isPerson(seat)) || yieldIfOvertaken()) return;
      wanted ||= cause === 'move' && last !== null && isPerson(last.seat);
      const save = { format: 1, ...label, record } as const;
      if (standing.outcome) saves.finish(save);
      else saves.put(save, wanted);
      mine = storedText();
    },
  };
}
