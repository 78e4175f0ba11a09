import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Question } from '../../../ui/question.tsx';
import { ownSeatIn, resultOf } from '../results.ts';
import type { RoomProps } from '../room-props.ts';
import { routesBehind } from './event-table.tsx';

/**
 * What has been sent cannot be called back, and a line can be dead without anybody knowing. So the resignation is sent
 * only once the server has answered something else, and until then the player can still stay.
 */
export function ResignDialog({ onClose, ...props }: RoomProps & { onClose(): void }) {
  const { room, state, app, onRefusal } = props;
  const { t, reset } = app;
  const [step, setStep] = useState<'asking' | 'reaching' | 'sent'>('asking');
  const isOpen = useRef(true);
  useLayoutEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );

  async function resign() {
    setStep('reaching');
    await room.sync();
    if (!isOpen.current) return;
    setStep('sent');
    await room.resign();
    reset(...routesBehind(props));
  }

  function onFailure(error: unknown) {
    setStep('asking');
    onRefusal(error);
  }

  const loses = !resultOf(state.info) && ownSeatIn(state, state.info.match) !== null;
  return (
    <Question
      title={t('resign.sure')}
      line={[t('resign.line'), loses ? t('resign.loses') : []].flat().join(' ')}
      safe={{ text: t('resign.stay'), disabled: step === 'sent', run: onClose }}
      other={{ text: t('resign.title'), disabled: step !== 'asking', run: () => resign().catch(onFailure) }}
    />
  );
}
