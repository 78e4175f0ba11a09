import type { PushAddress } from '../push/subscriber.ts';
import type { RoomState } from '../room/state.ts';
import type { RoomChanged } from '../rooms.ts';
import { changeItem } from '../store/items.ts';
import type { Store } from '../store/store.ts';

const DAY_MS = 24 * 3_600_000;
/** How long somebody is kept after their last visit, which is noted once a week. */
const LIFE_MS = 400 * DAY_MS;
const RENEWAL_MS = 7 * DAY_MS;
const MOST = { known: 500, invitations: 20 };

/** All that the server keeps of somebody outside the rooms. It has no name. */
export interface Person extends PushAddress {
  /** Those whom they have played and not forgotten, the latest last. Nobody else can invite them. */
  readonly known: readonly string[];
  /** The latest room to which each of those has invited them. The room knows whether that still holds. */
  readonly invitations: readonly { readonly by: string; readonly room: string }[];
  /** When this was stored; 0 if it never was. */
  readonly at: number;
}

const NOBODY: Person = { known: [], invitations: [], at: 0 };

function knowing(person: Person, others: readonly string[]): Person {
  const fresh = others.filter((other) => !person.known.includes(other));
  return fresh.length === 0 ? person : { ...person, known: [...person.known, ...fresh].slice(-MOST.known) };
}

export const forgetting = (person: Person, other: string): Person =>
  person.known.includes(other)
    ? {
        ...person,
        known: person.known.filter((one) => one !== other),
        invitations: person.invitations.filter(({ by }) => by !== other),
      }
    : person;

export function invitedTo(person: Person, room: string, by: string): Person {
  const others = person.invitations.filter((one) => one.by !== by && one.room !== room);
  return { ...person, invitations: [...others, { by, room }].slice(-MOST.invitations) };
}

const peopleIn = ({ seats }: RoomState) => [...new Set(seats.flatMap(({ person }) => person ?? []))];

/** The people on a store, by their public ids. */
export function createPeople(store: Store) {
  const underWay = new Set<Promise<unknown>>();

  async function change(id: string, step: (person: Person) => Person): Promise<Person> {
    function stepped(stored: Person | null) {
      const after = step(stored ?? NOBODY);
      return after === (stored ?? NOBODY) ? stored : { ...after, at: Date.now() };
    }
    return (await changeItem<Person | null>(store, `person/${id}`, stepped, LIFE_MS)) ?? NOBODY;
  }

  return {
    change,
    find: (id: string) => change(id, (person) => person),
    /** As `find`, and it puts off their expiry. */
    visit: (id: string) =>
      change(id, (person) => (person.at > 0 && person.at + RENEWAL_MS < Date.now() ? { ...person } : person)),
    /** People know each other once they are dealt into a match, or one sits down at the other's. */
    async introduce({ room, entry, before }: RoomChanged) {
      if (!before || !room.play || (entry?.type !== 'deal' && entry?.type !== 'sit')) return;
      const [all, earlier] = [peopleIn(room), room.match === before.match ? peopleIn(before) : []];
      const newTo = (id: string) =>
        all.filter((other) => other !== id && !(earlier.includes(id) && earlier.includes(other)));
      const done = Promise.all(
        all.map((id) => newTo(id).length > 0 && change(id, (person) => knowing(person, newTo(id)))),
      );
      underWay.add(done);
      await done.finally(() => underWay.delete(done));
    },
    settled: () => Promise.allSettled(underWay),
  };
}

export type People = ReturnType<typeof createPeople>;
