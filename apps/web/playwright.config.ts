import { defineConfig } from '@playwright/test';
import { findBrowser } from '../../scripts/browser.js';

const { E2E_PORT, E2E_SITE, CI } = process.env;
const port = Number(E2E_PORT || 5183);
const baseURL = `http://localhost:${port}/`;

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(CI),
  // Only a hang should reach these limits, however busy the machine is.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: [['list'], ['json', { outputFile: 'reports/playwright.json' }]],
  use: {
    baseURL,
    locale: 'en-GB',
    // It would fetch the whole site again for every test. Those that are about it allow it.
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser() },
  },
  webServer: {
    command: `npx vite preview --port ${port} --strictPort --outDir "${E2E_SITE || 'dist'}"`,
    url: baseURL,
  },
});
