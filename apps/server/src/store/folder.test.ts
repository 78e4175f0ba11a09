import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { usualFolder } from './folder.ts';

it.each([
  ['the same folder for any port at first', [], 8080, 'rooms'],
  ['that folder after a change of port', ['rooms'], 8080, 'rooms'],
  ["a port's folder after a change of port", ['5173'], 8080, '5173'],
  ["the last written of several ports' folders", ['9000', '5173', '7000'], 8080, '7000'],
  ["the first server's folder after a second has run beside it", ['5173', 'spare-8080'], 8080, '5173'],
  ["its own port's folder before any other", ['5173', '7000', 'rooms'], 5173, '5173'],
])('finds %s', (_, oldestFirst, port, found) => {
  const parent = mkdtempSync(join(tmpdir(), 'data-'));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  for (const [age, name] of oldestFirst.entries()) {
    mkdirSync(join(parent, name));
    writeFileSync(join(parent, name, 'CURRENT'), '');
    utimesSync(join(parent, name, 'CURRENT'), age, age);
  }
  expect(basename(usualFolder(parent, port))).toBe(found);
});
