// Plays every stage with fixed reference players, and then looks for each star that none of them has won.
import { parseArgs } from 'node:util';
import { type Game, OPPONENTS } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { GAME_TROPHIES } from '../src/features/journey/games.ts';
import type { Stage } from '../src/features/journey/stage.ts';
import { stagesOf } from '../src/features/journey/stages.ts';
import { skillAt, starsIn } from '../src/profile/journey.ts';
import { playStage } from './journey-play.ts';

const REFERENCES = [1, 3, 5, 7, 9];
/** The strongest player tries this often, at most, for stars that the reference players have not won. */
const SEARCH = 60;
/** For each game and choice of rules, a reference player's tries at a stage: usually, and against Owl, who takes seconds over Skippity. */
const USUAL_TRIES: readonly (readonly [Game, Record<string, string>, number, number])[] = [
  [skippity, {}, 40, 3],
  [skipBo, { rules: 'classic' }, 100, 100],
  [skipBo, { rules: 'open' }, 100, 100],
];

const mean = (values: readonly number[]) => values.reduce((a, b) => a + b, 0) / values.length;
const percent = (share: number) => `${Math.round(100 * share)}%`;
const row = (...cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`);

function measure(game: Game, stage: Stage, number: number, tries: number) {
  const play = (skill: number, i: number) => playStage(game, stage, skill, `${number}/${skill}/${i}`);
  const played = REFERENCES.map((skill) => Array.from({ length: tries }, (_, i) => play(skill, i)));
  const marks = played.flat().map(({ mark }) => mark);
  const seen = () => marks.reduce((all, mark) => all | mark);
  let searched = 0;
  while (seen() < 7 && searched < SEARCH) marks.push(play(OPPONENTS.length, searched++).mark);
  const rates = played.map((results) => mean(results.map(({ won }) => Number(won))));
  const stars = [0, 1, 2].map((place) => marks.filter((mark) => starsIn(mark)[place]).length);
  return { number, rates, stars, searched, feats: played.flat().map(({ feats }) => feats) };
}

/** Spearman's, of a series with its own order. */
function rankCorrelation(values: readonly number[]): number {
  const middle = (values.length - 1) / 2;
  const ranks = values.map((value) => values.reduce((sum, other) => sum + Math.sign(value - other) / 2, 0));
  const dot = (a: readonly number[], b: readonly number[]) => mean(a.map((x, i) => x * (b[i] ?? 0)));
  const places = values.map((_, i) => i - middle);
  return dot(ranks, places) / Math.sqrt(dot(ranks, ranks) * dot(places, places));
}

function reportOn(game: Game, own: Record<string, string>, tries: number, againstOwl: number): boolean {
  const title = [game.id, ...Object.values(own)].join(', ');
  console.log(`\n${title}: ${tries} tries by each reference player at each stage, and ${againstOwl} against Owl\n`);
  row('Stage', ...REFERENCES.map((skill) => `Skill ${skill}`), 'Mean', 'Each star was won', 'Further tries');
  const stages = stagesOf(game.id, own).map((stage, i) => {
    const found = measure(game, stage, i + 1, skillAt(i + 1) < OPPONENTS.length ? tries : againstOwl);
    row(found.number, ...found.rates.map(percent), percent(mean(found.rates)), found.stars.join(', '), found.searched);
    return found;
  });

  const byOpponent = OPPONENTS.map((_, i) =>
    mean(stages.filter(({ number }) => skillAt(number) === i + 1).flatMap(({ rates }) => rates)),
  );
  const harder = byOpponent.every((rate, i) => rate < (byOpponent[i - 1] ?? Infinity));
  const stars = stages.flatMap((stage) => stage.stars);
  console.log(`\nMean by opponent: ${OPPONENTS.map((name, i) => `${name} ${percent(byOpponent[i] ?? 0)}`).join(', ')}`);
  console.log(`Each opponent's stages are harder than the last one's: ${harder ? 'yes' : 'NO'}`);
  console.log(
    `Rank correlation of stage and mean: ${rankCorrelation(stages.map(({ rates }) => mean(rates))).toFixed(2)}`,
  );
  console.log(`Stars seen won: ${stars.filter(Boolean).length} of ${stars.length}`);
  const all = stages.flatMap(({ feats }) => feats);
  for (const { id, feat, count } of GAME_TROPHIES[game.id]?.list ?? []) {
    console.log(`Trophy ${id}: ${all.filter((feats) => (feats[feat] ?? 0) >= count).length} of ${all.length} tries`);
  }
  return harder && stars.every(Boolean);
}

/** Takes `--game` and `--tries`. Says whether the stages grow harder, and every star was won. */
export function report(args: string[]): boolean {
  const { values } = parseArgs({ args, options: { game: { type: 'string' }, tries: { type: 'string' } } });
  const chosen = USUAL_TRIES.filter(([{ id }]) => id === (values.game ?? id));
  if (chosen.length === 0) throw new Error(`--game must be ${skippity.id} or ${skipBo.id}`);
  if (!/^[1-9]\d*$/.test(values.tries ?? '1')) throw new Error('--tries must be a whole number, from 1');
  return chosen
    .map(([game, own, usual, owl]) => reportOn(game, own, Number(values.tries ?? usual), Number(values.tries ?? owl)))
    .every(Boolean);
}
