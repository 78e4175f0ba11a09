import { GAMES } from '../e2e/drive/saves.ts';
import { expect, PHONE, test } from '../e2e/drive/test.ts';
import { frameRates } from './frame-rates.ts';

test.use({ ...PHONE, viewport: { width: 390, height: 780 }, deviceScaleFactor: 2 });

for (const game of GAMES) {
  test(`${game} draws 45 frames a second on a slow phone with no GPU`, async ({ table, page, context }) => {
    const session = await context.newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const rates = await frameRates(table, game, `${game}, slow phone`);
    expect(Math.min(...rates)).toBeGreaterThanOrEqual(45);
  });
}
