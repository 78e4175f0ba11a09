import { useState } from 'preact/hooks';
import { Button } from '../../../ui/button.tsx';
import { resultOf } from '../results.ts';
import type { RoomProps } from '../room-props.ts';
import { routesBehind } from './event-table.tsx';
import { ResignDialog } from './resign-dialog.tsx';

/** The way out of a room. Among strangers, leaving a match is resigning it, so the player is asked first. */
export function Exit(props: RoomProps) {
  const { info, seat } = props.state;
  const [asking, setAsking] = useState(false);
  const leavesMatch = seat !== null && !info.slow && !resultOf(info);
  return (
    <>
      <Button
        onClick={
          leavesMatch && info.strangers
            ? () => setAsking(true)
            : () => props.onLeave(...(leavesMatch ? routesBehind(props) : []))
        }
      >
        {props.app.t(leavesMatch ? 'online.leave' : 'menu.home')}
      </Button>
      {asking && <ResignDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
