import { journeyOf } from '../../games/journey/journeys.ts';
import type { Words } from '../../games/journey/words/words.ts';
import { at } from '../../kit/at.ts';
import { Button } from '../../kit/button.tsx';
import { opponentAt } from '../../kit/cast/cast.ts';
import { Face } from '../../kit/cast/face.tsx';
import { Aims, Twists } from '../../modes/journey/aims.tsx';
import { stageTicket } from '../../modes/mode.ts';
import { skillAt } from '../../profile/journey.ts';
import { useApp } from '../app.ts';
import { landOf } from './route.ts';

/** The chosen stage: against whom, what is different, and what its stars ask. */
export function StageCard({ game, words, chosen }: { game: string; words: Words; chosen: number }) {
  const { t, go, profile } = useApp();
  const { journey } = profile.of(game);
  const { say } = words;
  const [stage, opponent] = [at(journeyOf(game).stages, chosen - 1), opponentAt(skillAt(chosen))];
  const locked = chosen > journey.summary().cleared + 1;
  const begun = journey.tryAt(chosen) !== undefined;

  return (
    <section class="stage-card" aria-labelledby="stage-name">
      <Face face={opponent} />
      <h2 id="stage-name">
        {t(`cast.${opponent}`)} <small>{`${say('stage', { count: chosen })} · ${say(`land.${landOf(chosen)}`)}`}</small>
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="terms sheet-body" id="stage-terms" tabIndex={0}>
        <Twists {...{ words, stage }} />
        <Aims {...{ words, stage }} mark={journey.marks()[chosen - 1] ?? 0} />
        <p class="aside">{locked ? say('lockedLine', { count: chosen - 1 }) : say('help.rule')}</p>
      </div>
      <Button
        main
        spot="play-stage"
        describedBy="stage-name stage-terms stage-tip"
        disabled={locked}
        onClick={() => go(stageTicket(game, chosen))}
      >
        {locked ? say('locked') : t(begun ? 'home.continue' : 'home.play')}
      </Button>
    </section>
  );
}
