import type { Trophy } from '../../games/journey/journey.ts';
import { useWords } from '../../games/journey/words/words.ts';
import { StageStyle } from '../../modes/journey/in-play.tsx';
import type { Finish } from '../../modes/mode.ts';
import type { Profile } from '../../profile/profile.ts';
import { Badge, goalOf } from './badge.tsx';
import { award, featsIn } from './trophies.ts';

function News({ trophies }: { trophies: readonly Trophy[] }) {
  const words = useWords();
  if (!words) return null;
  return (
    <>
      <StageStyle />
      {trophies.map((trophy) => (
        <div class="prize" key={trophy.id}>
          <Badge emblem={trophy.emblem} won />
          <span>
            <b>{words.say('trophies.new', { name: words.say(`trophy.${trophy.id}`) })}</b>{' '}
            <small>{goalOf(words, trophy)}</small>
          </span>
        </div>
      ))}
    </>
  );
}

/** Judges a match that counts, and returns what the score screen says of any new trophies. */
export function announce(profile: Profile, finish: Finish) {
  const trophies = award(profile, featsIn(finish));
  return trophies.length > 0 ? <News trophies={trophies} /> : null;
}
