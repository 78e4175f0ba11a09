import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { LANGUAGES } from '../../src/i18n/languages.ts';
import { textFlaws } from './text-flaws.ts';

const SIZES = [
  [320, 568],
  [600, 320],
  [740, 340],
  [360, 640],
] as const;

/** The smallest embed, in which a crowded table is only zoomed out. */
const FOR_DIALOGS = [[480, 270]] as const;

/** Runs in the page: changes the language as another tab would, and resolves when the screen has followed. */
async function speak(language: string) {
  const owner = JSON.parse(localStorage.getItem('skip-table/2/all/preference/player') ?? '{}').value ?? 'me';
  const key = `skip-table/2/${owner}/preference/language`;
  const at = Math.max(Date.now(), JSON.parse(localStorage.getItem(key) ?? '{"at":0}').at + 1);
  localStorage.setItem(key, JSON.stringify({ at, format: 2, value: language }));
  dispatchEvent(new StorageEvent('storage', { key }));
  do await new Promise((resolve) => setTimeout(resolve));
  while (document.querySelector(`:is(html):not([lang=${language}])`));
}

/** Checks the screen that is up on the smallest phones, in every language, and with axe. It ends in English. */
export async function expectLegible(page: Page, screen: string) {
  const before = page.viewportSize();
  const sweep = `(async () => {
    for (const _ of ['laid out', 'observed']) await new Promise(requestAnimationFrame);
    const flaws = [];
    for (const language of ${JSON.stringify(LANGUAGES.toReversed())}) {
      await (${speak})(language);
      flaws.push(...(${textFlaws})().map((flaw) => language + ': ' + flaw));
    }
    return flaws;
  })()`;
  const isDialog = (await page.getByRole('dialog').count()) > 0;
  for (const [width, height] of [...SIZES, ...(isDialog ? FOR_DIALOGS : [])]) {
    await page.setViewportSize({ width, height });
    expect.soft(await page.evaluate(sweep), `${screen} at ${width} by ${height}`).toEqual([]);
  }
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], rules: { 'label-content-name-mismatch': { enabled: true } } })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
  expect.soft(found, screen).toEqual([]);
  if (before) await page.setViewportSize(before);
}
