import { type GameRecord, replay } from '@skiptable/engine';
import type { Table, TableEvent, Update } from '@skiptable/machines';
import type { App } from '../app/app.ts';
import type { Carried } from '../app/routes.ts';
import type { Finish } from '../app/session.ts';
import { appGame } from '../games/registry.ts';
import type { Label, Save } from '../profile/saves.ts';
import { goesOnFrom, isSameLog } from '../profile/versions.ts';
import { keepResult } from './results.ts';

/** Saves one match after every change. If another tab takes it further, this one leaves. */
export function createAutosave(app: App, game: string, label: Label) {
  const { profile, notices, t, goHome } = app;
  const { saves } = profile.of(game);
  /** The stored version that is on this table. */
  let mine: Save | undefined;
  let isFinished = false;

  function leave() {
    const why = saves.isOver(label) ? 'gone' : 'otherTab';
    goHome();
    notices.addTemporary(() => t(`notice.${why}`));
  }

  function yieldIfOvertaken(): boolean {
    const [own, now] = [mine?.version, saves.versionsOf(label)];
    const isStored = now.length > 0 || saves.isOver(label);
    const isOvertaken = own && isStored && !now.some(({ version }) => isSameLog(version, own));
    if (isFinished || !isOvertaken) return false;
    leave();
    return true;
  }

  /** The store knows best, since any tab may have played on. Only what it refused lives on in the route. */
  function resume({ record, saved }: Carried) {
    const all = saves.versionsOf(label);
    const isAhead = (save: Save) => record && goesOnFrom(record, save.record);
    const isBehind = (save: Save) => record && goesOnFrom(save.record, record);
    mine = all.find((save) => isAhead(save) && isBehind(save)) ?? all.find(isBehind) ?? all.find(isAhead) ?? all[0];
    return !mine || (!saved && isAhead(mine)) ? record : mine.record;
  }

  return {
    /** Puts the match on the table as it stands, or else a new `deal`. Returns what to call when the player leaves. */
    start(table: Table, route: Carried, deal: TableEvent | undefined, undo = true) {
      // A reload on the score screen, which another version of the match must not take the place of.
      const isScore = route.record && replay(appGame(game).game, route.record).standing.outcome;
      const record = isScore ? route.record : resume(route);
      if (saves.isOver(label) && !isScore) leave();
      else if (record) table.send({ type: 'load', record, undo });
      else if (deal) table.send(deal);
      return profile.storage.foreignChanges.subscribe(yieldIfOvertaken);
    },
    /** What the match's route is to hold. */
    carry: (record: GameRecord) => ({ record, saved: mine !== undefined && !profile.storage.hasUnsaved() }),
    save(record: GameRecord, { cause, last, standing }: Update) {
      const isPerson = (seat: number) => record.seats[seat]?.kind === 'human';
      saves.refresh(label);
      if (!record.seats.some((_, seat) => isPerson(seat)) || yieldIfOvertaken()) return;
      isFinished = standing.outcome !== null;
      const kept = label.kept || mine?.label.kept || (cause === 'move' && last !== null && isPerson(last.seat));
      if (!isFinished) mine = saves.put({ ...label, kept: kept || undefined }, record, mine);
    },
    /** A match with a `handicap` says nothing of the player's strength. */
    finish(finish: Finish, handicap = false) {
      if (!finish.record.seats.some(({ kind }) => kind === 'human')) return;
      keepResult(app, finish, label, handicap);
      saves.end(label, mine);
    },
  };
}
