import { useApp } from '../../app/app.ts';
import { STAGES, skillAt, starsIn } from '../../profile/journey.ts';
import { Button } from '../../ui/button.tsx';
import { opponentAt } from '../../ui/faces/opponents.ts';
import { Aims } from './aims.tsx';
import type { Attempt } from './attempt.ts';
import { isInUse } from './looks.ts';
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

/** After a win the next stage. After a loss, another try. */
export function NextStage({ attempt }: { attempt: Attempt }) {
  const { t, open } = useApp();
  const { game, number } = attempt;
  const mark = attempt.result.value?.mark;
  if (mark === undefined) return null;
  const skill = skillAt(number + 1);
  const name = skill > skillAt(number) ? t(`cast.${opponentAt(skill)}`) : t('journey.stage', { count: number + 1 });
  const leadsOn = mark > 0 && number < STAGES;
  return (
    <>
      {leadsOn && (
        <Button main spot="next-stage" onClick={() => open({ name: 'stage', game, stage: number + 1, how: 'next' })}>
          {t('journey.next', { name })}
        </Button>
      )}
      {!(leadsOn && attempt.mark() === 7) && (
        <Button
          main={mark === 0}
          spot="rematch"
          onClick={() => open({ name: 'stage', game, stage: number, how: 'again' })}
        >
          {t('journey.again')}
        </Button>
      )}
    </>
  );
}
