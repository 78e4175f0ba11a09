import type { Seat } from '@skiptable/engine';
import type { AppGame, SetupProps } from '../../games/app-game.ts';
import { FirstChoice } from '../../games/first-choice.tsx';
import { partnerAt } from '../../games/partners.ts';
import { at } from '../../kit/at.ts';
import { Avatar } from '../../kit/avatar.tsx';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { IconButton } from '../../kit/icon.tsx';
import { KindSelect } from '../../kit/kind-select.tsx';
import { useKit } from '../../kit/kit.ts';
import { NameInput } from '../../kit/name-input.tsx';
import { namesOf, solePerson } from '../../kit/names.ts';
import { gameTitle } from '../../platform/branding.ts';
import { allows } from '../../platform/platform.ts';
import { inOrder, withCount } from '../../profile/setups.ts';

interface Props extends SetupProps {
  readonly game: AppGame;
  readonly atHouseRules: boolean;
  onPlay(): void;
  onClose(): void;
}

export function SetupDialog({ game: appGame, setup, atHouseRules, onChange, onPlay, onClose }: Props) {
  const { t, platform } = useKit();
  const { game, MoreOptions } = appGame;
  const { seats } = setup;
  const paired = partnerAt(appGame, setup, 0) !== null;
  const names = namesOf(t, seats);
  const edit = (index: number, seat: Seat) => onChange({ ...setup, seats: seats.with(index, seat) });
  const order = [...seats.keys()];

  /** Of three pairs, one leaves together. Of two, the pairs break up. */
  function remove(index: number) {
    const partner = seats.length > 4 ? partnerAt(appGame, setup, index) : null;
    onChange(
      inOrder(
        game,
        setup,
        order.filter((seat) => seat !== index && seat !== partner),
      ),
    );
  }

  function onSwap(one: number, other: number) {
    // A name that came with the seat would stay behind, and it would look as if nobody had moved.
    const moves = (seat: number) => (seat === one || seat === other) && seat !== solePerson(seats);
    const named = seats.map((seat, i) => (moves(i) ? { ...seat, name: seat.name ?? names[i] } : seat));
    onChange(inOrder(game, { ...setup, seats: named }, order.with(one, other).with(other, one)));
  }

  const play = (
    <Button main onClick={onPlay}>
      {t('home.play')}
    </Button>
  );
  return (
    <Dialog title={gameTitle(game.id)} onClose={onClose} footer={play}>
      <h3>{t('setup.players')}</h3>
      {seats.map((seat, i) => (
        <div class="seat-row" key={i}>
          <Avatar seat={i} name={at(names, i)} />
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
          <KindSelect seat={i} kind={seat.kind} onChange={(kind) => edit(i, { ...seat, kind })} />
          {seats.length > game.seats.min && (
            <IconButton icon="close" label={t('setup.remove', { name: at(names, i) })} onClick={() => remove(i)} />
          )}
        </div>
      ))}
      {seats.length < game.seats.max && (
        <Button onClick={() => onChange(withCount(game, setup, seats.length + (paired ? 2 : 1)))}>
          {t(paired ? 'setup.addPair' : 'setup.add')}
        </Button>
      )}
      <FirstChoice {...{ setup, names, onChange }} />
      {MoreOptions && <MoreOptions {...{ setup, names, atHouseRules, onChange, onSwap }} />}
    </Dialog>
  );
}
