import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Answer } from '../../bots/search.ts';
import { coachOf } from '../../games/coach/coaches.ts';
import type { Words } from '../../games/coach/words/words.ts';
import { at } from '../../kit/at.ts';
import { Button } from '../../kit/button.tsx';
import { Face } from '../../kit/cast/face.tsx';
import type { Mood } from '../../kit/cast/faces.ts';
import { costOf, type Judged, type Review } from './review.ts';
import { replyTo, type Scene, type Stage, triedTo } from './scene.ts';
import type { Weighed } from './weigh.ts';

export interface AdviceProps {
  readonly stage: Stage;
  readonly scene: Scene;
  readonly review: Review;
  readonly words: Words;
  readonly names: readonly string[];
  /** The viewer only watched, so nobody at the table is “you”. */
  readonly watched: boolean;
  /** The coach's reason for a plan, in words. */
  reasonOf(plan: Answer): string;
  onScene(scene: Scene): void;
}

interface CardProps {
  readonly title: string;
  readonly lines: readonly string[];
  readonly mood?: Mood;
  readonly children?: ComponentChildren;
}

function Card({ title, lines, mood, children }: CardProps) {
  return (
    <section class="advice">
      <Face face="owl" mood={mood} />
      <div class="says" role="status">
        <h2>{title}</h2>
        {lines.map((line) => (
          <p key={line}>{line} </p>
        ))}
      </div>
      {children}
    </section>
  );
}

const costTitle = ({ say, percent }: Words, { turn, best, after }: Judged) =>
  say('turn.cost', { turn, from: percent(Math.round(best)), to: percent(Math.round(after)) });

/** A costly turn: what it cost, and why. */
export function FaultCard({ stage, words, names, watched, reasonOf, onScene, fault }: AdviceProps & { fault: Judged }) {
  const { game, timeline, seat } = stage;
  const { say, tell } = words;
  const { index, played, coach } = fault;
  const why = useMemo(() => {
    const view = game.view(at(timeline, index).state, seat);
    return coachOf(game.id).why({ view, played, better: coach.moves, names });
  }, [fault, names.join()]);
  const reply = replyTo(stage, index);
  const show = (moves: readonly string[]) => () => onScene({ kind: 'line', index, moves });
  const reason = why.needsReason ? reasonOf(coach) : '';
  const better = why.better ? `${tell(why.better)} ${reason}` : say('better.reason', { reason });
  const lines = watched ? [say('watched.fault', { name: at(names, seat) })] : [tell(why.played), better];
  return (
    <Card title={costTitle(words, fault)} lines={lines}>
      <div class="row legend">
        <Button onClick={show(played)}>
          <i class="played" />
          {say(watched ? 'watched.played' : 'yours')}
        </Button>
        <Button onClick={show(coach.moves)}>
          <i />
          {say('better')}
        </Button>
      </div>
      <div class="row">
        <Button main onClick={() => onScene({ kind: 'try', index, moves: [] })}>
          {say('try')}
        </Button>
        {reply && <Button onClick={show(reply.moves)}>{say('reply', { name: at(names, reply.seat) })}</Button>}
      </div>
    </Card>
  );
}

interface TryProps extends AdviceProps {
  readonly scene: Extract<Scene, { kind: 'try' }>;
  readonly fault: Judged;
  readonly verdict: Weighed | undefined;
}

/** Another go at a costly turn, and how it came out. */
export function TryCard({ stage, scene, review, words, onScene, fault, verdict }: TryProps) {
  const { say } = words;
  const { index, turn } = fault;
  const { asGood } = coachOf(stage.game.id);
  const percent = (points: number) => words.percent(Math.round(points));
  const done = () => onScene({ kind: 'moment', index });
  const startOver = () => onScene({ kind: 'try', index, moves: [] });
  const showBetter = () => onScene({ kind: 'line', index, moves: fault.coach.moves });

  if (!verdict) {
    const line = say(triedTo(stage, scene).isWhole ? 'try.weighing' : 'try.line');
    return (
      <Card title={say('try.title', { turn })} lines={[line]}>
        <div class="row">
          <Button disabled={scene.moves.length === 0} onClick={startOver}>
            {say('try.over')}
          </Button>
          <Button onClick={done}>{say('try.done')}</Button>
        </div>
      </Card>
    );
  }

  // Each weighing has a scale of its own, so the try's cost is set against the turn's best.
  const [cost, best, was] = [costOf(verdict), percent(fault.best), percent(fault.after)];
  const chance = percent(Math.max(0, fault.best - cost));
  if (cost <= asGood) {
    const next = review.faults.find((other) => other.index > index);
    return (
      <Card title={say('try.good')} lines={[say('try.good.line', { chance, was })]} mood="glad">
        <div class="row">
          {next && (
            <Button main onClick={() => onScene({ kind: 'moment', index: next.index })}>
              {say('try.next')}
            </Button>
          )}
          <Button main={!next} onClick={done}>
            {say('try.done')}
          </Button>
        </div>
      </Card>
    );
  }
  const title = say(cost < costOf(fault) - asGood ? 'try.closer' : 'try.worse');
  return (
    <Card title={title} lines={[say('try.short.line', { chance, best })]}>
      <div class="row">
        <Button main onClick={startOver}>
          {say('try')}
        </Button>
        <Button onClick={showBetter}>{say('try.show')}</Button>
      </div>
    </Card>
  );
}

/** Any other moment: a word on the player's turn, or on the round as a whole. */
export function MomentCard({ stage, scene: { index }, review, words, names, watched, onScene }: AdviceProps) {
  const { say } = words;
  const { judged, faults, progress } = review;
  const own = judged.find((one) => one.index < index && index <= one.index + one.played.length);
  const fault = faults.find(({ turn }) => turn === own?.turn);
  if (fault) {
    return (
      <Card title={costTitle(words, fault)} lines={[]}>
        <div class="row">
          <Button main onClick={() => onScene({ kind: 'moment', index: fault.index })}>
            {say('try.show')}
          </Button>
        </div>
      </Card>
    );
  }
  if (own) {
    const isGood = costOf(own) <= coachOf(stage.game.id).asGood;
    const title = isGood ? say('turn', { turn: own.turn }) : costTitle(words, own);
    return <Card title={title} lines={[say(isGood ? 'turn.good' : 'turn.near')]} />;
  }
  if (faults.length > 0) return <Card title={say('faults', { count: faults.length })} lines={[say('faults.line')]} />;
  if (progress < 1) return <Card title={say('working')} lines={[]} />;
  const line = say(watched ? 'watched.clean' : 'clean.line', { name: at(names, stage.seat) });
  return <Card title={say('clean')} lines={[line]} mood="glad" />;
}
