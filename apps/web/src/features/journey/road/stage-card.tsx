import { useApp } from '../../../app/app.ts';
import { isQuestionDue } from '../../../app/question.ts';
import { STAGES, skillAt } from '../../../profile/journey.ts';
import { Button } from '../../../ui/button.tsx';
import { Face } from '../../../ui/faces/face.tsx';
import { opponentAt } from '../../../ui/faces/opponents.ts';
import { Aims, Twists } from '../aims.tsx';
import { OtherRules } from '../other-rules.tsx';
import { stageAt } from '../stages.ts';
import { landOf } from './layout.ts';

interface Props {
  readonly game: string;
  readonly chosen: number;
  onChoose(stage: number): void;
}

/** The chosen stage: against whom, what is different, and what its stars ask. */
export function StageCard({ game, chosen, onChoose }: Props) {
  const { t, open, profile } = useApp();
  const { journey } = profile.of(game);
  const [begun, next] = [journey.tryAt(chosen), journey.summary().cleared + 1];
  const [stage, opponent] = [stageAt(profile, game, chosen, begun?.record), opponentAt(skillAt(chosen))];
  const { otherRules = [] } = stage;
  const locked = chosen > next;
  // What the first stages are like depends on the answer.
  const asks = !begun && isQuestionDue(profile, game);

  function pass() {
    journey.pass(chosen);
    onChoose(chosen + 1);
  }

  return (
    <section class="stage-card" aria-labelledby="stage-name">
      <Face face={opponent} />
      <h2 id="stage-name">
        {t(`cast.${opponent}`)}{' '}
        <small>{`${t('journey.stage', { count: chosen })} · ${t(`journey.land.${landOf(chosen)}`)}`}</small>
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="terms sheet-body" id="stage-terms" tabIndex={0}>
        <OtherRules lines={asks ? [] : otherRules} />
        {otherRules.length > 0 && chosen === next && chosen < STAGES && (
          <Button spot="pass-stage" onClick={pass}>
            {t('journey.pass')}
          </Button>
        )}
        {!asks && <Twists {...{ stage }} />}
        {!asks && <Aims {...{ stage }} mark={journey.marks()[chosen - 1] ?? 0} />}
        <p class="aside">{locked ? t('journey.lockedLine', { count: chosen - 1 }) : !asks && t('journey.help.rule')}</p>
      </div>
      <Button
        main
        spot="play-stage"
        describedBy="stage-name stage-terms stage-tip"
        disabled={locked}
        onClick={() => open(asks ? { name: 'question', game } : { name: 'stage', game, stage: chosen })}
      >
        {locked ? t('journey.locked') : t(begun ? 'home.continue' : asks ? 'journey.chooseRules' : 'home.play')}
      </Button>
    </section>
  );
}
