import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { freePort } from '../../../server/test/processes.js';

/** WebKitGTK on a virtual screen, driven over W3C WebDriver. */
export async function openWebKit({ width, height }) {
  const port = await freePort();
  const args = ['-a', 'WebKitWebDriver', `--port=${port}`, '--host=127.0.0.1'];
  // In a process group of its own, so that the screen, the driver and the browser end together.
  const child = spawn('xvfb-run', args, { detached: true, stdio: 'ignore' });
  const ended = once(child, 'exit');

  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  async function stop() {
    process.kill(-child.pid);
    await ended;
  }

  async function begin() {
    await expect(() => call('GET', '/status')).toPass({ timeout: 30_000 });
    return call('POST', '/session', { capabilities: { alwaysMatch: { timeouts: { script: 100_000 } } } });
  }

  const { sessionId } = await begin().catch((error) => stop().then(() => Promise.reject(error)));
  const session = `/session/${sessionId}`;
  const post = (path, body = {}) => call('POST', session + path, body);
  const run = (code, argument = null) =>
    post('/execute/sync', { script: `return (${code})(arguments[0])`, args: [argument] });
  await post('/window/rect', { width, height });
  return {
    goto: (url) => post('/url', { url }),
    enter: async (findFrame) => post('/frame', { id: await run(findFrame) }),
    leave: () => post('/frame', { id: null }),
    run,
    async click(selector) {
      const [id] = Object.values(await post('/element', { using: 'css selector', value: selector }));
      await post(`/element/${id}/click`);
    },
    screenshot: async () => Buffer.from(await call('GET', `${session}/screenshot`), 'base64'),
    close: () => call('DELETE', session).finally(stop),
  };
}
