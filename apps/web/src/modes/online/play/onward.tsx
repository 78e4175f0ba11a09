import { appGame } from '../../../games/registry.ts';
import { Button } from '../../../kit/button.tsx';
import { search } from '../quick/search.tsx';
import type { RoomProps } from '../room-props.ts';
import { isAnyReady, ReadyLine } from './ready-line.tsx';
import { maySit, TakeSeat } from './take-seat.tsx';

/** The score screen's way on: a player's vote, and who has voted. */
export function Onward({ step, ...props }: RoomProps & { step: 'next' | 'rematch' }) {
  const { room, state, services, onRefusal } = props;
  const { t } = services;
  const own = state.seat === null ? undefined : state.info.seats[state.seat];
  const { info, seat, presence } = state;
  const stranger = info.strangers && step === 'rematch' && seat !== null ? info.seats[1 - seat] : undefined;

  const isAlone = presence?.seats.every((other) => other === seat);

  function seekAnother() {
    props.onLeave();
    void search(appGame(info.game), services);
  }

  if (stranger && (stranger.away || isAlone)) {
    return (
      <>
        <p class="votes" role="status">
          {t('quick.left', { name: stranger.name ?? '' })}
        </p>
        <Button main onClick={seekAnother}>
          {t('quick.again')}
        </Button>
      </>
    );
  }
  return (
    <>
      <div class="votes" role="status">
        {isAnyReady(props) ? <ReadyLine {...props} /> : !own && <p class="aside">{t('online.spectator')}</p>}
      </div>
      {maySit(props) && <TakeSeat {...props} />}
      {own && (
        <Button main spot={step} disabled={own.ready} onClick={() => room.next().catch(onRefusal)}>
          {t(own.ready ? 'online.waitingForOthers' : `score.${step}`)}
        </Button>
      )}
    </>
  );
}
