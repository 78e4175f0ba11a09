import type { App } from '../../../app/app.ts';
import { gameTitle } from '../../../platform/branding.ts';
import { at } from '../../../ui/at.ts';
import { Face } from '../../../ui/faces/face.tsx';
import { facesOf } from '../../../ui/faces/opponents.ts';
import { IconButton } from '../../../ui/icon.tsx';
import { namesOf } from '../../../ui/names.ts';
import { clockText, HOUR } from '../clock.ts';
import type { ListedTable } from '../online-state.ts';
import { inOrder, lastResultAt, statusOf } from './status.ts';

function Card({ glance, app: { t, list, open, profile } }: { glance: ListedTable; app: App }) {
  const { room, seat, waits, turn, msLeft } = glance;
  const status = statusOf(glance);
  const names = namesOf(t, room.seats, seat);
  const others = [...room.seats.keys()].filter(
    (other) => other !== seat && (room.match > 0 || !room.seats[other]?.free),
  );
  const shown = others.find((other) => other === turn) ?? others[0];
  const seconds = Math.min(room.turnSeconds, Math.floor((msLeft ?? 0) / 1000));
  const details = [
    gameTitle(room.game),
    list(others.map((other) => at(names, other))),
    waits && seconds > HOUR && clockText(t, seconds),
  ];
  const result = (status === 'rematch' || status === 'asked') && lastResultAt(glance);
  const title = [result && t(`tables.${result}`), t(`tables.${status}`)];
  const close = () => profile.seats.note(room.id, { closed: true });

  return (
    <li data-room={room.id}>
      <button
        type="button"
        class={waits ? 'button main' : 'button'}
        onClick={() => open({ name: 'room', room: room.id })}
      >
        {shown === undefined ? <span class="face free" /> : <Face face={at(facesOf(room.seats), shown)} />}
        <span class="who">
          <b>{title.filter(Boolean).join(' · ')}</b>
          <small translate={false}>{details.filter(Boolean).join(' · ')}</small>
        </span>
      </button>
      {(status === 'won' || status === 'lost' || status === 'removed') && (
        <IconButton icon="close" label={t('tables.close')} onClick={close} />
      )}
    </li>
  );
}

export function TableList({ app, tables }: { app: App; tables: ReadonlyMap<string, ListedTable> }) {
  return (
    <ul>
      {inOrder(tables.values()).map((glance) => (
        <Card key={glance.room.id} {...{ glance, app }} />
      ))}
    </ul>
  );
}
