import { expect, it, vi } from 'vitest';
import { oneTextStore } from './one-text-store.ts';

const FORMAT_1 = '{"format":1,"items":{"settings":"{\\"format\\":1,\\"speed\\":\\"fast\\",\\"muted\\":true}"}}';
const settled = () => new Promise((resolve) => setTimeout(resolve));

it('opens format 1, however late, and tells of it in place of writing over it', async () => {
  const { store, attach } = oneTextStore();
  const [save, onChange, late] = [vi.fn(async () => {}), vi.fn(), {}];
  store.watch({ replaced: onChange });
  const attached = attach(() => new Promise((arrive) => Object.assign(late, { arrive })), save);
  store.set('settings', 'early');
  await settled();
  late.arrive(FORMAT_1);
  await attached;
  await settled();
  expect([save.mock.calls, onChange.mock.calls]).toEqual([[], [[]]]);
  expect(JSON.parse(store.get('settings')).speed).toBe('fast');
  store.set('later', 'a');
  await settled();
  expect(Object.keys(JSON.parse(save.mock.lastCall[0]).items)).toEqual(['settings', 'later']);
});

it('tells of a save that fails, and sends everything with the next', async () => {
  const { store, attach } = oneTextStore();
  const [save, onFailure] = [vi.fn().mockRejectedValueOnce(new Error('Offline')), vi.fn()];
  store.watch({ replaced() {}, failed: onFailure });
  await attach(async () => '', save);
  for (const key of ['a', 'b']) await settled(store.set(key, '1'));
  expect([onFailure.mock.calls.length, JSON.parse(save.mock.lastCall[0]).items]).toEqual([1, { a: '1', b: '1' }]);
});

it('tells that nothing is saved when the text never comes', async () => {
  vi.useFakeTimers();
  const [{ store, attach }, onFailure] = [oneTextStore(), vi.fn()];
  store.watch({ replaced() {}, failed: onFailure });
  void attach(() => new Promise(() => {}));
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  expect(onFailure).toHaveBeenCalledOnce();
});

it.each(['{"format":2,"items":{}}', '{"form'])('never writes over %s', async (text) => {
  const { store, attach } = oneTextStore();
  const save = vi.fn();
  await attach(async () => text, save);
  expect(() => store.set('a', 'b')).toThrow();
  await settled();
  expect(save).not.toHaveBeenCalled();
});
