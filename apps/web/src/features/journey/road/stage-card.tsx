import { useApp } from '../../../app/app.ts';
import { skillAt } from '../../../profile/journey.ts';
import { Button } from '../../../ui/button.tsx';
import { Face } from '../../../ui/faces/face.tsx';
import { opponentAt } from '../../../ui/faces/opponents.ts';
import { Aims, Twists } from '../aims.tsx';
import { stageAt } from '../stages.ts';
import { landOf } from './layout.ts';

/** The chosen stage: against whom, what is different, and what its stars ask. */
export function StageCard({ game, chosen }: { game: string; chosen: number }) {
  const { t, open, profile } = useApp();
  const { journey } = profile.of(game);
  const [stage, opponent] = [stageAt(game, chosen), opponentAt(skillAt(chosen))];
  const locked = chosen > journey.summary().cleared + 1;
  const begun = journey.tryAt(chosen) !== undefined;

  return (
    <section class="stage-card" aria-labelledby="stage-name">
      <Face face={opponent} />
      <h2 id="stage-name">
        {t(`cast.${opponent}`)}{' '}
        <small>{`${t('journey.stage', { count: chosen })} · ${t(`journey.land.${landOf(chosen)}`)}`}</small>
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="terms sheet-body" id="stage-terms" tabIndex={0}>
        <Twists {...{ stage }} />
        <Aims {...{ stage }} mark={journey.marks()[chosen - 1] ?? 0} />
        <p class="aside">{locked ? t('journey.lockedLine', { count: chosen - 1 }) : t('journey.help.rule')}</p>
      </div>
      <Button
        main
        spot="play-stage"
        describedBy="stage-name stage-terms stage-tip"
        disabled={locked}
        onClick={() => open({ name: 'stage', game, stage: chosen })}
      >
        {locked ? t('journey.locked') : t(begun ? 'home.continue' : 'home.play')}
      </Button>
    </section>
  );
}
