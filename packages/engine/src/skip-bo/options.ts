import { type Checker, checkOption, readTableOptions } from '../core/check.ts';
import { DECK, HAND } from './cards.ts';
import type { SkipBoOptions, SkipBoRules } from './types.ts';

export const SEATS = { min: 2, max: 6 };

export const OWN_OPTIONS = {
  stock: { about: 'cards in each stock', min: 10, max: 30 },
  rules: { about: 'the rule set', choices: ['open', 'classic'] },
  opening: { about: 'what opens a slot', choices: ['any', 'one'] },
  completed: { about: 'a finished pile', choices: ['reshuffle', 'aside', 'restart'] },
  discard: { about: 'the discard', choices: ['optional', 'required'] },
  stocks: { about: "cards in each seat's stock", min: 5, max: 30, perSeat: true },
  partners: { about: 'four or six in pairs', choices: ['true', 'false'], flag: true },
} as const;

const readPoints = (points: Readonly<Record<string, unknown>>, prefix: string, check: Checker): SkipBoRules => ({
  opening: check.oneOf(points.opening, `${prefix}opening`, OWN_OPTIONS.opening.choices),
  completed: check.oneOf(points.completed, `${prefix}completed`, OWN_OPTIONS.completed.choices),
  discard: check.oneOf(points.discard, `${prefix}discard`, OWN_OPTIONS.discard.choices),
});

export function readRules(value: unknown, check: Checker): SkipBoRules {
  if (value === 'open') return { opening: 'any', completed: 'reshuffle', discard: 'optional' };
  if (value === 'classic') return { opening: 'one', completed: 'aside', discard: 'required' };
  if (typeof value !== 'object') {
    const choices = OWN_OPTIONS.rules.choices.join(', ');
    throw check.wrong('rules', '"open", "classic" or an object', value, { expected: 'choice', choices });
  }
  return readPoints(check.object(value, 'rules'), 'rules.', check);
}

/** A house rule that is off is left out, so that it changes nothing for those who do not use it. */
export function readPartners(value: unknown, players: number, check: Checker): { partners?: true } {
  if (value === undefined || !check.oneOf(value, 'partners', [true, false])) return {};
  if (players === 4 || players === 6) return { partners: true };
  throw check.fault('partners', `needs four or six players, not ${players}`, { seats: '4, 6' });
}

function readSizes({ stock, stocks }: SkipBoOptions, players: number): { stock: number } | { stocks: number[] } {
  const room = DECK.length - players * HAND;
  if (stocks !== undefined) {
    const { min, max } = OWN_OPTIONS.stocks;
    const readSize = (size: unknown, field: string) => checkOption.whole(size, field, min, max);
    const sizes = checkOption.list(stocks, 'stocks', readSize, players, players);
    if (sizes.reduce((a, b) => a + b) <= room) return { stocks: sizes };
    throw checkOption.fault('stocks', `can be at most ${room} in all for ${players} players`, { most: room });
  }
  const most = Math.min(OWN_OPTIONS.stock.max, Math.floor(room / players));
  if (stock === undefined) return { stock: players > 4 ? 20 : 30 };
  if (typeof stock === 'number' && stock > most) {
    throw checkOption.fault('stock', `can be at most ${most} for ${players} players`, { most });
  }
  return { stock: checkOption.whole(stock, 'stock', OWN_OPTIONS.stock.min, most) };
}

export function resolveOptions(options: SkipBoOptions = {}) {
  const { players, first } = readTableOptions(options, SEATS, Object.keys(OWN_OPTIONS));
  const sizes = readSizes(options, players);
  const { rules = 'open', partners } = options;
  const set = readRules(rules, checkOption);
  const { opening = set.opening, completed = set.completed, discard = set.discard } = options;
  return {
    players,
    first,
    ...sizes,
    rules: readPoints({ opening, completed, discard }, '', checkOption),
    ...readPartners(partners, players, checkOption),
  };
}
