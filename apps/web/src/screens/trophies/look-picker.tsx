import type { Words } from '../../games/journey/words/words.ts';
import { isInUse, type Look, looksFor, totalStars } from '../../modes/journey/looks.ts';
import { Star } from '../../modes/journey/star.tsx';
import { Swatch } from '../../modes/journey/swatch.tsx';
import { useApp } from '../app.ts';

/** The tables, or the card backs. One that is locked shows the stars that it needs. */
export function LookPicker({ kind, words: { say } }: { kind: Look['kind']; words: Words }) {
  const { profile, choose } = useApp();
  const [looks, stars] = [looksFor(profile).filter((look) => look.kind === kind), totalStars(profile)];
  if (looks.length === 0) return null;
  return (
    <section>
      <h2>{say(`looks.${kind}`)}</h2>
      <div class="looks" role="radiogroup" aria-label={say(`looks.${kind}`)}>
        {looks.map((look) => {
          const [name, inUse] = [say(`look.${look.name}`), isInUse(profile, look)];
          const locked = look.stars > stars && !inUse;
          return (
            <label key={look.name}>
              <input
                type="radio"
                name={kind}
                aria-label={locked ? `${name}, ${say('locked')}, ${say('stars', { count: look.stars })}` : name}
                checked={inUse}
                disabled={locked}
                onChange={() => choose({ [kind]: look.name })}
              />
              <Swatch {...{ profile, look }} />
              <b>{name}</b>
              {locked && (
                <span class="price">
                  <Star won />
                  {look.stars}
                </span>
              )}
            </label>
          );
        })}
      </div>
    </section>
  );
}
