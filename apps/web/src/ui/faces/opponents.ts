import { botSeat, OPPONENTS, type Seat, skillOf } from '@skiptable/engine';
import { at } from '../at.ts';
import { type FaceName, OWN_FACES, type OwnFace } from './faces.ts';

export type Opponent = (typeof OPPONENTS)[number];

/** The opponent who plays nearest to this skill. */
export const opponentAt = (skill: number): Opponent => at(OPPONENTS, Math.round(skill) - 1);

/** Who a bot is; `undefined` for a person. */
export function opponentIn(seat: Seat): Opponent | undefined {
  const skill = skillOf(seat);
  return skill === undefined ? undefined : opponentAt(skill);
}

const isOpponent = (name: string): name is Opponent => OPPONENTS.some((opponent) => opponent === name);

/** The seat of a person, of a level or of an opponent. */
export const seatCalled = (name: Seat['kind'] | Opponent): Seat =>
  isOpponent(name) ? botSeat(OPPONENTS.indexOf(name) + 1) : { kind: name };

/** Each seat's face. `own` is that of the first of the `people` at this device. Those who chose none get spare ones. */
export function facesOf(seats: readonly Seat[], own?: OwnFace, people?: readonly number[]): FaceName[] {
  const you = people ? people[0] : seats.findIndex(({ kind }) => kind === 'human');
  const chosen = seats.map(
    (seat, i) => opponentIn(seat) ?? OWN_FACES.find((face) => face === (seat.face ?? (i === you && own))),
  );
  const spare = OWN_FACES.filter((face) => !chosen.includes(face));
  return chosen.map((face) => face ?? spare.shift() ?? OWN_FACES[0]);
}
