import type { BrowserContext, Page } from '@playwright/test';
import { builtSite, GAME, serveGame } from './origins.ts';

export const SCRIPT = `<script src="${GAME}embed.js"></script>`;
export const BOARD = { game: 'skippity', seats: 'human,human', seed: '1', speed: 'instant' };

export const tag = (attributes: Record<string, string>) =>
  `<skip-table ${Object.entries(attributes)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ')}></skip-table>`;

/** The element's events so far, or with `messages` all that the page has been posted. */
export const heard = (page: Page, list = 'events') => page.evaluate<{ type: string }[]>(list);
export const types = async (page: Page, list = 'events') => (await heard(page, list)).map(({ type }) => type);

export const NOTE_EVENTS = `window.events = []; window.messages = [];
    addEventListener('message', ({ data }) => messages.push(data));
    for (const type of ['ready', 'gamestart', 'turn', 'move', 'gameover', 'error']) {
      document.addEventListener(type, (event) => events.push({ ...event.detail, id: event.target.id }), true);
    }`;

/** For `beforeEach`: serves the game, and has the host page note what it hears. */
export async function listenToTables({ page, context }: { page: Page; context: BrowserContext }) {
  await serveGame(context, builtSite);
  await page.addInitScript(NOTE_EVENTS);
}
