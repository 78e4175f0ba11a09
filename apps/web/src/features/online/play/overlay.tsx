import { createPortal } from 'preact';
import { clockText, useSecondsLeft } from '../../../remote/clock.ts';
import type { RoomProps } from '../room-props.ts';
import { namesInRoom } from '../room-seats.ts';
import type { useEmotes } from './emotes.tsx';
import { Resignations } from './resignations.tsx';

/** The mover sees their clock all along. For this long before it runs out, everybody does, in red. */
const WARNING_SECONDS = 15;

interface Props extends RoomProps {
  panelOf(seat: number): HTMLElement;
  readonly shownTurn: number | undefined;
  readonly emotes: ReturnType<typeof useEmotes>;
}

/** The turn clock, on the mover's panel, and the emotes for screen readers. */
export function Overlay({ panelOf, shownTurn, emotes, ...props }: Props) {
  const { state } = props;
  const { t } = props.app;
  const { info, seat, deadline, update, online } = state;
  const seconds = useSecondsLeft(online && !update?.outcome ? deadline : null, info.turnSeconds);
  const urgent = seconds !== null && seconds <= WARNING_SECONDS;
  const isShown = shownTurn === update?.turn && (shownTurn === seat || info.slow || props.isScreen);
  const names = namesInRoom(t, state);

  const onPanel = (other: number) =>
    seconds !== null &&
    other === update?.turn &&
    (urgent || isShown) && (
      <p class={urgent ? 'clock urgent' : 'clock'} role="timer" translate={false}>
        {clockText(t, seconds)}
      </p>
    );

  return (
    <>
      <Resignations {...props} />
      <div class="unseen" role="log">
        {info.seats.map((_, other) => createPortal(onPanel(other), panelOf(other)))}
        {emotes.map(({ seat: from, emote }) => (
          <p key={`${from} ${emote}`}>{`${names[from]}: ${t(`emote.${emote}`)}`}</p>
        ))}
      </div>
    </>
  );
}
