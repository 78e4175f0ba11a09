import type { Table } from './table.ts';

/** Plays the person's side to the end of the round, from what the table offers alone, whatever the bots reply. */
export async function playOut(table: Table) {
  for (let count = 0; await table.takeTurn(); count++) {
    const inChain = (await table.offers('put').count()) > 0;
    if (!inChain) {
      const picks = await table.data(table.offers('pick'), 'spot');
      const source = picks.includes('s') ? table.spot('s') : picks.length ? table.offers('pick') : table.spot('hand');
      if ((await source.count()) === 0) {
        await table.press(table.spot('end'));
        continue;
      }
      await table.press(source.first());
    }
    const targets = await table.data(table.offers('put'), 'spot');
    const target = targets.find((name) => name.startsWith('b')) ?? targets[count % targets.length];
    await table.press(table.spot(String(target)));
    if (await table.spot('n1').isVisible()) await table.press(table.spot('n1'));
  }
}
