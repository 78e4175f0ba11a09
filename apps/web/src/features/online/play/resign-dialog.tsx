import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { ownSeatIn, resultOf } from '../results.ts';
import type { RoomProps } from '../room-props.ts';

/**
 * What has been sent cannot be called back, and a line can be dead without anybody knowing. So the resignation is sent
 * only once the server has answered something else, and until then the player can still stay.
 */
export function ResignDialog({ room, state, app, onRefusal, onClose }: RoomProps & { onClose(): void }) {
  const { t, goHome } = app;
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
    goHome();
  }

  function onFailure(error: unknown) {
    setStep('asking');
    onRefusal(error);
  }

  const loses = !resultOf(state.info) && ownSeatIn(state, state.info.match) !== null;
  const buttons = (
    <>
      <Button main disabled={step === 'sent'} onClick={onClose}>
        {t('resign.stay')}
      </Button>
      <Button disabled={step !== 'asking'} onClick={() => resign().catch(onFailure)}>
        {t('resign.title')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('resign.sure')} class="slim" {...(step !== 'sent' && { onClose })} footer={buttons}>
      <p>{[t('resign.line'), loses ? t('resign.loses') : []].flat().join(' ')}</p>
    </Dialog>
  );
}
