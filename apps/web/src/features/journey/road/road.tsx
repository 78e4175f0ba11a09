import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useApp } from '../../../app/app.ts';
import { STAGES, skillAt, starsIn } from '../../../profile/journey.ts';
import { Face } from '../../../ui/faces/face.tsx';
import { opponentAt } from '../../../ui/faces/opponents.ts';
import { Star } from '../star.tsx';
import { Landscape } from './landscape.tsx';
import { HEIGHT, placeOf, roadTo } from './layout.ts';

interface Props {
  readonly game: string;
  readonly chosen: number;
  onChoose(stage: number): void;
}

/** From the top down, so that the arrow keys lead the way that they point. */
const STAGES_DOWN = Array.from({ length: STAGES }, (_, i) => STAGES - i);
/** A chosen stage that is nearer than this to an edge is brought to the middle. */
const MARGIN = 110;

function Stop({ game, chosen, onChoose, stage }: Props & { stage: number }) {
  const { t, profile } = useApp();
  const { journey } = profile.of(game);
  const [mark, next] = [journey.marks()[stage - 1], journey.summary().cleared + 1];
  const [opponent, stars, { x, y }] = [opponentAt(skillAt(stage)), starsIn(mark), placeOf(stage)];
  const state = stage > next ? t('journey.locked') : t('journey.stars', { count: stars.filter(Boolean).length });
  return (
    <label
      data-stage={stage}
      class={`stop${stage > next ? ' locked' : stage === next ? ' next' : ''}`}
      style={{ left: `${x}%`, top: `${y}px` }}
    >
      <input
        type="radio"
        name="stage"
        aria-label={`${t('journey.stage', { count: stage })}, ${t(`cast.${opponent}`)}, ${state}`}
        checked={stage === chosen}
        onChange={() => onChoose(stage)}
      />
      <Face face={opponent} mood={stage < next ? 'glad' : 'calm'} />
      {stage < next && (
        <span class="stars">
          {stars.map((won, i) => (
            <Star key={i} won={won} />
          ))}
        </span>
      )}
    </label>
  );
}

/** The stages in their landscape, as one group of radio buttons. */
export function Road(props: Props) {
  const { game, chosen } = props;
  const { t, tryText, profile } = useApp();
  const { cleared } = profile.of(game).journey.summary();
  const scroller = useRef<HTMLDivElement>(null);
  const landscape = useMemo(() => <Landscape />, []);
  const { x, y } = placeOf(chosen);

  // Not `scrollIntoView`, which in a frame scrolls the host's page too.
  useLayoutEffect(() => {
    const view = scroller.current;
    if (!view) return;
    const follow = () => {
      const inView = y > view.scrollTop + MARGIN && y < view.scrollTop + view.clientHeight - MARGIN;
      if (!inView) view.scrollTop = y - view.clientHeight * 0.56;
    };
    follow();
    const observer = new ResizeObserver(follow);
    observer.observe(view);
    return () => observer.disconnect();
  }, [chosen, game]);

  return (
    <div class="road sheet-body" ref={scroller}>
      <div class="country" style={{ height: `${HEIGHT}px` }}>
        {landscape}
        <div class="lane">
          <svg viewBox={`0 0 100 ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
            <path class="verge" d={roadTo(STAGES)} />
            <path class="ahead" d={roadTo(STAGES)} />
            <path class="behind" d={roadTo(Math.min(STAGES, cleared + 1))} />
            <path class="dashes" d={roadTo(STAGES)} />
          </svg>
          <div role="radiogroup" aria-label={t('journey.stages')}>
            {STAGES_DOWN.map((stage) => (
              <Stop key={stage} stage={stage} {...props} />
            ))}
          </div>
          <div key={chosen} class={x < 50 ? 'speech' : 'speech leftwards'} style={{ '--x': `${x}%`, top: `${y}px` }}>
            <p class="tip" id="stage-tip">
              {tryText(`journey.tip.${game}.${chosen}`)}
            </p>
          </div>
        </div>
      </div>
    </div>
  );
}
