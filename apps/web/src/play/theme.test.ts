import { expect, it } from 'vitest';
import { settingsIn } from '../profile/settings.ts';
import { hasLightTable, switchLight } from './theme.ts';

const settings = (own) => settingsIn((name) => own[name]);

it.each([
  [undefined, 'lagoon'],
  ['wood', 'wood'],
])('switching the light table on and off over %s brings back %s', (theme, back) => {
  const light = settings(switchLight(settings({ theme }), true));
  expect(hasLightTable(light)).toBe(true);
  expect(switchLight(light, false)).toEqual({ theme: back });
});

it('a light table from a link can be switched off, and large print darkens it', () => {
  expect(switchLight(settings({ theme: 'light' }), false)).toEqual({ theme: 'lagoon' });
  expect(hasLightTable(settings({ theme: 'light', print: 'large' }))).toBe(false);
});
