import type { Bot, ThinkOptions } from '@skiptable/engine';
import { type SkipBoMove, type SkipBoPosition, skipBo } from '@skiptable/engine/skip-bo';
import { Budget } from '../core/budget.ts';
import { chanceFrom } from '../core/chance.ts';
import { readOptions } from '../core/options.ts';
import { SKILLS } from './levels.ts';
import { handText, moveTexts } from './line.ts';
import { explain, type SkipBoReason } from './reason.ts';
import { Search } from './search.ts';
import { readTable } from './table.ts';

/** The tables judged between two pauses. */
const SLICE = 8_000;

function* think(
  view: SkipBoPosition,
  options: ThinkOptions,
): Generator<void, { moves: SkipBoMove[]; reason: SkipBoReason }, void> {
  const settings = readOptions(options);
  const skill = SKILLS[settings.level];
  const budget = new Budget(skill.work, SLICE, settings);
  const table = readTable(view);
  const chance = chanceFrom(`${settings.seed}/${table.hand}/${table.supply}`);
  const choice = yield* new Search(table, skill, budget, chance).choose();

  const { line, ending } = choice;
  const texts = moveTexts(table, line);
  if (ending.type === 'discard') texts.push(`${handText(ending.card)}>d${ending.pile + 1}`);
  if (ending.type === 'end') texts.push('end');
  return { moves: texts.map((text) => skipBo.parseMove(text)), reason: explain(table, choice) };
}

/** Plays Skip-Bo. Each plan runs to the end of the turn, or to the next card that is turned up or drawn. */
export const skipBoBot = { game: 'skip-bo', think } satisfies Bot<SkipBoPosition, SkipBoMove>;
