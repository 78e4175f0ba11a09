import type { Seat } from '@skiptable/engine';
import type { Room, RoomInfo } from '@skiptable/online';
import { namesOf } from '../app/names.ts';
import { withSeats } from '../app/setups.ts';
import { gameTitle } from '../branding.ts';
import { tableGame } from '../games/registry.ts';
import { t } from '../i18n/translate.ts';
import type { Setup } from '../table/table-game.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { FirstChoice } from '../ui/first-choice.tsx';
import { Invitation } from './invitation.tsx';
import { LobbySeat } from './lobby-seat.tsx';
import { minutesAndSeconds } from './seconds-left.ts';

const TURN_TIMES = [30, 60, 120, 300].map((value) => ({ value, text: minutesAndSeconds(value) }));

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
  /** A spectator takes a seat that has come free. */
  onSit(): void;
  onLeave(): void;
}

const setupOf = ({ seats, options: { players: _, ...options }, target }: RoomInfo): Setup => ({
  seats,
  options,
  target,
});

function NextStep({ room, onRefusal, onSit }: Props) {
  const { info, seat, online, deadline } = room.state;
  if (seat === info.host) {
    return (
      <Button main spot="start" disabled={!online} onClick={() => room.start().catch(onRefusal)}>
        {t('online.start')}
      </Button>
    );
  }
  if (seat === null && info.seats.some(({ free }) => free)) {
    return (
      <Button main onClick={onSit}>
        {t('online.sit')}
      </Button>
    );
  }
  const waiting = deadline === null ? 'online.waitingForHost' : 'online.hostGone';
  return (
    <p class="waiting" role="status">
      {t(seat === null ? 'online.watching' : waiting)}
    </p>
  );
}

export function Lobby(props: Props) {
  const { room, onRefusal, onLeave } = props;
  const { info, seat: own, online } = room.state;
  const ui = tableGame(info.game);
  const { min, max } = ui.game.seats;
  const hosting = own === info.host;
  const setup = setupOf(info);

  function configure({ seats, options, target }: Setup, turnSeconds = info.turnSeconds) {
    room.configure({ seats: seats.map(({ kind }) => kind), options, target, turnSeconds }).catch(onRefusal);
  }
  const reseat = (seats: readonly Seat[]) => configure(withSeats(ui.game, setup, seats));

  const buttons = (
    <>
      <NextStep {...props} />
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
        <div class="column">
          <Invitation id={info.id} />
          {info.fromPosition && <p class="aside">{t('online.fromPosition')}</p>}
          <h3>{t('setup.players')}</h3>
          {info.seats.map((_, seat, { length }) => (
            <LobbySeat
              key={seat}
              {...{ room, seat, onRefusal }}
              onKind={(kind) => reseat(setup.seats.with(seat, { kind }))}
              onRemove={seat === length - 1 && seat >= min ? () => reseat(setup.seats.slice(0, -1)) : undefined}
            />
          ))}
          {hosting && info.seats.length < max && (
            <Button onClick={() => reseat([...setup.seats, { kind: 'human' }])}>{t('setup.add')}</Button>
          )}
        </div>
        <fieldset class="column" disabled={!hosting}>
          <FirstChoice setup={setup} names={namesOf(info.seats, null)} onChange={configure} />
          {ui.moreOptions?.({ setup, onChange: configure })}
          <h3>{t('online.turnTime')}</h3>
          <Choice
            label={t('online.turnTime')}
            value={info.turnSeconds}
            options={TURN_TIMES}
            onChange={(seconds) => configure(setup, seconds)}
          />
        </fieldset>
      </Dialog>
    </main>
  );
}
