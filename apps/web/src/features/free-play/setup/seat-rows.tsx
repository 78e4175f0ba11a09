import type { Seat } from '@skiptable/engine';
import { useApp } from '../../../app/app.ts';
import type { AppGame, SetupProps } from '../../../games/app-game.ts';
import { partnerAt } from '../../../games/partners.ts';
import { allows } from '../../../platform/platform.ts';
import { inOrder, type Setup, withCount } from '../../../profile/setups.ts';
import { at } from '../../../ui/at.ts';
import { Button } from '../../../ui/button.tsx';
import { Face } from '../../../ui/faces/face.tsx';
import type { OwnFace } from '../../../ui/faces/faces.ts';
import { facesOf } from '../../../ui/faces/opponents.ts';
import { OwnFaceButton } from '../../../ui/faces/own-face.tsx';
import { IconButton } from '../../../ui/icon.tsx';
import { NameInput } from '../../../ui/name-input.tsx';
import { namesOf } from '../../../ui/names.ts';
import { PlayerSelect } from '../../../ui/player-select.tsx';

/** Who sits where, by name and face, with the buttons that add and remove seats. */
export function SeatRows({ game: appGame, setup, onChange }: SetupProps & { readonly game: AppGame }) {
  const { t, platform, profile, choose } = useApp();
  const { game } = appGame;
  const { seats } = setup;
  const paired = partnerAt(appGame, setup, 0) !== null;
  const [names, faces] = [namesOf(t, seats), facesOf(seats, profile.settings.now.value.face)];
  const edit = (index: number, seat: Seat, more?: Partial<Setup>) =>
    onChange({ ...setup, ...more, seats: seats.with(index, seat) });

  /** Of three pairs, one leaves together. Of two, the pairs break up. */
  function remove(index: number) {
    const partner = seats.length > 4 ? partnerAt(appGame, setup, index) : null;
    const staying = [...seats.keys()].filter((seat) => seat !== index && seat !== partner);
    onChange(inOrder(game, setup, staying));
  }

  /** The first person's face is the player's own, in every game. */
  function setFace(index: number, face: OwnFace) {
    const isOwn = index === seats.findIndex(({ kind }) => kind === 'human');
    if (isOwn) choose({ face });
    edit(index, { ...at(seats, index), face: isOwn ? undefined : face });
  }

  /** A table of people grows by people. */
  function add() {
    const more = withCount(game, setup, seats.length + (paired ? 2 : 1));
    const allPeople = seats.every(({ kind }) => kind === 'human');
    onChange(allPeople ? { ...more, seats: more.seats.map((_, i) => seats[i] ?? { kind: 'human' }) } : more);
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
          {allows(platform, 'names') ? (
            <NameInput
              label={t('setup.name', { number: i + 1 })}
              value={seat.name ?? ''}
              placeholder={at(names, i)}
              onChange={(name) => edit(i, { ...seat, name: name || undefined })}
            />
          ) : (
            <b class="who" translate={false}>
              {names[i]}
            </b>
          )}
          <PlayerSelect
            place={i}
            seat={seat}
            onChange={(next) => edit(i, { ...next, name: seat.name }, { justRight: undefined })}
          />
          {seats.length > game.seats.min && (
            <IconButton icon="close" label={t('setup.remove', { name: at(names, i) })} onClick={() => remove(i)} />
          )}
        </div>
      ))}
      {seats.length < game.seats.max && <Button onClick={add}>{t(paired ? 'setup.addPair' : 'setup.add')}</Button>}
    </>
  );
}
