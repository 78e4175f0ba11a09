import type { Match, TableSnapshot } from '@skiptable/machines';
import { useEffect, useRef, useState } from 'preact/hooks';
import { appGame } from '../games/registry.ts';
import { type Reaction, reactionTo } from './reactions.ts';

const LASTS_MS = 2600;
/** So many moves pass between two remarks, or the bots would chatter. */
const QUIET_MOVES = 24;

/** How the table is taking the latest notable move. It passes, unless the round is over. */
export function useReaction(match: Match, { update, phase }: TableSnapshot): Reaction | null {
  const [reaction, setReaction] = useState<Reaction | null>(null);
  const spokeAt = useRef(-Infinity);
  const dealt = phase !== 'dealing';

  useEffect(() => {
    const news = update && dealt && (update.cause === 'move' || update.moves === 0);
    const next = news && reactionTo(appGame(match.game.id), match.seats, update);
    if (!next) return;
    const speaks = Math.abs(update.moves - spokeAt.current) >= QUIET_MOVES;
    if (speaks && next.remark) spokeAt.current = update.moves;
    setReaction((before) => (speaks ? next : { ...next, remark: before?.remark }));
  }, [update, dealt]);

  const over = Boolean(update?.outcome);
  useEffect(() => {
    const timer = reaction && !over ? setTimeout(setReaction, LASTS_MS, null) : undefined;
    return () => clearTimeout(timer);
  }, [reaction, over]);

  return dealt ? reaction : null;
}
