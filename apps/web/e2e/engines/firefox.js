import { launch } from 'puppeteer-core';
import { findFirefox } from '../../../../scripts/programs.js';

/** So that it asks no other machine for anything. */
const QUIET = {
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'network.dns.disabled': true,
};

/** This machine's Firefox. Playwright drives only a build of its own. */
export async function openFirefox({ width, height }) {
  const browser = await launch({ browser: 'firefox', executablePath: findFirefox(), extraPrefsFirefox: QUIET });
  const page = await browser.newPage();
  await page.setViewport({ width, height });
  let frame = page.mainFrame();
  return {
    async goto(url) {
      await page.goto(url);
      frame = page.mainFrame();
    },
    async enter(findFrame) {
      frame = await (await frame.evaluateHandle(findFrame)).contentFrame();
    },
    leave() {
      frame = page.mainFrame();
    },
    run: (code, argument) => frame.evaluate(code, argument),
    click: (selector) => frame.click(selector),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}
