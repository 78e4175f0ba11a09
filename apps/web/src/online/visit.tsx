import type { Choice } from '@skiptable/machines';
import { joinRoom, newToken, openRoom, Refusal, type Room, type RoomState } from '@skiptable/online';
import { setAddress } from '../app/address.ts';
import { dismissPassing, notifyUntilNextGame } from '../app/notices.ts';
import { snapshot, table } from '../app/session.ts';
import { sitting } from '../app/sitting.ts';
import { tableGame } from '../games/registry.ts';
import { t, tryText } from '../i18n/translate.ts';
import { viewing } from '../replay/viewing.ts';
import { Banner } from './banner.tsx';
import { EmotePicker } from './emotes.tsx';
import { Connecting, Lobby } from './lobby.tsx';
import { type Online, online } from './offer.ts';
import { Overlay, RoomMenu } from './overlay.tsx';
import { remoteReferee } from './remote-referee.ts';
import { keepToken, markUnfinished, ownName, tokenFor } from './tokens.ts';
import './online.css';

const server = () => new URL('.', location.href).href;

function tellRefusal(error: unknown) {
  if (error instanceof Refusal && error.code === 'closed') return;
  const { code, message } = error instanceof Refusal ? error : { code: '', message: String(error) };
  notifyUntilNextGame(() => tryText(`online.refusal.${code}`) || t('notice.fault', { detail: message }));
}

function depart() {
  online.set(null);
  setAddress(null);
  table.send({ type: 'quit' });
}

function stay(room: Room) {
  /** What is on the table: the room's match, as of this many setbacks. */
  let [match, setbacks] = [0, 0];

  const present = ({ info, seat, presence }: RoomState): Online => ({
    lobby: () => <Lobby room={room} onRefusal={tellRefusal} onSit={sit} onLeave={leave} />,
    emotes: (onClose) => <EmotePicker room={room} onClose={onClose} />,
    overlay: () => <Overlay room={room} />,
    banner: () => <Banner room={room} />,
    menu: () => <RoomMenu room={room} />,
    seat,
    note(other) {
      if (info.seats[other]?.away) return t('online.standIn');
      return presence && !presence.seats.includes(other) ? t('online.offline') : null;
    },
    away: seat !== null && info.seats[seat]?.away === true,
    back: () => void room.back().catch(tellRefusal),
    waiting: seat === null || info.seats[seat]?.ready === true,
    next: () => void room.next().catch(tellRefusal),
    leave,
  });

  /** The room decides when a round or a match begins, so the table follows it from the score screen. */
  function follow() {
    const { info, update } = room.state;
    const shown = snapshot.get();
    const wentBack = room.state.setbacks !== setbacks;
    if (info.match !== match || wentBack) {
      [match, setbacks] = [info.match, room.state.setbacks];
      table.send({ type: 'quit' });
      viewing.set(null);
      dismissPassing();
      if (wentBack) notifyUntilNextGame(() => t('online.wentBack'));
      if (!update) return;
      sitting.set({ kind: 'online' });
      table.send({ type: 'join', referee: remoteReferee(tableGame(info.game).game, room, update) });
    } else if (update && shown.phase === 'scoring' && update.round > (shown.update?.round ?? Infinity)) {
      table.send({ type: 'next' });
    }
  }

  function onChange(state: RoomState) {
    if (state.ended) {
      stopFollowing();
      tellRefusal(state.ended);
      return depart();
    }
    markUnfinished(state.info.id, state.seat !== null && state.update?.standing.outcome === null);
    online.set(present(state));
    follow();
  }

  function leave() {
    stopFollowing();
    stopListening();
    void room.leave();
    depart();
  }

  function sit() {
    leave();
    visit(room.state.info.id);
  }

  const stopFollowing = snapshot.watch(follow);
  const stopListening = room.subscribe(onChange);
  if (room.state.seat !== null) keepToken(room.state.info.id, room.token);
  setAddress(room.state.info.id);
  onChange(room.state);
}

function enter(entering: Promise<Room>) {
  const nothing = () => null;
  const connecting: Online = {
    lobby: () => <Connecting onLeave={depart} />,
    overlay: nothing,
    emotes: nothing,
    banner: nothing,
    menu: nothing,
    seat: null,
    note: nothing,
    away: false,
    back: nothing,
    waiting: true,
    next: nothing,
    leave: depart,
  };
  dismissPassing();
  online.set(connecting);
  entering.then(
    (room) => (online.get() === connecting ? stay(room) : room.leave()),
    (error: unknown) => {
      if (online.get() !== connecting) return;
      // The address stays, so that a reload tries again.
      online.set(null);
      tellRefusal(error);
    },
  );
}

export function host({ game, seats, options, target, position }: Choice) {
  const kinds = seats.map(({ kind }) => kind);
  enter(openRoom(server(), { game, seats: kinds, options, target, position }, { name: ownName() }));
}

export function visit(id: string) {
  // Kept before it is used, so that a reload in the next moment finds the same seat.
  const token = tokenFor(id) ?? newToken();
  keepToken(id, token);
  const joining = joinRoom(server(), id, { token, name: ownName() });
  joining.catch((error: unknown) => error instanceof Refusal && error.code === 'no-room' && markUnfinished(id, false));
  enter(joining);
}
