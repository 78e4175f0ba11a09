import { PAIR_STEP, PAIRS } from './pair-weights.ts';
import type { SearchView } from './search-view.ts';
import type { SkillProfile } from './skill-profiles.ts';
import { WEIGHTS } from './weights.ts';

/** The weights by which a level judges this table. A pair's race is one of two, or with six players of more. */
export function weightsFor({ opensAny, paired, players }: SearchView, { teamwork }: Pick<SkillProfile, 'teamwork'>) {
  const opening = opensAny ? 'any' : 'one';
  if (!paired || teamwork === 0) return WEIGHTS[opening][players === (paired ? 4 : 2) ? 'two' : 'more'];
  const { two } = WEIGHTS[opening];
  return PAIRS[opening].map((steps, term) => (term < two.length ? two[term] : 0) + steps * PAIR_STEP * teamwork);
}
