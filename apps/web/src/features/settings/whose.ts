// Which of this device's players the players of a file are.
import type { Player } from '../../profile/players.ts';

/** By the id that a player has in a file, the id that they have here, or `null` if they are new. */
export type Known = ReadonlyMap<string, string | null>;

/** A player of the file who could be any of these, or new. */
export interface UnknownPlayer {
  readonly player: Player;
  readonly candidates: readonly Player[];
}

const shareAlias = (a: Player, b: Player) => a.aliases.some((alias) => b.aliases.includes(alias));
const shareName = (a: Player, b: Player) => a.name !== undefined && a.name.toLowerCase() === b.name?.toLowerCase();

const freeOf = (here: readonly Player[], known: Known) => here.filter(({ id }) => ![...known.values()].includes(id));

/** Those who need no question. `isEmpty` says that nobody has played here. */
export function recognise(inFile: readonly Player[], here: readonly Player[], isEmpty: boolean): Known {
  const isOnePerson = (own: Player, theirs: Player) =>
    here.length === 1 && inFile.length === 1 && theirs.aliases.length === 0 && !(own.name && theirs.name);
  const known = new Map<string, string>();
  for (const isSame of [shareAlias, shareName, isOnePerson, () => isEmpty]) {
    for (const theirs of inFile.filter(({ id }) => !known.has(id))) {
      const own = freeOf(here, known).find((player) => isSame(player, theirs));
      if (own) known.set(theirs.id, own.id);
    }
  }
  return known;
}

/** The next player to ask about. Once everybody here is accounted for, the rest are new. */
export function nextUnknown(
  inFile: readonly Player[],
  here: readonly Player[],
  known: Known,
): UnknownPlayer | undefined {
  const [player, candidates] = [inFile.find(({ id }) => !known.has(id)), freeOf(here, known)];
  return player && candidates.length > 0 ? { player, candidates } : undefined;
}
