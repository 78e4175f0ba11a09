import { defineConfig } from '@playwright/test';
import tests from '../playwright.config.ts';

export default defineConfig({
  ...tests,
  testDir: '.',
  testMatch: ['budgets.ts', 'phone-*.ts'],
  outputDir: '../test-results/bench',
  workers: 1,
  timeout: 300_000,
  reporter: 'list',
  use: {
    ...tests.use,
    viewport: { width: 1280, height: 720 },
    // It fetches the rest of the site behind the game's back, which is no part of the wait for a first move.
    serviceWorkers: 'block',
    launchOptions: { ...tests.use?.launchOptions, args: ['--disable-gpu'] },
  },
  webServer: [tests.webServer ?? []].flat().map((server) => ({ ...server, cwd: '..' })),
});
