import { expect, it } from 'vitest';
import { breaches } from './limits.ts';

const page = (address) => ({ 'index.html': Buffer.from(`<script src="${address}"></script>`) });
const good = { ...page('./assets/a.js'), 'assets/a.js': Buffer.alloc(100) };

it('passes a zip within its limits', () => {
  expect(breaches({ bytes: 1000, files: 2, fileBytes: 101 }, good)).toEqual([]);
});

it.each([
  [{ bytes: 100 }, good, /must stay under 100/],
  [{ files: 1 }, good, /has 2 files/],
  [{ fileBytes: 100 }, good, /assets\/a.js has 100 bytes/],
  [{}, { 'game/index.html': Buffer.alloc(1) }, /no index.html/],
  [{}, { ...good, ['x'.repeat(241)]: Buffer.alloc(1) }, /more than 240/],
  [{}, { ...good, '../up.js': Buffer.alloc(1) }, /not a plain relative path/],
  [{}, { ...good, ...page('/assets/a.js') }, /names \/assets\/a.js/],
  [{}, { ...good, ...page('./assets/A.js') }, /names .\/assets\/A.js/],
])('names the breach of %j', (limits, files, breach) => {
  expect(breaches(limits, files)).toEqual([expect.stringMatching(breach)]);
});
