/** Wilson's 95% interval for a share of wins. */
export function interval(wins: number, games: number): [number, number] {
  const z = 1.96;
  const middle = wins + (z * z) / 2;
  const spread = z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4);
  return [Math.max(0, (middle - spread) / (games + z * z)), Math.min(1, (middle + spread) / (games + z * z))];
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

/** On a terminal the bar grows in place; in a log it gets a line for each tenth. */
export function showProgress(done: number, games: number) {
  const bar = `[${'#'.repeat(Math.floor((30 * done) / games)).padEnd(30, '-')}] ${done}/${games}`;
  if (process.stderr.isTTY) process.stderr.write(`\r${bar}${done === games ? '\n' : ''}`);
  else if (Math.floor((10 * done) / games) > Math.floor((10 * (done - 1)) / games)) console.error(bar);
}

export function printFigures(bots: readonly string[], wins: readonly number[], games: number) {
  const names = bots.map((name, i) => `${i + 1} ${name}`);
  const nameWidth = Math.max(11, ...names.map((name) => name.length + 2));
  const row = (...cells: string[]) =>
    console.log(
      cells
        .map((cell, column) => cell.padEnd(column === 0 ? nameWidth : 11))
        .join('')
        .trimEnd(),
    );
  row('Bot', 'Wins', 'Win rate', '95% interval');
  names.forEach((name, i) => {
    const won = wins[i] ?? 0;
    row(name, `${Number(won.toFixed(1))}`, percent(won / games), interval(won, games).map(percent).join(' to '));
  });
}
