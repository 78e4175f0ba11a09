// Ways to join two versions of a thing. Each gives the same in either order, in any grouping, and when it is repeated.

const isObject = (value: unknown): value is object => typeof value === 'object' && !Array.isArray(value) && !!value;

/** JSON with its keys in order, so that equal things are equal texts. */
export const textOf = (value: unknown): string =>
  JSON.stringify(value, (_, part) =>
    isObject(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  ) ?? '';

/** The one that ranks higher, by the first number in which they differ. Between equals their texts decide. */
export const higher =
  <T>(rank: (value: T) => readonly number[] = () => []) =>
  (a: T, b: T): T => {
    const other = rank(b);
    const lead = rank(a).map((figure, i) => figure - (other[i] ?? 0));
    return (lead.find(Boolean) ?? (textOf(a) < textOf(b) ? -1 : 1)) > 0 ? a : b;
  };

export const later = <T extends { readonly at: number }>(a: T, b: T) => higher<T>(({ at }) => [at])(a, b);

export const union = (a: readonly string[] | undefined, b: readonly string[] | undefined) =>
  (a ?? b) && [...new Set([...(a ?? []), ...(b ?? [])])].sort();

/** Every field that either has. One that both have is joined. */
export function byField<T>(a: Readonly<Record<string, T>>, b: Readonly<Record<string, T>>, join = higher<T>()) {
  const fields = new Map(Object.entries(a));
  for (const [name, value] of Object.entries(b)) {
    const own = fields.get(name);
    if (value !== undefined) fields.set(name, own === undefined ? value : join(own, value));
  }
  return Object.fromEntries(fields);
}

/** The time for a version that follows one from this time, even if the clock has been put back. */
export const timeAfter = (before = 0) => Math.max(Date.now(), before + 1);
