import * as v from 'valibot';

export const FORMAT = 2;

interface Rules<T> {
  /** Must give the same in either order, in any grouping, and when it is repeated. */
  join(a: T, b: T): T;
  /** Whether it will hardly change again, and so may be packed with others. */
  isSettled?(value: T): boolean;
  /** Of those that have a time here, only the newest are kept. */
  readonly spare?: { readonly most: number; timeOf(value: T): number | undefined };
}

/** One kind of entry. With no type argument it stands for any. */
export interface Kind<T = Readonly<Record<string, unknown>>> extends Rules<T> {
  /** Those that this release knows. The schema lets others through. */
  readonly fields: readonly string[];
  readonly schema: v.GenericSchema<unknown, Readonly<Record<string, unknown>>>;
}

export function kind<Entries extends v.ObjectEntries>(
  fields: Entries,
  rules: NoInfer<Rules<v.InferOutput<v.ObjectSchema<Entries, undefined>>>>,
): Kind<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  return { ...rules, fields: Object.keys(fields), schema: v.looseObject({ ...fields, format: v.literal(FORMAT) }) };
}
