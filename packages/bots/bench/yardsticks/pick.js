export const anyOf = (list, random) => list[Math.floor(random() * list.length)];

/** The item that is worth most, or any of those that tie. */
export function bestOf(list, worthOf, random) {
  const worths = list.map(worthOf);
  const most = Math.max(...worths);
  const best = list.filter((_, place) => worths[place] === most);
  return anyOf(best, random);
}
