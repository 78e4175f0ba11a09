import { at } from '../../../kit/at.ts';
import { facesOf } from '../../../kit/cast/cast.ts';
import { Face } from '../../../kit/cast/face.tsx';
import { IconButton } from '../../../kit/icon.tsx';
import { namesOf } from '../../../kit/names.ts';
import { gameTitle } from '../../../platform/branding.ts';
import type { Services } from '../../mode.ts';
import type { ListedTable } from '../afar.ts';
import { clockText, HOUR } from '../clock.ts';
import { inOrder, lastResultAt, standingOf } from './standing.ts';

function Card({ glance, services: { t, list, go, profile } }: { glance: ListedTable; services: Services }) {
  const { room, seat, waits, turn, msLeft } = glance;
  const standing = standingOf(glance);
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
  const result = (standing === 'rematch' || standing === 'asked') && lastResultAt(glance);
  const title = [result && t(`tables.${result}`), t(`tables.${standing}`)];
  const close = () => profile.tokens.note(room.id, { closed: true });

  return (
    <li data-room={room.id}>
      <button
        type="button"
        class={waits ? 'button main' : 'button'}
        onClick={() => go({ mode: 'online', room: room.id })}
      >
        {shown === undefined ? <span class="face free" /> : <Face face={at(facesOf(room.seats), shown)} />}
        <span class="who">
          <b>{title.filter(Boolean).join(' · ')}</b>
          <small translate={false}>{details.filter(Boolean).join(' · ')}</small>
        </span>
      </button>
      {(standing === 'won' || standing === 'lost' || standing === 'removed') && (
        <IconButton icon="close" label={t('tables.close')} onClick={close} />
      )}
    </li>
  );
}

export function TableList({ services }: { services: Services }) {
  return (
    <ul>
      {inOrder(services.afar.glances.value.values()).map((glance) => (
        <Card key={glance.room.id} {...{ glance, services }} />
      ))}
    </ul>
  );
}
