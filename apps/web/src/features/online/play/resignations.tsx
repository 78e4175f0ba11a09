import { useEffect, useRef, useState } from 'preact/hooks';
import { at } from '../../../ui/at.ts';
import { namesOf } from '../../../ui/names.ts';
import { Question } from '../../../ui/question.tsx';
import { rulingIn } from '../result-words.ts';
import { ownSeatIn, resultOf } from '../results.ts';
import type { RoomProps } from '../room-props.ts';
import { mayReopen, reopen } from '../screen/next-game.tsx';

/** Tells of others who resign or take such a seat: with a notice, or with a dialog if that has decided the player's match. */
export function Resignations(props: RoomProps) {
  const { state, app, onLeave } = props;
  const { info, seat, update, departure } = state;
  const { t, list, notices } = app;
  const [playsOn, setPlaysOn] = useState(false);
  const names = namesOf(t, info.seats, seat);
  const gone = info.seats.flatMap(({ resigned }, other) => (resigned && other !== departure?.seat ? other : []));
  const result = resultOf(info);
  const isConceded = seat !== null && result?.conceded && ownSeatIn(state, info.match) !== null;
  const told = useRef(gone);

  useEffect(() => {
    for (const other of isConceded ? [] : gone.filter((one) => !told.current.includes(one))) {
      notices.addBrief(() => t(info.event ? 'resign.notice.event' : 'resign.notice', { name: at(names, other) }));
    }
    const taken = told.current.filter(
      (one) => !gone.includes(one) && one !== seat && info.seats[one]?.kind === 'human',
    );
    for (const other of taken) notices.addBrief(() => t('resign.taken', { name: at(names, other) }));
    told.current = gone;
  }, [gone.join()]);

  const ruling = isConceded && !info.event && !playsOn && !update?.outcome && rulingIn(app, state);
  if (!ruling) return null;
  const isPlainWin =
    gone.length > 0 && result.winners.includes(seat) && !result.forfeits?.some(({ why }) => why !== 'resigned');
  const won = { names: list(gone.map((other) => at(names, other))), count: gone.length };
  return (
    <Question
      unasked
      class="score"
      title={ruling.headline}
      line={isPlainWin ? t('resign.won', won) : ruling.reason}
      safe={{ text: t('resign.playOn'), run: () => setPlaysOn(true) }}
      other={
        mayReopen(props)
          ? { text: t('screen.another'), run: () => reopen(props) }
          : { text: t('menu.home'), run: onLeave }
      }
    />
  );
}
