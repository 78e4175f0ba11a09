import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { readSettings } from '../settings.ts';
import { findDataFolder } from './folder.ts';
import { openLevel } from './level.ts';
import { openStore } from './open.ts';

vi.spyOn(console, 'log').mockImplementation(() => {});

/** The settings of a server on port 8080, beside these stores. Each store knows the name that it was made under. */
async function beside(names) {
  const dataParent = mkdtempSync(join(tmpdir(), 'data-'));
  onTestFinished(() => rmSync(dataParent, { recursive: true }));
  for (const name of names) {
    const db = await openLevel(join(dataParent, name));
    await db.put('made-as', name);
    await db.close();
  }
  return { ...readSettings({ PORT: '8080' }), dataParent };
}

/** Opens and closes the store, and gives the name of its folder. */
async function startOnce(settings) {
  const { store, where } = await openStore(settings);
  await store.close();
  return basename(where.folder);
}

/** For each folder, the name that its store was made under. */
async function storesIn({ dataParent }) {
  const stores = {};
  for (const name of readdirSync(dataParent)) {
    const db = await openLevel(join(dataParent, name));
    stores[name] = (await db.get('made-as')) ?? 'new';
    await db.close();
  }
  return stores;
}

it.each([
  ['makes the default folder at first', [], { rooms: 'new' }],
  ['uses the default folder, whatever other ports have', ['rooms', '5173'], { rooms: 'rooms', 5173: '5173' }],
  ['moves this port’s old folder, and no other', ['8080', '5173'], { rooms: '8080', 5173: '5173' }],
])('%s', async (_, before, after) => {
  const settings = await beside(before);
  expect([await startOnce(settings), await startOnce({ ...settings, port: 9000 })]).toEqual(['rooms', 'rooms']);
  expect(await storesIn(settings)).toEqual(after);
});

it.each([
  [['8080', 'rooms'], /both .*8080 and .*rooms\. Set DATA_DIR/],
  [['5173'], /earlier release in .*5173\. Set DATA_DIR/],
  [['5173', 'spare-8080'], /5173 and .*spare-8080\. Set DATA_DIR/],
])('refuses to guess among %j, and changes nothing', async (names, message) => {
  const settings = await beside(names);
  await expect(openStore(settings)).rejects.toThrow(message);
  expect(await storesIn(settings)).toEqual(Object.fromEntries(names.map((name) => [name, name])));
});

it('uses DATA_DIR as it is, even if that is this port’s old folder', async () => {
  const settings = await beside(['8080', '5173']);
  expect(await startOnce({ ...settings, dataDir: join(settings.dataParent, '8080') })).toBe('8080');
  expect(await storesIn(settings)).toEqual({ 8080: '8080', 5173: '5173' });
});

it.each(['rooms', '8080'])('refuses to start, and moves nothing, while another server has %s', async (name) => {
  const settings = await beside([name]);
  const db = await openLevel(join(settings.dataParent, name));
  await expect(openStore(settings)).rejects.toThrow(/in use by another server\. .* DATA_DIR/);
  await db.close();
  expect(await storesIn(settings)).toEqual({ [name]: name });
});

it('does not move the old folder over other files', async () => {
  const settings = await beside(['8080']);
  const usual = join(settings.dataParent, 'rooms');
  mkdirSync(usual);
  writeFileSync(join(usual, '000005.ldb'), 'what is left of a store');
  await expect(openStore(settings)).rejects.toThrow(/cannot be moved .* Set DATA_DIR to .*8080$/);
  expect(readdirSync(usual)).toEqual(['000005.ldb']);
});

it('finds this port’s old folder for a backup, without moving it', async () => {
  const settings = await beside(['8080']);
  expect(basename(findDataFolder(settings))).toBe('8080');
  expect(await storesIn(settings)).toEqual({ 8080: '8080' });
});
