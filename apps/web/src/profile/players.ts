import { computed, signal } from '@preact/signals';
import { OWN_FACES, type OwnFace } from '../ui/faces/faces.ts';
import { DEVICE, FIRST_PLAYER, newId } from './ids.ts';
import { createPreferences } from './preferences.ts';
import { settingsIn } from './settings.ts';
import { entry } from './store/entries.ts';
import { timeAfter } from './store/joins.ts';
import type { Storage } from './store/storage.ts';

/** Somebody who plays on this device. `id` is the owner of their entries, and means nothing on another. */
export interface Player {
  readonly id: string;
  readonly name?: string | undefined;
  readonly face: OwnFace;
  readonly aliases: readonly string[];
}

/** Each has a face of their own at first. */
export const MOST_PLAYERS = OWN_FACES.length;

/** The players whose entries a set holds, in the order in which they were added. There is always one. */
export function playersIn(entries: Pick<Storage, 'of'>): Player[] {
  const added = [...entries.of(DEVICE, 'player')].sort(([a, one], [b, other]) => one.at - other.at || (a < b ? -1 : 1));
  const present = added.flatMap(([id, { aliases, removed }]) => (removed ? [] : { id, aliases }));
  return (present.length > 0 ? present : [{ id: FIRST_PLAYER, aliases: [] }]).map((player) => {
    const { name, face = OWN_FACES[0] } = settingsIn((name) => entries.of(player.id, 'preference').get(name)?.value);
    return { ...player, name: name || undefined, face };
  });
}

/** The players of this device, and which of them is playing in this tab. */
export function createPlayers(storage: Storage) {
  const device = createPreferences(storage, DEVICE);
  const all = computed(() => playersIn(storage));
  const chosen = signal<unknown>(undefined);
  const activeId = computed(() => {
    const wanted = chosen.value ?? device.get('player');
    return (all.value.find(({ id }) => id === wanted) ?? all.value[0])?.id ?? FIRST_PLAYER;
  });

  return {
    all,
    activeId,
    /** From now on this tab stays with its player, whoever is chosen in another. */
    resume(id = activeId.peek()) {
      chosen.value = id;
    },
    choose(id: string) {
      device.set({ player: id });
      chosen.value = id;
    },
    /** Adds a player, with the language and sound that are in use. Returns their id. */
    add(): string {
      const [id, present] = [newId(), all.peek()];
      const face = OWN_FACES.find((free) => !present.some((player) => player.face === free));
      const { language, muted, music } = settingsIn(createPreferences(storage, activeId.peek()).get);
      const newest = Math.max(0, ...[...storage.of(DEVICE, 'player').values()].map(({ at }) => at));
      const withoutAlias = present.filter(({ aliases }) => aliases.length === 0);
      // With a time of 0, so that anything that they have chosen elsewhere outranks these.
      const given = Object.entries({ face, language, muted, music }).filter(([, value]) => value !== undefined);
      storage.merge([
        ...withoutAlias.map((player) => entry(DEVICE, 'player', player.id, { at: 0, aliases: [newId()] })),
        entry(DEVICE, 'player', id, { at: timeAfter(newest), aliases: [id] }),
        ...given.map(([name, value]) => entry(id, 'preference', name, { at: 0, value })),
      ]);
      return id;
    },
    addAliases(id: string, aliases: readonly string[]) {
      const at = storage.of(DEVICE, 'player').get(id)?.at ?? 0;
      if (aliases.length > 0) storage.put(DEVICE, 'player', id, { at, aliases: [...aliases] });
    },
    /** With all of their progress. The last player stays. */
    remove(id: string) {
      if (all.peek().length < 2) return;
      storage.erase(id);
      storage.put(DEVICE, 'player', id, { at: 0, aliases: [], removed: true });
    },
  };
}
