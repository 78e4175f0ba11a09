import { readFileSync } from 'node:fs';
import { Refusal } from '@skiptable/online';
import { expect, it } from 'vitest';
import { createI18n } from '../../i18n/translate.ts';
import { describe } from './refusals.ts';

it('shows no documented refusal as a fault, but for those that only a fault can cause', () => {
  const page = (name) => readFileSync(new URL(`../../../../../docs/${name}.md`, import.meta.url), 'utf8');
  const ofLimits = [...page('online').matchAll(/`([a-z-]+)` \|$/gm)];
  const others = [.../a refusal is one of([^.]+)/.exec(page('protocol'))[1].matchAll(/`([a-z-]+)`/g)];
  const codes = new Set([...ofLimits, ...others].map(([, code]) => code));
  const faults = [...codes].filter((code) => describe(new Refusal(code, ''), createI18n())?.includes('went wrong'));
  expect([codes.size > 15, faults.sort()]).toEqual([true, ['bad-request', 'too-large']]);
});
