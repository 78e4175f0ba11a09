import type { ComponentChildren } from 'preact';
import { Button } from '../../../kit/button.tsx';
import { IconButton } from '../../../kit/icon.tsx';
import type { RoomProps } from '../room-props.ts';
import { EmotePicker } from './emotes.tsx';
import { Recap } from './recap.tsx';
import { maySit, TakeSeat } from './take-seat.tsx';

/** A room's buttons on the table. */
export function Actions({ onDialog, ...props }: RoomProps & { onDialog(dialog: ComponentChildren): void }) {
  const { room, state, services, missed, onRefusal } = props;
  const { info, seat, update } = state;
  const { t } = services;
  const close = () => onDialog(null);
  if (seat === null) return maySit(props) ? <TakeSeat {...props} /> : <p class="aside">{t('online.spectator')}</p>;
  if (info.seats[seat]?.away) {
    return (
      <Button main spot="back" onClick={() => room.back().catch(onRefusal)}>
        {t('online.back')}
      </Button>
    );
  }
  const hasNews = info.slow && missed.length > 1 && missed.at(-1)?.number === update?.number;
  return (
    <>
      {hasNews && (
        <IconButton
          icon="past"
          label={t('since.title')}
          onClick={() => onDialog(<Recap {...props} onClose={close} />)}
        />
      )}
      <Button onClick={() => onDialog(<EmotePicker {...props} onClose={close} />)}>{t('online.say')}</Button>
    </>
  );
}
