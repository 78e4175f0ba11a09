import type { FormerSeat } from '@skiptable/online';
import { useState } from 'preact/hooks';
import { Question } from '../../ui/question.tsx';
import { routesBehind } from './play/event-table.tsx';
import { ownResults } from './results.ts';
import type { RoomProps } from './room-props.ts';

const REASONS = {
  resigned: 'result.resigned.you',
  'timed-out': 'result.timed-out.you',
  removed: 'departure.removed',
  replaced: 'departure.replaced',
} as const;

/** Tells a player, on each of their devices, how they lost their seat and how their last match went. */
export function Departure({ departure, ...props }: RoomProps & Pick<FormerSeat, 'departure'>) {
  const { state, app } = props;
  const { t } = app;
  const [watches, setWatches] = useState(state.reserved !== null);
  if (watches) return null;
  const last = ownResults(state).at(-1);
  return (
    <Question
      unasked
      title={t(last ? `tables.${last.won ? 'won' : 'lost'}` : 'departure.title')}
      line={t(departure.why === 'removed' && state.info.event ? 'result.removed.you' : REASONS[departure.why])}
      safe={{
        text: t(state.info.event ? 'standings.title' : 'menu.home'),
        run: () => app.reset(...routesBehind(props)),
      }}
      other={{ text: t('departure.watch'), run: () => setWatches(true) }}
    />
  );
}
