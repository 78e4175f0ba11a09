// For tests of the profile: quick play with no table machine, files, and all that the screens show.
import { beginMatch, nextRound, OPPONENTS, recordOf, replayMatch, takeMove } from '@skiptable/engine';
import { dailyMode } from '../src/features/daily/mode.ts';
import { freeMode } from '../src/features/free-play/mode.ts';
import { stageMode } from '../src/features/journey/mode.ts';
import { bestFeats } from '../src/features/journey/trophies/trophies.ts';
import { recognise } from '../src/features/settings/whose.ts';
import { appGame } from '../src/games/registry.ts';
import { formatProgress, mergeProgress, readProgress } from '../src/profile/file.ts';
import { tallyOf } from '../src/profile/statistics.ts';

/** Seeded. `roll(n)` is a whole number below `n`. */
export function dice(seed) {
  let state = seed * 7919 + 1;
  const roll = (sides) => {
    state = (state * 48271) % 2147483647;
    return state % sides;
  };
  return { roll, pick: (list) => list[roll(list.length)] };
}

const MODES = { game: freeMode, daily: dailyMode, stage: stageMode };

/** Sits down at a route's own mode, and moves for every seat. */
export function sit(app, route, { roll } = dice(1)) {
  const mode = MODES[route.name](route, app);
  let [game, moments] = [undefined, []];
  const now = () => moments.at(-1);

  function save(cause) {
    const { move, standing } = now();
    const [record, { outcome }] = [recordOf(now()), standing];
    mode.save(record, { cause, last: move, standing });
    if (outcome && cause === 'move') mode.finished({ record, standing, outcome, won: outcome.winners.includes(0) });
  }

  const leave = mode.start({
    send({ choice, record }) {
      game = appGame((choice ?? record).game).game;
      moments = record ? [...replayMatch(game, record)] : [beginMatch(game, { seed: String(roll(1e9)), ...choice })];
      save('jump');
    },
  });

  /** A stock card before any other that builds, so that games end. */
  function move() {
    const { state, outcome } = now();
    if (outcome) moments.push(nextRound(game, now(), String(roll(1e9))));
    else {
      const legal = game.legalMoves(state).map(game.formatMove);
      const [best] = [/^s>/, />b/, /./].map((kind) => legal.filter((text) => kind.test(text))).filter((all) => all[0]);
      moments.push(takeMove(game, now(), { seat: game.turn(state), text: best[roll(best.length)] }));
    }
    save('move');
  }

  return {
    mode,
    leave,
    record: () => recordOf(now()),
    standing: () => now().standing,
    play(count = Infinity) {
      for (let made = 0; made < count && !now().standing.outcome; made++) move();
      return this;
    },
    undo(count = 1) {
      moments = moments.slice(0, Math.max(1, moments.length - count));
      save('jump');
      return this;
    },
  };
}

export const fileOf = (app, player) => formatProgress(app.profile, player);

/** Loads a file's text. A player who would be asked about is new. Gives whether all of it was stored. */
export function load({ profile }, text) {
  const file = readProgress(JSON.parse(text), profile);
  if (file.cause) throw new Error(`The file is ${file.cause}: ${file.field}`);
  const known = recognise(file.players, profile.players.all.value, profile.isEmpty());
  return mergeProgress(profile, file, known);
}

export const carry = (from, to) => load(to, fileOf(from));

export const movesIn = ({ record }) => record.rounds.flatMap(({ moves }) => moves);

/** What the screens show whoever is playing, on a date. */
export function shownBy({ profile }, date) {
  const ofGame = ({ id }) => {
    const { statistics, dailies, saves, results, journey, puzzles, setup } = profile.of(id);
    const rows = [
      ...OPPONENTS.map((opponent) => [opponent, statistics.against(opponent)]),
      ...['online', 'here'].map((where) => [where, tallyOf(statistics.met(where))]),
    ];
    return {
      statistics: Object.fromEntries(rows.filter(([, { played }]) => played > 0)),
      evidence: statistics.evidence(),
      daily: dailies.state(date),
      unfinished: saves.unfinished().map(({ label: { players: _, ...label }, record }) => ({ ...label, record })),
      finished: results.replays(),
      marks: journey.marks(),
      puzzles: { solved: puzzles.solvedCount(), streak: puzzles.streak(date) },
      setup: setup.load(),
    };
  };
  return {
    ...Object.fromEntries(profile.games.map((game) => [game.id, ofGame(game)])),
    feats: bestFeats(profile),
    seats: profile.seats.listed(),
  };
}
