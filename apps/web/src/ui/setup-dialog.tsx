import type { Seat } from '@skiptable/engine';
import { namesOf } from '../app/names.ts';
import { withCount, withSeats } from '../app/setups.ts';
import { gameTitle } from '../branding.ts';
import { t } from '../i18n/translate.ts';
import { at } from '../table/geometry.ts';
import type { SetupProps, TableGame } from '../table/table-game.ts';
import { Avatar } from './avatar.tsx';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { FirstChoice } from './first-choice.tsx';
import { IconButton } from './icon.tsx';
import { KindSelect } from './kind-select.tsx';
import { NameInput } from './name-input.tsx';

interface Props extends SetupProps {
  readonly ui: TableGame;
  onPlay(): void;
  onClose(): void;
}

export function SetupDialog({ ui, setup, onChange, onPlay, onClose }: Props) {
  const { game } = ui;
  const { seats, options } = setup;
  const names = namesOf(seats);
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
          <NameInput
            label={t('setup.name', { number: i + 1 })}
            value={seat.name ?? ''}
            placeholder={at(names, i)}
            onChange={(name) => edit(i, { ...seat, name: name || undefined })}
          />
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
      {ui.moreOptions?.({ setup, onChange })}
    </Dialog>
  );
}
