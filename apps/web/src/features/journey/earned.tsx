import { useApp } from '../../app/app.ts';
import type { ScoreParts } from '../../play/score/score-dialog.tsx';
import { STAGES, skillAt, starsIn } from '../../profile/journey.ts';
import { Button } from '../../ui/button.tsx';
import { opponentAt } from '../../ui/faces/opponents.ts';
import { Aims } from './aims.tsx';
import type { Attempt } from './attempt.ts';
import { isInUse } from './looks.ts';
import { stageAt } from './stages.ts';
import { Swatch } from './swatch.tsx';

/** The stars of this try, one by one, and whatever they have unlocked. */
export function Earned({ attempt }: { attempt: Attempt }) {
  const { t, profile, choose } = useApp();
  const result = attempt.result.value;
  if (!result) return null;
  const { mark, before, helped, feats, unlocked } = result;

  function note(place: number, count?: number) {
    if (starsIn(before)[place] && !starsIn(mark)[place]) return t('journey.before');
    return mark && count !== undefined ? t('journey.reached', { count }) : undefined;
  }

  return (
    <div class="earned" style={{ '--pace': profile.settings.pace.value }}>
      <Aims class="abreast" stage={attempt.stage} {...{ mark, feats, note }} />
      {mark > 0 && helped && <p class="aside">{t('journey.help.used')}</p>}
      {mark > 0 && attempt.number === STAGES && <p>{t('journey.end')}</p>}
      {unlocked.map((look) => (
        <div class="prize" key={look.name}>
          <Swatch profile={profile} look={look} />
          <b>{t(`journey.looks.new.${look.kind}`, { name: t(`journey.look.${look.name}`) })}</b>
          <Button onClick={() => choose({ [look.kind]: look.name })}>
            {t(isInUse(profile, look) ? 'journey.looks.inUse' : 'journey.looks.use')}
          </Button>
        </div>
      ))}
    </div>
  );
}

/** After a win the next stage, by way of the road if it has other rules. After a loss, another try. */
export function useNextSteps(attempt: Attempt): ScoreParts {
  const { t, open, reset, profile } = useApp();
  const { game, number } = attempt;
  const mark = attempt.result.value?.mark;
  if (mark === undefined) return {};
  const leadsOn = mark > 0 && number < STAGES;
  const again = (
    <Button main={!leadsOn} spot="rematch" onClick={() => open({ name: 'stage', game, stage: number, how: 'again' })}>
      {t('journey.again')}
    </Button>
  );
  if (!leadsOn) return { afterMatch: again };

  const stage = number + 1;
  const name =
    skillAt(stage) > skillAt(number) ? t(`cast.${opponentAt(skillAt(stage))}`) : t('journey.stage', { count: stage });
  function goOn() {
    if (stageAt(profile, game, stage).otherRules?.length) reset({ name: 'road', game, stage });
    else open({ name: 'stage', game, stage, how: 'next' });
  }
  const next = (
    <Button main spot="next-stage" onClick={goOn}>
      {t('journey.next', { name })}
    </Button>
  );
  return { afterMatch: next, again: attempt.mark() < 7 && again };
}
