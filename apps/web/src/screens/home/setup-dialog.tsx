import type { Seat } from '@skiptable/engine';
import type { AppGame, SetupProps } from '../../games/app-game.ts';
import { FirstChoice } from '../../games/first-choice.tsx';
import { at } from '../../kit/at.ts';
import { Avatar } from '../../kit/avatar.tsx';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { IconButton } from '../../kit/icon.tsx';
import { KindSelect } from '../../kit/kind-select.tsx';
import { useKit } from '../../kit/kit.ts';
import { NameInput } from '../../kit/name-input.tsx';
import { namesOf } from '../../kit/names.ts';
import { gameTitle } from '../../platform/branding.ts';
import { allows } from '../../platform/platform.ts';
import { withCount, withSeats } from '../../profile/setups.ts';

interface Props extends SetupProps {
  readonly game: AppGame;
  onPlay(): void;
  onClose(): void;
}

export function SetupDialog({ game: { game, MoreOptions }, setup, onChange, onPlay, onClose }: Props) {
  const { t, platform } = useKit();
  const { seats, options } = setup;
  const names = namesOf(t, seats);
  const first = Number(options.first ?? 0);
  const edit = (index: number, seat: Seat) => onChange({ ...setup, seats: seats.with(index, seat) });

  function remove(index: number) {
    // The same player still starts, unless it is the one who leaves.
    const stillFirst = index === first ? 0 : first - Number(index < first);
    onChange(withSeats(game, { ...setup, options: { ...options, first: stillFirst } }, seats.toSpliced(index, 1)));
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
        <Button onClick={() => onChange(withCount(game, setup, seats.length + 1))}>{t('setup.add')}</Button>
      )}
      <FirstChoice {...{ setup, names, onChange }} />
      {MoreOptions && <MoreOptions {...{ setup, onChange }} />}
    </Dialog>
  );
}
