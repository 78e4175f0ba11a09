import { useRef, useState } from 'preact/hooks';
import type { RoomProps } from '../room-props.ts';
import { type Change, changed, planOf, requestFor } from './plan.ts';

/** The host's choices show at once, and are sent one at a time, each on top of the table as it is by then. */
export function usePlan({ room, state, onRefusal }: RoomProps) {
  const [pending, setPending] = useState<readonly Change[]>([]);
  const last = useRef<Promise<unknown>>(Promise.resolve());

  function inTurn(send: () => Promise<void>) {
    last.current = last.current.then(send).catch(onRefusal);
    return last.current;
  }

  async function change(one: Change, kept?: number[]) {
    setPending((all) => [...all, one]);
    await inTurn(() => {
      const { info } = room.state;
      return room.configure(requestFor(changed(planOf(info), one), info.swaps ?? 0, kept));
    });
    setPending((all) => all.filter((other) => other !== one));
  }

  return { plan: pending.reduce(changed, planOf(state.info)), change, inTurn };
}
