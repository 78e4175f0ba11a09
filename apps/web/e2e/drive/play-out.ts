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
      await table.tap(source.first());
    }
    const targets = await table.data(table.offers('put'), 'spot');
    const target = targets.find((name) => name.startsWith('b')) ?? targets[count % targets.length];
    await table.tap(table.spot(String(target)));
    if (await table.spot('n1').isVisible()) await table.press(table.spot('n1'));
  }
}

/** Runs in the page: the same, by clicks from within it. */
export async function rush() {
  const root = document.documentElement;
  const all = (selector: string) => [...root.querySelectorAll<HTMLElement>(selector)];
  const clickFirst = (...selectors: string[]) => selectors.flatMap(all)[0]?.click();
  for (let count = 0; !['scoring', 'over'].includes(root.dataset.phase ?? ''); count++) {
    if (root.dataset.phase === 'handover') clickFirst('[data-spot=ready]');
    if (root.dataset.phase === 'input') {
      const inChain = all('[data-offer=put]').length > 0;
      if (!inChain) clickFirst('[data-spot=s][data-offer]', '[data-offer=pick]', '[data-spot=hand]', '[data-spot=end]');
      const targets = all('[data-offer=put]');
      (targets.find(({ dataset }) => dataset.spot?.startsWith('b')) ?? targets[count % targets.length])?.click();
      clickFirst('[data-spot=n1]');
    }
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/** Many times faster than `playOut`, for tests that are about what follows the game. */
export async function rushOut(table: Table) {
  await table.takeTurn();
  await table.root.evaluate(rush);
}
