// A stored setup names its seats. These keep such names tied to the device's players, who may change theirs.
import type { App } from '../app/app.ts';
import { namedPlayers, playersAt } from '../profile/family.ts';
import type { Setup } from '../profile/setups.ts';

type Context = Pick<App, 'profile' | 't'>;

/** A setup to be stored. */
export function withAliases(setup: Setup, { profile, t }: Context): Setup {
  const seated = playersAt(setup.seats, profile, t);
  const pairs = setup.seats.flatMap(({ name }, seat) => {
    const alias = seated[seat]?.aliases[0];
    return name && alias ? [[name, alias]] : [];
  });
  return { ...setup, aliases: pairs.length > 0 ? Object.fromEntries(pairs) : undefined };
}

/** A setup that was stored, with its players under the names and faces that they have now. */
export function withPresentNames(setup: Setup, { profile, t }: Context): Setup {
  const [players, aliases] = [namedPlayers(profile.players.all.value, t), new Map(Object.entries(setup.aliases ?? {}))];
  const seats = setup.seats.map((seat) => {
    const player = players.find((one) => one.aliases.includes(aliases.get(seat.name ?? '') ?? ''));
    return player ? { ...seat, name: player.shown, face: player.face } : seat;
  });
  return { ...setup, seats };
}

/** Call it before a setup is played. If whoever is playing has no seat in it, the device goes to a player who has. */
export function switchToSeatedPlayer({ seats }: Setup, { profile, t }: Context) {
  const seated = playersAt(seats, profile, t).flatMap((player) => player?.id ?? []);
  if (seated[0] && !seated.includes(profile.players.activeId.peek())) profile.players.choose(seated[0]);
}
