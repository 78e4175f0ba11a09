import type { Table } from './table.ts';

/** Does what the arrow shows, or what the glowing button says, as a player who knows nothing else would. */
export async function followAdvice(table: Table) {
  const advice = table.root.locator('.arrows, .advised');
  const [from, to] = [await advice.getAttribute('data-from'), await advice.getAttribute('data-to')];
  const number = /Make the wild a (\d+)/.exec(await table.prompt.innerText())?.[1];
  const spot = (id: string | null) => table.root.locator(`[data-id="${id}"]`);
  if (from && (await spot(from).getAttribute('aria-pressed')) !== 'true') await table.press(spot(from));
  await table.press(to ? spot(to) : table.spot('end'));
  if (number) await table.press(table.spot(`n${number}`));
  await table.phase('input', 'handover', 'scoring', 'over');
}
