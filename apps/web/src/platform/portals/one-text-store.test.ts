import { expect, it, vi } from 'vitest';
import { oneTextStore } from './one-text-store.ts';

const FORMAT_1 = '{"format":1,"items":{"settings":"{\\"format\\":1,\\"speed\\":\\"fast\\",\\"muted\\":true}"}}';
const settled = () => new Promise((resolve) => setTimeout(resolve));

it('opens format 1, and sends nothing before it has been read', async () => {
  const { store, attach } = oneTextStore();
  const save = vi.fn(async () => {});
  let arrive;
  const late = new Promise((resolve) => {
    arrive = resolve;
  });
  const attached = attach(() => late, save);
  store.set('early', 'a');
  await settled();
  expect(save).not.toHaveBeenCalled();
  arrive(FORMAT_1);
  await attached;
  await settled();
  expect(JSON.parse(store.get('settings')).speed).toBe('fast');
  expect(Object.keys(JSON.parse(save.mock.lastCall[0]).items)).toEqual(['settings', 'early']);
});

it.each(['{"format":2,"items":{}}', '{"form'])('never writes over %s', async (text) => {
  const { store, attach } = oneTextStore();
  const save = vi.fn();
  await attach(async () => text, save);
  expect(() => store.set('a', 'b')).toThrow();
  await settled();
  expect(save).not.toHaveBeenCalled();
});
