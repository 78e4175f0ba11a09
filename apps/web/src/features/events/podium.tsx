import { shownName } from '@skiptable/engine';
import { Confetti } from '../../play/score/confetti.tsx';
import { Face } from '../../ui/faces/face.tsx';
import { Name } from '../../ui/name.tsx';
import type { EventProps } from './event-props.ts';
import { SaveButtons } from './save-buttons.tsx';
import { faceOf, pointsText } from './words.ts';

/** How many who share a step are pictured on it. */
const MOST_ON_A_STEP = 8;

export function Podium(props: EventProps) {
  const { state, app, isScreen } = props;
  const steps = [1, 2, 3].map((rank) => state.standings.filter((one) => one.rank === rank && one.points > 0));
  return (
    <section class="panel podium" aria-label={app.t('event.podium')}>
      {steps[0]?.length ? <Confetti /> : <p>{app.t('event.noWinner')}</p>}
      <ol>
        {steps.map(
          (step, i) =>
            step[0] && (
              <li
                key={i}
                value={i + 1}
                class={step.length > 1 ? 'shared' : undefined}
                style={{ '--sharing': Math.min(3, step.length) }}
              >
                {step.slice(0, MOST_ON_A_STEP).map(({ player, name }) => (
                  <span key={player} class="medallist">
                    <Face face={faceOf(state, player)} mood="glad" /> <Name>{shownName(name)}</Name>{' '}
                  </span>
                ))}
                {step.length > MOST_ON_A_STEP && <b dir="ltr">+{step.length - MOST_ON_A_STEP}</b>}
                <span class="step">
                  <b>{i + 1}</b> <span>{app.t('event.points', { points: pointsText(step[0].points) })}</span>
                </span>
              </li>
            ),
        )}
      </ol>
      {state.organiser && !isScreen && <SaveButtons {...props} />}
    </section>
  );
}
