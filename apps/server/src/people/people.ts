import { changesNothing, type DeviceChange, devicesAfter, type PushAddress } from '../push/subscriber.ts';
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
  /** When they forgot each of the others. Only a move of their own in a later match together undoes that. */
  readonly forgotten: Readonly<Record<string, number>>;
  /** The latest room to which each of those has invited them. The room knows whether that still holds. */
  readonly invitations: readonly { readonly by: string; readonly room: string }[];
  /** When this was stored; 0 if it never was. */
  readonly at: number;
}

const NOBODY: Person = { known: [], forgotten: {}, invitations: [], at: 0 };

function knowing(person: Person, others: readonly string[]): Person {
  const fresh = others.filter((other) => !person.known.includes(other) && !person.forgotten[other]);
  return fresh.length === 0 ? person : { ...person, known: [...person.known, ...fresh].slice(-MOST.known) };
}

export const forgetting = (person: Person, other: string): Person =>
  person.known.includes(other)
    ? {
        ...person,
        known: person.known.filter((one) => one !== other),
        forgotten: Object.fromEntries([...Object.entries(person.forgotten), [other, Date.now()]].slice(-MOST.known)),
        invitations: person.invitations.filter(({ by }) => by !== other),
      }
    : person;

function knowingAgain(person: Person, others: readonly string[], matchAt: number): Person {
  const kept = Object.entries(person.forgotten).filter(([other, at]) => at >= matchAt || !others.includes(other));
  if (kept.length === Object.keys(person.forgotten).length) return person;
  return knowing({ ...person, forgotten: Object.fromEntries(kept) }, others);
}

export const withDevice = (person: Person, change: DeviceChange): Person =>
  changesNothing(person, change) ? person : { ...person, devices: devicesAfter(person, change) };

export function invitedTo(person: Person, room: string, by: string): Person {
  const others = person.invitations.filter((one) => one.by !== by && one.room !== room);
  return { ...person, invitations: [...others, { by, room }].slice(-MOST.invitations) };
}

const peopleIn = (seats: readonly { readonly person?: string | undefined }[]) => [
  ...new Set(seats.flatMap(({ person }) => person ?? [])),
];

/** What an entry changes for whom. People know each other once they are dealt into a match, or one sits down at the other's. */
function updatesAfter({ room, entry, before }: RoomChanged): [string, (person: Person) => Person][] {
  if (!before || !room.play) return [];
  if (entry?.type === 'move') {
    const { person: id, moved } = room.players[entry.seat ?? 0] ?? {};
    if (!id || !moved || before.players[entry.seat ?? 0]?.moved) return [];
    const others = peopleIn(room.players).filter((other) => other !== id);
    return [[id, (person) => knowingAgain(person, others, room.matchAt)]];
  }
  if (entry?.type !== 'deal' && entry?.type !== 'sit') return [];
  const [all, earlier] = [peopleIn(room.seats), room.match === before.match ? peopleIn(before.seats) : []];
  return all.flatMap((id) => {
    const others = all.filter((other) => other !== id && !(earlier.includes(id) && earlier.includes(other)));
    return others.length > 0 ? [[id, (person) => knowing(person, others)]] : [];
  });
}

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
    /** Call it for each entry that this server has stored. */
    async introduce(changed: RoomChanged) {
      const done = Promise.all(updatesAfter(changed).map(([id, update]) => change(id, update)));
      underWay.add(done);
      await done.finally(() => underWay.delete(done));
    },
    settled: () => Promise.allSettled(underWay),
  };
}

export type People = ReturnType<typeof createPeople>;
