import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser } from '../../../../scripts/browser.js';

/**
 * A browser with one tab, driven over the DevTools protocol alone. Playwright makes each page that it sees believe
 * that it is visible, whatever happens to its window.
 */
export async function openBareBrowser(url) {
  const profile = mkdtempSync(join(tmpdir(), 'bare-browser-'));
  const flags = ['--headless', '--remote-debugging-pipe', `--user-data-dir=${profile}`, '--no-first-run'];
  const quiet = ['--disable-background-networking', '--disable-component-update', '--disable-sync'];
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const child = spawn(findBrowser(), [...flags, ...quiet, ...asRoot], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  });
  const closed = once(child, 'exit');
  const waiting = [];
  let unread = '';
  child.stdio[4].setEncoding('utf8').on('data', (text) => {
    const messages = (unread + text).split('\0');
    unread = messages.pop();
    for (const reply of messages.map((message) => JSON.parse(message))) waiting[reply.id]?.(reply);
  });

  async function send(method, params, sessionId) {
    const { result, error } = await new Promise((resolve) => {
      child.stdio[3].write(`${JSON.stringify({ id: waiting.push(resolve) - 1, method, params, sessionId })}\0`);
    });
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  const { targetId } = await send('Target.createTarget', { url });
  const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true });
  const { windowId } = await send('Browser.getWindowForTarget', { targetId });
  return {
    setWindow: (windowState) => send('Browser.setWindowBounds', { windowId, bounds: { windowState } }),
    async evaluate(code) {
      const call = { expression: `(${code})()`, awaitPromise: true, returnByValue: true };
      return (await send('Runtime.evaluate', call, sessionId)).result.value;
    },
    async close() {
      void send('Browser.close');
      await closed;
      rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
