import type { MatchState } from '@skiptable/engine';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import type { I18n } from '../../i18n/translate.ts';
import { at } from '../../ui/at.ts';
import { Button } from '../../ui/button.tsx';
import { Face } from '../../ui/faces/face.tsx';
import type { Mood } from '../../ui/faces/faces.ts';
import type { Coach } from './coach.ts';
import type { Evaluation } from './evaluate.ts';
import { type Audience, addressing, faultWords } from './fault-words.ts';
import { percentText } from './phrase.ts';
import { costOf, type Judged, type Review } from './review.ts';
import { replyTo, type Scene, triedTo } from './scene.ts';

export interface AdviceProps extends Audience {
  readonly coach: Coach;
  readonly scene: Scene;
  readonly review: Review;
  onScene(scene: Scene): void;
  /** Starts a game for practice from this moment. */
  onPlayOn(match: MatchState): void;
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

const costTitle = (i18n: I18n, { turn, best, after }: Judged) =>
  i18n.t('analysis.turn.cost', { turn, from: percentText(i18n, best), to: percentText(i18n, after) });

/** A costly turn: what it cost, and why. */
export function FaultCard(props: AdviceProps & { fault: Judged }) {
  const { round, coach, names, watched, onScene, fault } = props;
  const app = useApp();
  const { t } = app;
  const { index, played, coach: plan } = fault;
  const lines = useMemo(() => faultWords(app, props, coach, fault), [fault, names.join(), app.locale.value]);
  const reply = replyTo(round, index);
  const show = (moves: readonly string[]) => () => onScene({ kind: 'line', index, moves });
  return (
    <Card title={costTitle(app, fault)} lines={lines}>
      <div class="row legend">
        <Button onClick={show(played)}>
          <i class="played" />
          {t(watched ? 'analysis.watched.played' : 'analysis.yours')}
        </Button>
        <Button onClick={show(plan.moves)}>
          <i />
          {t('analysis.better')}
        </Button>
      </div>
      <div class="row">
        <Button main onClick={() => onScene({ kind: 'try', index, moves: [] })}>
          {t('analysis.try')}
        </Button>
        {reply && <Button onClick={show(reply.moves)}>{t('analysis.reply', { name: at(names, reply.seat) })}</Button>}
      </div>
    </Card>
  );
}

interface TryProps extends AdviceProps {
  readonly scene: Extract<Scene, { kind: 'try' }>;
  readonly fault: Judged;
  readonly verdict: Evaluation | undefined;
}

/** Another go at a costly turn, and how it came out. */
export function TryCard(props: TryProps) {
  const { round, coach, scene, review, onScene, onPlayOn, fault, verdict } = props;
  const app = useApp();
  const t = addressing(app.t, props);
  const { index, turn } = fault;
  const { asGood } = coach;
  const percent = (points: number) => percentText(app, points);
  const done = () => onScene({ kind: 'moment', index });
  const startOver = () => onScene({ kind: 'try', index, moves: [] });
  const showBetter = () => onScene({ kind: 'line', index, moves: fault.coach.moves });

  if (!verdict) {
    const line = t(triedTo(round, scene).isWhole ? 'analysis.try.weighing' : 'analysis.try.line');
    return (
      <Card title={t('analysis.try.title', { turn })} lines={[line]}>
        <div class="row">
          <Button disabled={scene.moves.length === 0} onClick={startOver}>
            {t('analysis.try.over')}
          </Button>
          <Button onClick={done}>{t('analysis.try.done')}</Button>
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
      <Card title={t('analysis.try.good')} lines={[t('analysis.try.good.line', { chance, was })]} mood="glad">
        <div class="row">
          {next && (
            <Button main onClick={() => onScene({ kind: 'moment', index: next.index })}>
              {t('analysis.try.next')}
            </Button>
          )}
          <Button main={!next} onClick={() => onPlayOn(triedTo(round, scene).match)}>
            {t('analysis.playOn')}
          </Button>
          <Button onClick={done}>{t('analysis.try.done')}</Button>
        </div>
      </Card>
    );
  }
  const title = t(cost < costOf(fault) - asGood ? 'analysis.try.closer' : 'analysis.try.worse');
  return (
    <Card title={title} lines={[t('analysis.try.short.line', { chance, best })]}>
      <div class="row">
        <Button main onClick={startOver}>
          {t('analysis.try')}
        </Button>
        <Button onClick={showBetter}>{t('analysis.try.show')}</Button>
      </div>
    </Card>
  );
}

/** Any other moment: a word on the player's turn, or on the round as a whole. */
export function MomentCard({ round, coach, scene: { index }, review, names, watched, onScene }: AdviceProps) {
  const app = useApp();
  const { t } = app;
  const { judged, faults, progress } = review;
  const own = judged.find((one) => one.index < index && index <= one.index + one.played.length);
  const fault = faults.find(({ turn }) => turn === own?.turn);
  if (fault) {
    return (
      <Card title={costTitle(app, fault)} lines={[]}>
        <div class="row">
          <Button main onClick={() => onScene({ kind: 'moment', index: fault.index })}>
            {t('analysis.try.show')}
          </Button>
        </div>
      </Card>
    );
  }
  if (own) {
    const isGood = costOf(own) <= coach.asGood;
    const title = isGood ? t('analysis.turn', { turn: own.turn }) : costTitle(app, own);
    return <Card title={title} lines={[t(isGood ? 'analysis.turn.good' : 'analysis.turn.near')]} />;
  }
  if (faults.length > 0)
    return <Card title={t('analysis.faults', { count: faults.length })} lines={[t('analysis.faults.line')]} />;
  if (progress < 1) return <Card title={t('analysis.working')} lines={[]} />;
  const line = t(watched ? 'analysis.watched.clean' : 'analysis.clean.line', { name: at(names, round.seat) });
  return <Card title={t('analysis.clean')} lines={[line]} mood="glad" />;
}
