import { GAMES } from '../e2e/drive/saves.ts';
import { expect, test } from '../e2e/drive/test.ts';
import { frameRates } from './frame-rates.ts';
import { SLOW_PHONE, slowDown } from './slow-phone.ts';

test.use(SLOW_PHONE);

for (const game of GAMES) {
  test(`${game} draws 45 frames a second on a slow phone with no GPU`, async ({ table, page, context }) => {
    await slowDown(await context.newCDPSession(page));
    const rates = await frameRates(table, game, `${game}, slow phone`);
    expect(Math.min(...rates)).toBeGreaterThanOrEqual(45);
  });
}
