// A set of entries in memory. Joining is the only way in.
import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { type Fields, KINDS, type KindName } from '../kinds.ts';
import { byField, textOf } from './joins.ts';
import { FORMAT, type Kind } from './kind.ts';

type Value = Readonly<Record<string, unknown>>;

/** A key, `<owner>/<kind>/<id>`, and a value that nothing has checked yet. */
export type Entry = readonly [key: string, value: unknown];

const BY_NAME = new Map<string, Kind>(Object.entries(KINDS));
const NUMBERED = v.object({ format: v.number() });

export const isNewer = (value: unknown, format = FORMAT) => v.is(NUMBERED, value) && value.format > format;

export const entry = <Name extends KindName>(owner: string, name: Name, id: string, fields: Fields<Name>): Entry => [
  `${owner}/${name}/${id}`,
  { ...fields, format: FORMAT },
];

export function partsOf(key: string) {
  const [owner = '', name = '', ...id] = key.split('/');
  return { owner, name, id: id.join('/'), kind: BY_NAME.get(name) };
}

/** A `newer` entry is of a kind or a format that only a later release can read. */
export function check([key, value]: Entry): 'sound' | 'newer' | 'damaged' {
  const { kind, id } = partsOf(key);
  if (!id) return 'damaged';
  if (!kind || isNewer(value)) return 'newer';
  return v.is(kind.schema, value) ? 'sound' : 'damaged';
}

/** Fields that a newer release has added are carried along. */
function join({ fields, join: joinKnown }: Kind, a: Value, b: Value): Value {
  const part = (value: Value, known: boolean) =>
    Object.fromEntries(Object.entries(value).filter(([name]) => fields.includes(name) === known));
  return { ...byField(part(a, false), part(b, false)), ...joinKnown(part(a, true), part(b, true)) };
}

export function createEntries() {
  /** By `<owner>/<kind>`. Each has a signal of its own, so that a move wakes nothing that reads results. */
  const groups = new Map<string, { readonly values: Map<string, Value>; readonly changes: Signal<number> }>();

  function groupOf({ owner, name }: { owner: string; name: string }) {
    const group = groups.get(`${owner}/${name}`) ?? { values: new Map<string, Value>(), changes: signal(0) };
    groups.set(`${owner}/${name}`, group);
    return group;
  }

  function get(key: string) {
    const parts = partsOf(key);
    return groupOf(parts).values.get(parts.id);
  }

  function set(key: string, value: Value | undefined) {
    const parts = partsOf(key);
    const { values, changes } = groupOf(parts);
    if (value) values.set(parts.id, value);
    else values.delete(parts.id);
    changes.value = changes.peek() + 1;
  }

  return {
    get,
    remove: (key: string) => set(key, undefined),
    /** Takes in an entry that is `sound`, and says whether that has changed anything. */
    add([key, given]: Entry): boolean {
      const { kind } = partsOf(key);
      if (!kind) return false;
      const [own, value] = [get(key), v.parse(kind.schema, given)];
      const joined = own ? join(kind, own, value) : value;
      const isNews = !own || textOf(joined) !== textOf(own);
      if (isNews) set(key, joined);
      return isNews;
    },
    /** One owner's entries of a kind, by id. Whatever reads them follows their changes. */
    of<Name extends KindName>(owner: string, name: Name) {
      const { values, changes } = groupOf({ owner, name });
      void changes.value;
      // `add` has checked each against the schema of this kind.
      return values as ReadonlyMap<string, unknown> as ReadonlyMap<string, Fields<Name>>;
    },
    owners: () => [...new Set([...groups.keys()].map((group) => partsOf(group).owner))],
    /** Those of the kinds that pass a test. */
    list: (test: (kind: Kind) => unknown = () => true) =>
      [...groups].flatMap(([group, { values }]) => {
        const { kind } = partsOf(group);
        return kind && test(kind) ? [...values].map(([id, value]) => [`${group}/${id}`, value] as const) : [];
      }),
  };
}

export type Entries = ReturnType<typeof createEntries>;
