import type { Seat } from '@skiptable/engine';
import type { Room, RoomInfo } from '@skiptable/online';
import { LIMITS } from '@skiptable/online/protocol';
import { useState } from 'preact/hooks';
import { namesOf } from '../app/names.ts';
import { KINDS, withSeats } from '../app/setups.ts';
import { gameTitle } from '../branding.ts';
import { tableGame } from '../games/registry.ts';
import { t } from '../i18n/translate.ts';
import { at } from '../table/geometry.ts';
import type { Setup } from '../table/table-game.ts';
import { Avatar } from '../ui/avatar.tsx';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { IconButton } from '../ui/icon.tsx';
import { Invitation } from './invitation.tsx';
import { keepName } from './tokens.ts';

const TURN_SECONDS = [30, 60, 120, 300];

export function Connecting({ onLeave }: { onLeave(): void }) {
  return (
    <main>
      <h1 class="unseen">{t('online.title')}</h1>
      <Dialog title={t('online.connecting')} class="slim" onClose={onLeave} />
    </main>
  );
}

interface Props {
  readonly room: Room;
  onRefusal(error: unknown): void;
  onLeave(): void;
}

const setupOf = ({ seats, options: { players: _, ...options }, target }: RoomInfo): Setup => ({
  seats,
  options,
  target,
});

export function Lobby({ room, onRefusal, onLeave }: Props) {
  const { info, seat, presence, online } = room.state;
  const ui = tableGame(info.game);
  const { min, max } = ui.game.seats;
  const [typed, setTyped] = useState<string | null>(null);
  const hosting = seat === info.host;
  const names = namesOf(info.seats, null);
  const setup = setupOf(info);

  function configure({ seats, options, target }: Setup, turnSeconds = info.turnSeconds) {
    room.configure({ seats: seats.map(({ kind }) => kind), options, target, turnSeconds }).catch(onRefusal);
  }
  const reseat = (seats: readonly Seat[]) => configure(withSeats(ui.game, setup, seats));

  function rename(name: string) {
    setTyped(name);
    keepName(name.trim());
    room.rename(name.trim()).catch(onRefusal);
  }

  function seatRow({ kind, free, name }: RoomInfo['seats'][number], i: number) {
    const taken = kind === 'human' && !free;
    const connected = presence?.seats.includes(i) !== false;
    return (
      <div class="seat-row" key={i} data-seat={i}>
        <Avatar seat={i} name={at(names, i)} />
        {i === seat ? (
          <input
            aria-label={t('online.name')}
            placeholder={t('online.name')}
            value={typed ?? name ?? ''}
            maxLength={LIMITS.name}
            onInput={({ currentTarget }) => rename(currentTarget.value)}
          />
        ) : (
          <span class="who">
            <b>{free ? t('online.free') : names[i]}</b>
            <small>
              {free
                ? t('online.freeLine')
                : taken
                  ? t(connected ? 'online.connected' : 'online.offline')
                  : t(`kind.${kind}`)}
            </small>
          </span>
        )}
        {hosting && !taken && (
          <select
            aria-label={t('setup.kind', { number: i + 1 })}
            value={kind}
            onChange={({ currentTarget }) =>
              reseat(setup.seats.with(i, { kind: at(KINDS, currentTarget.selectedIndex) }))
            }
          >
            {KINDS.map((option) => (
              <option key={option} value={option}>
                {t(`kind.${option}`)}
              </option>
            ))}
          </select>
        )}
        {hosting && !taken && i === info.seats.length - 1 && i >= min && (
          <IconButton
            icon="close"
            label={t('setup.remove', { name: at(names, i) })}
            onClick={() => reseat(setup.seats.slice(0, -1))}
          />
        )}
      </div>
    );
  }

  const buttons = (
    <>
      {hosting ? (
        <Button main spot="start" disabled={!online} onClick={() => room.start().catch(onRefusal)}>
          {t('online.start')}
        </Button>
      ) : (
        <p class="waiting" role="status">
          {t(seat === null ? 'online.watching' : 'online.waitingForHost')}
        </p>
      )}
      <Button onClick={onLeave}>{t('online.leave')}</Button>
    </>
  );
  return (
    <main>
      <h1 class="unseen">{t('online.title')}</h1>
      <Dialog
        title={`${gameTitle(info.game)} · ${t(online ? 'online.title' : 'online.reconnecting')}`}
        class="lobby"
        footer={buttons}
      >
        <Invitation id={info.id} />
        <h3>{t('setup.players')}</h3>
        {info.seats.map(seatRow)}
        {hosting && info.seats.length < max && (
          <Button onClick={() => reseat([...setup.seats, { kind: 'human' }])}>{t('setup.add')}</Button>
        )}
        <fieldset disabled={!hosting}>
          {ui.moreOptions?.({ setup, onChange: configure })}
          <h3>{t('online.turnTime')}</h3>
          <Choice
            label={t('online.turnTime')}
            value={info.turnSeconds}
            options={TURN_SECONDS.map((value) => ({
              value,
              text: `${Math.floor(value / 60)}:${String(value % 60).padStart(2, '0')}`,
            }))}
            onChange={(seconds) => configure(setup, seconds)}
          />
        </fieldset>
      </Dialog>
    </main>
  );
}
