import type { Browser, CDPSession, Page } from '@playwright/test';

export const print = (what: string, figure: string) => console.log(`${what.padEnd(44)}${figure}`);

/** Times every frame by the table's phase. Call it before the page loads. */
export async function meterFrames(page: Page) {
  await page.addInitScript(() => {
    const gaps: Record<string, number[]> = {};
    let last = { time: 0, phase: '' };
    requestAnimationFrame(function note(time) {
      // Until Phaser's canvas is there, nothing has been asked to move.
      const phase = (document.querySelector('.canvas canvas') && document.documentElement.dataset.phase) || '';
      gaps[last.phase] ??= [];
      gaps[last.phase]?.push(time - last.time);
      last = { time, phase };
      requestAnimationFrame(note);
    });
    Object.assign(window, { gaps });
  });
  return async (phase: string) => {
    const gaps = await page.evaluate<number[]>(`gaps.${phase}.splice(0)`);
    return (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  };
}

/** The share of one core that all of the browser's processes use over the next `ms`, in percent. */
export async function processorUse(browser: Browser, ms: number) {
  const session = await browser.newBrowserCDPSession();
  async function seconds() {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  }
  const before = await seconds();
  await new Promise((resolve) => setTimeout(resolve, ms));
  return (100_000 * ((await seconds()) - before)) / ms;
}

/** The bytes and the canvases in a heap snapshot. Compiled code and the browser's own objects are not the game's data. */
async function readHeap(session: CDPSession) {
  let text = '';
  const collect = ({ chunk }: { chunk: string }) => {
    text += chunk;
  };
  session.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes, strings } = JSON.parse(text);
  const fields: string[] = snapshot.meta.node_fields;
  const heap = { bytes: 0, textures: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const read = (field: string) => nodes[node + fields.indexOf(field)];
    const type = snapshot.meta.node_types[0][read('type')];
    if (!['code', 'native', 'hidden', 'object shape'].includes(type)) heap.bytes += read('self_size');
    if (type === 'native' && /^(Detached )?<canvas/.test(strings[read('name')])) heap.textures++;
  }
  return heap;
}

/** What the page holds on to after a garbage collection. Every texture is a canvas. */
export async function memoryHeld(session: CDPSession) {
  await session.send('HeapProfiler.collectGarbage');
  const heap = await readHeap(session);
  const { jsEventListeners, nodes } = await session.send('Memory.getDOMCounters');
  return { ...heap, listeners: jsEventListeners, nodes };
}
