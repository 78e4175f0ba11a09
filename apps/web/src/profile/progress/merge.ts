import type { Game } from '@skiptable/engine';
import { addMarks, addTrophies } from '../achievements.ts';
import type { Profile } from '../profile.ts';
import { addPuzzleResults } from '../puzzle-results.ts';
import { goesOnFrom, isBegun, type Save } from '../saves.ts';
import { newId } from '../storage.ts';
import { mergeStatistics } from './merge-statistics.ts';

type GameProfile = ReturnType<Profile['of']>;

function mergeSaves(game: Game, { saves, statistics, dailies }: GameProfile, theirs: GameProfile['saves']) {
  const isFinished = ({ id, date }: Save) =>
    date ? dailies.on(date) : saves.last()?.id === id || statistics.slot.load()?.counted.includes(id);

  for (const save of theirs.unfinished()) {
    const known = [saves.unfinished(), saves.last() ?? []].flat().some((own) => goesOnFrom(own, save));
    if (known || isFinished(save) || !isBegun(game, save.record)) continue;
    const kin = saves.unfinished().filter(({ id }) => id === save.id || id.startsWith(`${save.id}/`));
    const earlier = kin.find((own) => goesOnFrom(save, own));
    // A match that went two ways is kept twice. The second is an ordinary game, and counts for nothing.
    const fork = { format: 1, id: `${save.id}/${newId()}`, shared: true } as const;
    saves.keep({ ...(earlier ?? (kin.length > 0 ? fork : save)), record: save.record });
  }

  const last = theirs.last();
  const begunHere = last && saves.unfinished().some((own) => own.id === last.id && goesOnFrom(last, own));
  if (begunHere) saves.finish(last);
  else if (last && !saves.last()) saves.slots.last.save(last);
}

/** Of two tries at one stage, the one here stays, unless the other is the same one taken further. */
function mergeJourney({ journey, statistics }: GameProfile, theirs: GameProfile['journey']) {
  addMarks(journey, theirs.marks());
  const kept = journey.tries().map((own) => {
    const other = theirs.tries().find(({ id }) => id === own.id);
    return other ? { ...(goesOnFrom(other, own) ? other : own), helped: own.helped || other.helped } : own;
  });
  const all = [...kept, ...theirs.tries().filter(({ stage }) => !journey.tryAt(stage))];
  const saves = all.filter(({ id }) => !statistics.slot.load()?.counted.includes(id));
  if (all.length > 0) journey.slots.tries.save({ format: 1, saves });
}

function mergeGame(game: Game, mine: GameProfile, theirs: GameProfile) {
  const [setup, statistics] = [theirs.setup.slot.load(), theirs.statistics.slot.load()];
  if (setup && !mine.setup.slot.load()) mine.setup.slot.save(setup);
  mergeSaves(game, mine, theirs.saves);
  if (statistics) mine.statistics.slot.save(mergeStatistics(mine.statistics.slot.load(), statistics));
  mine.online.add(theirs.online.all());
  mine.dailies.add(theirs.dailies.all());
  mergeJourney(mine, theirs.journey);
  const puzzles = theirs.puzzles.load();
  if (puzzles) addPuzzleResults(mine.puzzles, puzzles);
}

function mergeSettings({ slot }: Profile['settings'], theirs: Profile['settings']) {
  const [own, other] = [slot.load(), theirs.slot.load()];
  if (!other) return;
  const { language = other.language, music = other.music, taps = other.taps, speed = 'normal', muted } = own ?? {};
  const { theme = other.theme, back = other.back, face = other.face } = own ?? {};
  slot.save({
    format: 1,
    language,
    music,
    taps,
    theme,
    back,
    face,
    speed: speed === 'normal' ? other.speed : speed,
    muted: muted || other.muted,
  });
}

function mergeTokens({ slot }: Profile['tokens'], theirs: Profile['tokens']) {
  const [own, other] = [slot.load(), theirs.slot.load()];
  if (!other) return;
  const rooms = { ...other.rooms, ...own?.rooms };
  const theirNotes = Object.entries(other.notes ?? {}).filter(([room]) => !own?.rooms[room]);
  const notes = { ...Object.fromEntries(theirNotes), ...own?.notes };
  const [name, playing] = [own?.name || other.name, own?.playing || other.playing];
  slot.save({ ...own, format: 1, name, playing, rooms, notes, mutesEmotes: own?.mutesEmotes ?? other.mutesEmotes });
}

/** Adds one profile to another. Where only one thing can stay, as with a setting, what was chosen here does. */
export function mergeProfile(mine: Profile, theirs: Profile) {
  mergeSettings(mine.settings, theirs.settings);
  mergeTokens(mine.tokens, theirs.tokens);
  mine.history.add(theirs.history.all());
  const trophies = theirs.trophies.load();
  if (trophies) addTrophies(mine, trophies);
  for (const game of mine.games) mergeGame(game, mine.of(game.id), theirs.of(game.id));
}
