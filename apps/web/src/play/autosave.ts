import type { GameRecord } from '@skiptable/engine';
import type { Update } from '@skiptable/machines';
import type { App } from '../app/app.ts';
import type { Save } from '../profile/saves.ts';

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

  function yieldIfOvertaken(): boolean {
    const now = mine && storedText();
    if (!now || now === mine) return false;
    goHome();
    notices.addTemporary(() => t('notice.otherTab'));
    return true;
  }

  return {
    /** The match as it was last saved, by any tab. */
    stored,
    /** Returns the way to stop. */
    watch: () => profile.storage.foreignChanges.subscribe(yieldIfOvertaken),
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
