import type { Seat } from '@skiptable/engine';
import type { RoomInfo } from '@skiptable/online';
import { FirstChoice } from '../../games/first-choice.tsx';
import { partnerAt } from '../../games/partners.ts';
import { appGame } from '../../games/registry.ts';
import { Button } from '../../kit/button.tsx';
import { Choice } from '../../kit/choice.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { namesOf } from '../../kit/names.ts';
import { gameTitle } from '../../platform/branding.ts';
import { type Setup, withCount, withSeats } from '../../profile/setups.ts';
import { Invitation } from './invitation.tsx';
import { LobbySeat } from './lobby-seat.tsx';
import type { RoomProps } from './room-props.ts';
import { roomSeats } from './room-seats.ts';
import { minutesAndSeconds } from './seconds-left.ts';

const TURN_TIMES = [30, 60, 120, 300].map((value) => ({ value, text: minutesAndSeconds(value) }));

const setupOf = ({ seats, options: { players: _, ...options }, target }: RoomInfo): Setup => ({
  seats,
  options,
  target,
});

function NextStep({ room, state, services: { t, go }, onRefusal }: RoomProps) {
  const { info, seat, online, deadline } = state;
  if (seat === info.host) {
    return (
      <Button main spot="start" disabled={!online} onClick={() => room.start().catch(onRefusal)}>
        {t('online.start')}
      </Button>
    );
  }
  if (seat === null && info.seats.some(({ free }) => free)) {
    return (
      <Button main onClick={() => go({ mode: 'online', room: info.id, byLink: true })}>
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

export function Lobby(props: RoomProps) {
  const { room, state, services, onRefusal } = props;
  const { t, goHome } = services;
  const { info, seat: own, online } = state;
  const { game, MoreOptions } = appGame(info.game);
  const { min, max } = game.seats;
  const hosting = own === info.host;
  const setup = setupOf(info);

  function configure({ seats, options, target }: Setup, turnSeconds = info.turnSeconds) {
    room.configure({ ...roomSeats(seats), options, target, turnSeconds }).catch(onRefusal);
  }
  const names = namesOf(t, info.seats, null);
  /** A seat that a rule calls for is left free for a guest. */
  const withGuests = (next: Setup): Setup => ({
    ...next,
    seats: next.seats.map((seat, i) => (i < info.seats.length ? seat : { kind: 'human' })),
  });
  /** With partners, seats come and go in twos, unless somebody sits in the other. */
  const paired = partnerAt(appGame(info.game), setup, 0) !== null;
  const isTaken = ({ kind, free }: RoomInfo['seats'][number]) => kind === 'human' && !free;
  const leaving = paired && info.seats.length > 4 && !info.seats.slice(-2).some(isTaken) ? 2 : 1;
  const reseat = (seats: readonly Seat[]) => configure(withSeats(game, setup, seats));

  const buttons = (
    <>
      <NextStep {...props} />
      <Button onClick={goHome}>{t('online.leave')}</Button>
    </>
  );
  return (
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
            {...props}
            seat={seat}
            onKind={(sitter) => reseat(setup.seats.with(seat, sitter))}
            onRemove={seat === length - 1 && seat >= min ? () => reseat(setup.seats.slice(0, -leaving)) : undefined}
          />
        ))}
        {hosting && info.seats.length < max && (
          <Button onClick={() => configure(withGuests(withCount(game, setup, info.seats.length + (paired ? 2 : 1))))}>
            {t(paired ? 'setup.addPair' : 'setup.add')}
          </Button>
        )}
      </div>
      <fieldset class="column" disabled={!hosting}>
        <FirstChoice setup={setup} names={names} onChange={configure} />
        {MoreOptions && (
          <MoreOptions
            {...{ setup, names }}
            onChange={(next) => configure(withGuests(next))}
            onSwap={(one, other) => room.swap(one, other).catch(onRefusal)}
          />
        )}
        <h3>{t('online.turnTime')}</h3>
        <Choice
          label={t('online.turnTime')}
          value={info.turnSeconds}
          options={TURN_TIMES}
          onChange={(seconds) => configure(setup, seconds)}
        />
      </fieldset>
    </Dialog>
  );
}
