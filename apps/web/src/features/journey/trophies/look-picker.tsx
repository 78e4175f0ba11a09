import { useApp } from '../../../app/app.ts';
import { totalStars } from '../games.ts';
import { isInUse, type Look, looksFor } from '../looks.ts';
import { Star } from '../star.tsx';
import { Swatch } from '../swatch.tsx';

/** The tables, or the card backs. One that is locked shows the stars that it needs. */
export function LookPicker({ kind }: { kind: Look['kind'] }) {
  const { t, profile, choose } = useApp();
  const [looks, stars] = [looksFor(profile).filter((look) => look.kind === kind), totalStars(profile)];
  if (looks.length === 0) return null;
  return (
    <section>
      <h2>{t(`journey.looks.${kind}`)}</h2>
      <div class="looks" role="radiogroup" aria-label={t(`journey.looks.${kind}`)}>
        {looks.map((look) => {
          const [name, inUse] = [t(`journey.look.${look.name}`), isInUse(profile, look)];
          const locked = look.stars > stars && !inUse;
          return (
            <label key={look.name}>
              <input
                type="radio"
                name={kind}
                aria-label={
                  locked ? `${name}, ${t('journey.locked')}, ${t('journey.stars', { count: look.stars })}` : name
                }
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
