import { type Checker, checkOption, readTableOptions } from '../core/check.ts';
import { DECK, HAND } from './cards.ts';
import type { SkipBoOptions, SkipBoRules } from './types.ts';

export const SEATS = { min: 2, max: 6 };

export const OWN_OPTIONS = {
  stock: { about: 'cards in each stock', min: 10, max: 30 },
  rules: { about: 'the rule set', choices: ['open', 'classic'] },
};

export function readRules(value: unknown, check: Checker): SkipBoRules {
  if (value === 'open') return { opening: 'any', completed: 'reshuffle', discard: 'optional' };
  if (value === 'classic') return { opening: 'one', completed: 'aside', discard: 'required' };
  if (typeof value !== 'object') {
    const choices = OWN_OPTIONS.rules.choices.join(', ');
    throw check.wrong('rules', '"open", "classic" or an object', value, { expected: 'choice', choices });
  }
  const { opening, completed, discard } = check.object(value, 'rules');
  return {
    opening: check.oneOf(opening, 'rules.opening', ['any', 'one']),
    completed: check.oneOf(completed, 'rules.completed', ['reshuffle', 'aside']),
    discard: check.oneOf(discard, 'rules.discard', ['optional', 'required']),
  };
}

export function resolveOptions(options: SkipBoOptions = {}) {
  const { players, first } = readTableOptions(options, SEATS, Object.keys(OWN_OPTIONS));
  const { stock = players > 4 ? 20 : 30, rules = 'open' } = options;
  const most = Math.min(OWN_OPTIONS.stock.max, Math.floor(DECK.length / players) - HAND);
  if (typeof stock === 'number' && stock > most) {
    throw checkOption.fault('stock', `can be at most ${most} for ${players} players`, { most });
  }
  checkOption.whole(stock, 'stock', OWN_OPTIONS.stock.min, most);
  return { players, first, stock, rules: readRules(rules, checkOption) };
}
