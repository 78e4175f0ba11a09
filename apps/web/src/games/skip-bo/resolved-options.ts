// What a setup's options come to, however they are written: a room has its rules in full, where home has their name.
import { type SkipBoRules, skipBo } from '@skiptable/engine/skip-bo';
import type { Translate } from '../../i18n/translate.ts';
import { type Setup, withOptions } from '../../profile/setups.ts';

export const RULE_SETS = ['classic', 'open'] as const;

export function resolvedOptions({ seats, options }: Setup) {
  const {
    rules,
    stock = 0,
    stocks,
    partners = false,
  } = skipBo.resolveOptions({ ...options, first: 0, players: seats.length });
  if (typeof rules !== 'object') throw new TypeError('The engine writes the rules out');
  return { rules, stock, stocks, partners };
}

/** The name of these rules, if they are one of the two sets. */
export const nameOf = (rules: SkipBoRules) =>
  RULE_SETS.find((name) => JSON.stringify(rules) === JSON.stringify(skipBo.resolveOptions({ rules: name }).rules));

export function hasHouseRules(setup: Setup): boolean {
  const { rules, stocks, partners } = resolvedOptions(setup);
  return !nameOf(rules) || partners || stocks !== undefined;
}

const SMALLEST_STOCK = 5;

/** A setup with stocks of this size. Unequal ones stay so: the largest gets it, and the others keep their lead. */
export function withStock(setup: Setup, size: number): Setup {
  const { stocks } = resolvedOptions(setup);
  const shifted = stocks?.map((own) => Math.max(SMALLEST_STOCK, own + size - Math.max(...stocks)));
  return withOptions(setup, { stock: size, stocks: shifted });
}

export function inBrief(setup: Setup, t: Translate): string[] {
  const { rules, stock, stocks, partners } = resolvedOptions(setup);
  const name = nameOf(rules);
  const terms = [t(name ? `home.skip-bo.${name}` : 'home.skip-bo.ownRules'), stocks?.join('/') ?? String(stock)];
  return partners ? [t('home.skip-bo.partners'), ...terms] : terms;
}
