export const GRADES = [1, 2, 3, 4, 5];

/**
 * The highest grade whose `chance` a puzzle is under, and whose `moves` it needs. One that is long but plain, or short
 * but very hard to see, fits none.
 */
function gradeOf({ keen, length }, { chance, moves }) {
  const byChance = chance.filter((most) => keen <= most).length;
  const byLength = moves?.filter((least) => length >= least).length ?? byChance;
  return byLength - byChance > 1 || byChance - byLength > 2 ? 0 : Math.min(byChance, byLength);
}

/** Easiest grade first, and within a grade the goals by turns. */
function inOrder(puzzles) {
  const placeOf = (puzzle) => {
    const kin = puzzles.filter(({ goal, grade }) => goal === puzzle.goal && grade === puzzle.grade);
    return puzzle.grade + (kin.indexOf(puzzle) + 0.5) / kin.length;
  };
  return puzzles.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** Plays games until each goal has enough at each grade. The `released` puzzles stay as they are, and new ones follow. */
export function collect({ prefix, goals, candidates }, released, onFound = () => {}) {
  const all = [...released];
  const positions = new Set(all.map(({ position }) => JSON.stringify(position)));
  const lacks = (goal, grade) =>
    all.filter((has) => has.goal === goal && has.grade === grade).length < goals[goal].each;
  const wanted = () => new Set(Object.keys(goals).filter((goal) => GRADES.some((grade) => lacks(goal, grade))));

  for (let number = 0; wanted().size > 0; number++) {
    const found = candidates(number, `puzzles/${released.length}/${number}`, wanted())
      .map((candidate) => ({ ...candidate, grade: gradeOf(candidate, goals[candidate.goal]) }))
      .sort((a, b) => b.grade - a.grade);
    // One of each goal from a game, since the same idea often stands for several turns.
    for (const goal of wanted()) {
      const isNew = ({ position }) => !positions.has(JSON.stringify(position));
      const best = found.find((one) => one.goal === goal && one.grade > 0 && lacks(goal, one.grade) && isNew(one));
      if (!best) continue;
      const { grade, count, position, solution } = best;
      positions.add(JSON.stringify(position));
      all.push({ grade, goal, count, position, solution });
      onFound(best, all.length, number + 1);
    }
  }
  const idOf = (index) => `${prefix}-${String(released.length + index + 1).padStart(3, '0')}`;
  return [...released, ...inOrder(all.slice(released.length)).map((puzzle, i) => ({ id: idOf(i), ...puzzle }))];
}
