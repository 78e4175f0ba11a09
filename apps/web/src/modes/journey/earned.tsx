import { Button } from '../../kit/button.tsx';
import { STAGES, skillAt, starsIn } from '../../profile/journey.ts';
import { stageTicket } from '../mode.ts';
import { Aims } from './aims.tsx';
import { type StageProps, StageStyle } from './in-play.tsx';
import { isInUse } from './looks.ts';
import { Swatch } from './swatch.tsx';

/** The stars of this try, one by one, and whatever they have unlocked. */
export function Earned({ services: { profile, choose }, attempt, words }: StageProps) {
  const result = attempt.result.value;
  if (!result) return null;
  const { mark, before, feats, unlocked } = result;
  const { say } = words;

  function note(place: number, count?: number) {
    if (starsIn(before)[place] && !starsIn(mark)[place]) return say('before');
    return mark && count !== undefined ? say('reached', { count }) : undefined;
  }

  return (
    <div class="earned" style={{ '--pace': profile.settings.pace.value }}>
      <StageStyle />
      <Aims class="abreast" stage={attempt.stage} {...{ words, mark, feats, note }} />
      {mark > 0 && attempt.helped() && <p class="aside">{say('help.used')}</p>}
      {mark > 0 && attempt.number === STAGES && <p>{say('end')}</p>}
      {unlocked.map((look) => (
        <div class="prize" key={look.name}>
          <Swatch profile={profile} look={look} />
          <b>{say(`looks.new.${look.kind}`, { name: say(`look.${look.name}`) })}</b>
          <Button onClick={() => choose({ [look.kind]: look.name })}>
            {say(isInUse(profile, look) ? 'looks.inUse' : 'looks.use')}
          </Button>
        </div>
      ))}
    </div>
  );
}

/** After a win the next stage. After a loss, another try. */
export function Onward({ services: { go }, attempt, words: { say } }: StageProps) {
  const { game, number } = attempt;
  const mark = attempt.result.value?.mark;
  if (mark === undefined) return null;
  const skill = skillAt(number + 1);
  const leadsOn = mark > 0 && number < STAGES;
  return (
    <>
      {leadsOn && (
        <Button main spot="next-stage" onClick={() => go(stageTicket(game, number + 1, 'next'))}>
          {say('next', skill > skillAt(number) ? { skill } : { name: say('stage', { count: number + 1 }) })}
        </Button>
      )}
      {!(leadsOn && attempt.mark() === 7) && (
        <Button main={mark === 0} spot="rematch" onClick={() => go(stageTicket(game, number, 'again'))}>
          {say('again')}
        </Button>
      )}
    </>
  );
}
