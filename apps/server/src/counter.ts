/** A count for each key. A key whose count is back at 0 takes no memory. */
export function createCounter() {
  const counts = new Map<string, number>();
  const get = (key: string) => counts.get(key) ?? 0;
  return {
    get,
    add(key: string, by: 1 | -1) {
      const count = get(key) + by;
      if (count > 0) counts.set(key, count);
      else counts.delete(key);
    },
  };
}
