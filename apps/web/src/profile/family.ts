// The device's players at a table, and against each other.
import type { Seat } from '@skiptable/engine';
import type { Translate } from '../i18n/translate.ts';
import type { Player } from './players.ts';
import type { Profile } from './profile.ts';

/** Each player with a name of their own: one who has given none goes by their face's, and twins are numbered. */
export function namedPlayers(players: readonly Player[], t: Translate) {
  const names = players.map(({ name, face }) => name ?? t(`cast.${face}`));
  return players.map((player, i) => {
    const twins = names.slice(0, i).filter((name) => name === names[i]).length;
    return { ...player, shown: `${names[i]}${twins > 0 ? ` ${twins + 1}` : ''}` };
  });
}

/** Whoever is playing, unless they are the device's only player. */
export function oneOfSeveral({ players: { all, activeId } }: Profile, t: Translate) {
  return all.value.length > 1 ? namedPlayers(all.value, t).find(({ id }) => id === activeId.value) : undefined;
}

/** A seat for each of the device's players, that of whoever is playing first. */
export const familySeats = ({ players }: Profile, t: Translate) =>
  namedPlayers(players.all.value, t)
    .map(({ id, shown, face }) => ({ id, seat: { kind: 'human', name: shown, face } as const }))
    .sort((a, b) => Number(b.id === players.activeId.value) - Number(a.id === players.activeId.value));

/** For each seat, the player who has its name. The first person without one is whoever is playing. */
export function playersAt(seats: readonly Seat[], { players }: Profile, t: Translate): (Player | undefined)[] {
  const named = namedPlayers(players.all.value, t);
  const seated = seats.map(({ kind, name }) =>
    named.find(({ shown }) => kind === 'human' && shown.toLowerCase() === name?.trim().toLowerCase()),
  );
  const active = named.find(({ id }) => id === players.activeId.value);
  const unnamed = seats.findIndex(({ kind, name }) => kind === 'human' && !name);
  if (unnamed >= 0 && !seated.includes(active)) seated[unnamed] = active;
  return seated.map((player, seat) => (seated.indexOf(player) === seat ? player : undefined));
}

/** Who has each seat, as a match's label has it, if several of the device's players do. */
export function familyAt(seats: readonly Seat[], profile: Profile, t: Translate): string[] | undefined {
  const aliases = playersAt(seats, profile, t).map((player) => player?.aliases[0] ?? '');
  return aliases.filter(Boolean).length > 1 ? aliases : undefined;
}

/** Of two players' games at one table, those that each won and the other did not. So those as partners add nothing. */
export function scoreBetween({ progressOf }: Profile, game: string, one: string, other: string) {
  const theirs = progressOf(other).of(game).results;
  const score = { won: 0, lost: 0 };
  for (const own of progressOf(one).of(game).statistics.met('here')) {
    const their = theirs.find(own.id);
    if (their && own.won !== their.won) score[own.won ? 'won' : 'lost']++;
  }
  return score;
}
