import { copyFile } from 'node:fs/promises';
import { ClassicLevel } from 'classic-level';
import { expect, it, vi } from 'vitest';
import { storeOf } from '../../test/players.js';
import { snapshot } from './snapshot.ts';

vi.mock('node:fs/promises', { spy: true });

it.each(['before', 'after'])(
  'copies a store whole that turns its log into a table just %s that is copied',
  async (when) => {
    const { DATA_DIR } = (await storeOf('disk')).env;
    const db = new ClassicLevel(DATA_DIR);
    await db.put('key', 'value');
    const real = await vi.importActual('node:fs/promises');
    copyFile.mockImplementationOnce(async (from, to) => {
      expect(from).toMatch(/\.log$/);
      if (when === 'before') await db.compactRange('a', 'z');
      await real.copyFile(from, to);
      if (when === 'after') await db.compactRange('a', 'z');
    });
    await snapshot(DATA_DIR, `${DATA_DIR}-copy`);
    const copy = new ClassicLevel(`${DATA_DIR}-copy`);
    expect(await copy.get('key')).toBe('value');
    await Promise.all([db.close(), copy.close()]);
  },
);
