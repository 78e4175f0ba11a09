import { shownName } from '@skiptable/engine';
import type { EventState, EventTable } from '@skiptable/online';
import { useEffect, useState } from 'preact/hooks';
import { Face } from '../../ui/faces/face.tsx';
import { Name } from '../../ui/name.tsx';
import { tablesInPlay } from './counts.ts';
import type { EventProps } from './event-props.ts';
import { openTable } from './to-table.ts';
import { isWide, usePaging } from './use-paging.ts';
import { faceOf, nameAt } from './words.ts';

/** How often the races are asked for. A hall has one projector, and may have a hundred phones. */
const ASK_MS = { projector: 2000, phone: 6000, league: 30_000 };

/** Up to these keep their order. Of more, those that are still playing come first. */
export const FEW_TABLES = 6;

/** How large the tables are drawn on a wide screen, by the lines that they come to: a heading, and one for each seat. */
function sizeOf({ tables, seats }: EventState) {
  const lines = tables.length * (seats + 1.5);
  return tables.length <= 2 ? 'large' : lines <= 21 ? 'medium' : 'small';
}

/** The round's tables, with the latest counts of those that are playing. */
function useRaces({ event, state, app }: EventProps): readonly EventTable[] {
  const [races, setRaces] = useState<readonly EventTable[]>([]);
  const isOn = tablesInPlay(state) > 0 && app.visible.value;
  useEffect(() => {
    if (!isOn) return;
    let isAsking = false;
    async function ask() {
      if (isAsking) return;
      isAsking = true;
      // The header tells of a lost connection.
      await event.tables(state.round).then(setRaces, () => {});
      isAsking = false;
    }
    void ask();
    const timer = setInterval(ask, ASK_MS[state.league ? 'league' : isWide() ? 'projector' : 'phone']);
    return () => clearInterval(timer);
  }, [isOn, state.round, event]);
  return state.tables.map((table, i) => (!table.ending && races[i]?.room === table.room ? races[i] : table));
}

function statusOf({ seats, ending }: EventTable, { state, app: { t, tryText } }: EventProps): string {
  if (!ending) return tryText(`event.count.${state.game}`);
  const [winner, ...others] = seats.filter(({ place, forfeit }) => place === 1 && !forfeit);
  if (!winner) return t('event.noWinner');
  return others.length > 0 ? t('event.tie') : t('event.hasWon', { name: shownName(nameAt(t, winner)) });
}

export function Tables(props: EventProps) {
  const { state, app, isScreen } = props;
  const { t } = app;
  const list = usePaging<HTMLUListElement>(props);
  const tables = [...useRaces(props).entries()];
  if (tables.length > FEW_TABLES) tables.sort(([, a], [, b]) => Number(Boolean(a.ending)) - Number(Boolean(b.ending)));

  function watch(room: string) {
    // A projector shows no hand, even if its browser has a seat there.
    const isProjector = isScreen || (room !== state.room && isWide());
    openTable(app, state.id, room, isProjector || undefined);
  }

  return (
    <ul
      class={`event-tables ${sizeOf(state)}`}
      style={{ '--seats': state.seats }}
      aria-label={t('event.tables')}
      ref={list}
    >
      {tables.map(([i, table]) => (
        <li key={table.room}>
          <button type="button" class="panel" disabled={table.ending === 'void'} onClick={() => watch(table.room)}>
            <span class="table-head">
              <b>{t('standings.table', { number: i + 1 })}</b>{' '}
              <small class={table.ending && 'ended'}>{statusOf(table, props)}</small>
            </span>
            {table.seats.map((seat, number) => (
              <span key={number} class="race">
                <Face face={faceOf(state, seat.player)} /> <Name>{shownName(nameAt(t, seat))}</Name>{' '}
                {seat.forfeit ? (
                  <small>{t('event.forfeit')}</small>
                ) : (
                  <span class="bar" style={{ '--progress': seat.progress ?? 0 }} />
                )}{' '}
                <b>{seat.count}</b>{' '}
              </span>
            ))}
          </button>
        </li>
      ))}
    </ul>
  );
}
