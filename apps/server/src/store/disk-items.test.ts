import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createPeople } from '../people/people.ts';
import { pushKeys } from '../push/send.ts';
import { diskItems } from './disk-items.ts';

it('opens the keys and the people that were stored in format 1, until they expire, and leaves a newer format alone', async () => {
  const stored = JSON.parse(readFileSync('test-data/items-1.json', 'utf8'));
  vi.useFakeTimers({ now: 1_798_760_000_000 });
  onTestFinished(() => void vi.useRealTimers());
  const commit = vi.fn();
  const store = diskItems({ get: async (key) => JSON.stringify(stored[key]) }, commit);
  const people = createPeople(store);

  expect(await pushKeys(store)).toEqual({ publicKey: 'the public key', privateKey: 'the private key' });
  expect(await people.visit('ada')).toMatchObject({
    known: ['ben'],
    forgotten: { cy: 1_798_750_000_000 },
    invitations: [{ by: 'ben', room: '00ff' }],
    devices: [{ device: 'phone', subscriber: { endpoint: 'https://fcm.googleapis.com/fcm/send/a' } }],
  });
  await expect(people.find('newer')).rejects.toMatchObject({ code: 'bad-version' });
  vi.setSystemTime(stored['item/person/ada'].until);
  expect((await people.find('ada')).known).toEqual([]);
  expect(commit).not.toHaveBeenCalled();
});
