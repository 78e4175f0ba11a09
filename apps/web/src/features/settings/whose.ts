// Which of this device's players the players of a file are.
import type { Player } from '../../profile/players.ts';

/** One way to load a file: for some of its players' ids, the player here. `player` is who to name for it, if anybody. */
export interface Answer {
  readonly player?: Player;
  readonly known: ReadonlyMap<string, string>;
}

/** Whose progress a file of one player is, or which of a file's players is the one who plays here. */
export interface Whose {
  readonly question: 'whose' | 'which';
  /** With only one, there is nothing to ask. */
  readonly answers: readonly Answer[];
}

const shareAlias = (a: Player, b: Player) => a.aliases.some((alias) => b.aliases.includes(alias));
const shareName = (a: Player, b: Player) => a.name !== undefined && a.name.toLowerCase() === b.name?.toLowerCase();

/** `isEmpty` says that nobody has played here. */
export function whoseIs(inFile: readonly Player[], here: readonly Player[], isEmpty: boolean): Whose {
  const known = new Map<string, string>();
  for (const isSame of [shareAlias, shareName]) {
    for (const theirs of inFile.filter(({ id }) => !known.has(id))) {
      const own = here.find((player) => ![...known.values()].includes(player.id) && isSame(player, theirs));
      if (own) known.set(theirs.id, own.id);
    }
  }
  const [theirs, own] = [inFile[0], here[0]];
  const answer = (from: Player, to: Player, player: Player) => ({ player, known: new Map([[from.id, to.id]]) });
  if (known.size > 0 || !theirs || !own) return { question: 'whose', answers: [{ known }] };

  const playsAlone = (players: readonly Player[]) => players.length === 1 && players[0]?.aliases.length === 0;
  const isObvious = isEmpty ? here.length === 1 : here.length === 1 && playsAlone(inFile);
  if (isObvious) return { question: 'whose', answers: [answer(theirs, own, own)] };
  if (inFile.length === 1)
    return { question: 'whose', answers: [...here.map((player) => answer(theirs, player, player)), { known }] };
  const asked = here.length === 1 ? inFile.map((player) => answer(player, own, player)) : [];
  return { question: 'which', answers: [...asked, { known }] };
}
