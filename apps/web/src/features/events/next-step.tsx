import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Question } from '../../ui/question.tsx';
import { playersToSeat, tablesInPlay } from './counts.ts';
import type { EventProps } from './event-props.ts';

/** The organiser's one next step: to seat a round, or to call time on it. */
export function NextStep({ event, state, app: { t }, onRefusal }: EventProps) {
  const { phase, round, league } = state;
  /** The round on which they have asked to call time. The question lapses with it. */
  const [calling, setCalling] = useState<number | null>(null);
  const count = playersToSeat(state);
  if (phase === 'finished') return null;

  function callTime() {
    setCalling(null);
    event.endRound().catch(onRefusal);
  }

  const isPlaying = phase === 'playing' || phase === 'last-turns';
  return (
    <section class="next-step" aria-label={t('event.organiser')}>
      <p>{isPlaying ? t('event.stillPlaying', { count: tablesInPlay(state) }) : t('event.toSeat', { count })}</p>
      {isPlaying ? (
        <Button spot="call-time" disabled={phase === 'last-turns'} onClick={() => setCalling(round)}>
          {t('event.callTime')}
        </Button>
      ) : (
        <Button main spot="next-round" disabled={count === 0} onClick={() => event.nextRound().catch(onRefusal)}>
          {t('event.start', { round: round + 1 })}
        </Button>
      )}
      {calling === round && phase === 'playing' && (
        <Question
          title={t('event.callTime.sure')}
          line={`${t('event.callTime.line')} ${t(league ? 'event.callTime.day' : 'event.callTime.seconds')}`}
          safe={{ text: t('event.playOn'), run: () => setCalling(null) }}
          other={{ text: t('event.callTime'), run: callTime }}
        />
      )}
    </section>
  );
}
