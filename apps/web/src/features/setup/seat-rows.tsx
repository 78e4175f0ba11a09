import type { Seat } from '@skiptable/engine';
import { useState } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import type { AppGame, SetupProps } from '../../games/app-game.ts';
import { partnerAt } from '../../games/partners.ts';
import { allows } from '../../platform/platform.ts';
import { familySeats, playersAt } from '../../profile/family.ts';
import { inOrder, withCount } from '../../profile/setups.ts';
import { at } from '../../ui/at.ts';
import { Button } from '../../ui/button.tsx';
import { Face } from '../../ui/faces/face.tsx';
import type { OwnFace } from '../../ui/faces/faces.ts';
import { facesOf } from '../../ui/faces/opponents.ts';
import { OwnFaceButton } from '../../ui/faces/own-face.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { NameInput } from '../../ui/name-input.tsx';
import { namesOf, solePerson } from '../../ui/names.ts';
import { PlayerSelect } from '../../ui/player-select.tsx';
import { withPlayer } from './seating.ts';

/** Who sits where, by name and face, with the buttons that add and remove seats. */
export function SeatRows({ game: appGame, setup, onChange }: SetupProps & { readonly game: AppGame }) {
  const { t, platform, profile } = useApp();
  const { game } = appGame;
  const { seats } = setup;
  const paired = partnerAt(appGame, setup, 0) !== null;
  const [names, faces] = [namesOf(t, seats), facesOf(seats, profile.settings.now.value.face)];
  const edit = (index: number, seat: Seat) => onChange({ ...setup, seats: seats.with(index, seat) });

  const [family, seated] = [familySeats(profile, t), playersAt(seats, profile, t).map((player) => player?.id ?? '')];
  const placeOf = (index: number) => family.findIndex(({ id }) => id === seated[index]);
  const hasFamily = family.length > 1 && solePerson(seats) === null;
  // A guest's field must not go from under the finger when its name happens to be a player's.
  const [typing, setTyping] = useState<number | null>(null);
  const isFamily = (index: number) => hasFamily && placeOf(index) >= 0 && typing !== index;

  /** A guest takes no player's name. */
  function choosePlayer(index: number, next: Seat) {
    const guest = isFamily(index) && next.kind === 'human' ? t('kind.guest') : undefined;
    const from = seated.indexOf(family.find(({ seat }) => seat.name === next.name)?.id ?? '-');
    onChange(withPlayer(setup, index, { ...next, name: next.name ?? guest }, from));
  }

  /** Of three pairs, one leaves together. Of two, the pairs break up. */
  function remove(index: number) {
    const partner = seats.length > 4 ? partnerAt(appGame, setup, index) : null;
    const staying = [...seats.keys()].filter((seat) => seat !== index && seat !== partner);
    onChange(inOrder(game, setup, staying));
  }

  /** The face of one of the device's players is theirs in every game. Alone, that is the first person's. */
  function setFace(index: number, face: OwnFace) {
    const isOwn = !hasFamily && index === seats.findIndex(({ kind }) => kind === 'human');
    const owner = isOwn ? profile.players.activeId.value : hasFamily && seated[index];
    if (owner) profile.progressOf(owner).preferences.set({ face });
    edit(index, { ...at(seats, index), face: isOwn ? undefined : face });
  }

  /** A table of people grows by people. */
  function add() {
    const more = withCount(game, setup, seats.length + (paired ? 2 : 1));
    const spare = family.flatMap(({ id, seat }) => (hasFamily && !seated.includes(id) ? seat : []));
    const allPeople = seats.every(({ kind }) => kind === 'human');
    onChange(
      allPeople ? { ...more, seats: more.seats.map((_, i) => seats[i] ?? spare.shift() ?? { kind: 'human' }) } : more,
    );
  }

  return (
    <>
      {seats.map((seat, i) => (
        <div class="seat-row" key={i}>
          {seat.kind === 'human' ? (
            <OwnFaceButton name={at(names, i)} face={at(faces, i)} onChange={(face) => setFace(i, face)} />
          ) : (
            <Face face={at(faces, i)} />
          )}
          <div class="seat-fields">
            {isFamily(i) ? null : allows(platform, 'names') ? (
              <NameInput
                label={t('setup.name', { number: i + 1 })}
                value={seat.name ?? ''}
                placeholder={at(names, i)}
                onChange={(name) => edit(i, { ...seat, name: name || undefined })}
                onTyping={(goesOn) => setTyping(goesOn ? i : null)}
              />
            ) : (
              <b class="who" translate={false}>
                {names[i]}
              </b>
            )}
            <PlayerSelect
              place={i}
              seat={seat}
              people={hasFamily ? { seats: family.map((player) => player.seat), chosen: placeOf(i) } : undefined}
              onChange={(next) => choosePlayer(i, next)}
            />
          </div>
          {seats.length > game.seats.min && (
            <IconButton icon="close" label={t('setup.remove', { name: at(names, i) })} onClick={() => remove(i)} />
          )}
        </div>
      ))}
      {seats.length < game.seats.max && <Button onClick={add}>{t(paired ? 'setup.addPair' : 'setup.add')}</Button>}
    </>
  );
}
