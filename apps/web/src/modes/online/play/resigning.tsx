import { useEffect, useRef, useState } from 'preact/hooks';
import { at } from '../../../kit/at.ts';
import { Button } from '../../../kit/button.tsx';
import { Dialog } from '../../../kit/dialog.tsx';
import { namesOf } from '../../../kit/names.ts';
import { isOwnSeat } from '../remember.ts';
import { lossByResigning, resultOf } from '../results.ts';
import type { RoomProps } from '../room-props.ts';

/** Gives the seat up for good, and goes home once the server has that. */
export async function giveUp({ room, services: { profile, goHome } }: RoomProps) {
  const { info } = room.state;
  await room.resign();
  if (isOwnSeat(room, profile)) profile.of(info.game).online.add(lossByResigning(info));
  goHome();
}

export function ResignDialog({ onClose, ...props }: RoomProps & { onClose(): void }) {
  const { t } = props.services;
  const buttons = (
    <>
      <Button main onClick={onClose}>
        {t('resign.stay')}
      </Button>
      <Button onClick={() => giveUp(props).catch(props.onRefusal)}>{t('resign.title')}</Button>
    </>
  );
  return (
    <Dialog title={t('resign.sure')} class="slim" onClose={onClose} footer={buttons}>
      <p>{[t('resign.line'), resultOf(props.state.info) ? [] : t('resign.loses')].flat().join(' ')}</p>
    </Dialog>
  );
}

/** Tells of others who resign or take such a seat: with a notice, or with a dialog if that has won the player the match. */
export function Resignations({ state: { info, seat, update }, services, onLeave }: RoomProps) {
  const { t, list, notices } = services;
  const [playsOn, setPlaysOn] = useState(false);
  const names = namesOf(t, info.seats, seat);
  const gone = info.seats.flatMap(({ resigned }, other) => (resigned ? other : []));
  const hasWon = seat !== null && resultOf(info)?.conceded && resultOf(info)?.winners.includes(seat);
  const told = useRef(gone);

  useEffect(() => {
    for (const other of hasWon ? [] : gone.filter((one) => !told.current.includes(one))) {
      notices.addBrief(() => t('resign.notice', { name: at(names, other) }));
    }
    const taken = told.current.filter(
      (one) => !gone.includes(one) && one !== seat && info.seats[one]?.kind === 'human',
    );
    for (const other of taken) notices.addBrief(() => t('resign.taken', { name: at(names, other) }));
    told.current = gone;
  }, [gone.join()]);

  if (!hasWon || playsOn || update?.outcome || gone.length === 0) return null;
  const buttons = (
    <>
      <Button main onClick={() => setPlaysOn(true)}>
        {t('resign.playOn')}
      </Button>
      <Button onClick={onLeave}>{t('menu.home')}</Button>
    </>
  );
  return (
    <Dialog unasked title={t('score.youWin')} class="slim score" footer={buttons}>
      <p>{t('resign.won', { names: list(gone.map((other) => at(names, other))), count: gone.length })}</p>
    </Dialog>
  );
}
