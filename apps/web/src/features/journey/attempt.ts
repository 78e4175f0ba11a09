import { signal } from '@preact/signals';
import { type GameRecord, replay } from '@skiptable/engine';
import type { TableEvent } from '@skiptable/machines';
import type { Finish } from '../../app/session.ts';
import { appGame } from '../../games/registry.ts';
import { newId } from '../../profile/ids.ts';
import type { Profile } from '../../profile/profile.ts';
import type { Label, Save } from '../../profile/saves.ts';
import { goesOnFrom } from '../../profile/versions.ts';
import { GAME_TROPHIES, totalStars } from './games.ts';
import { type Look, looksFor } from './looks.ts';
import { stageAt } from './stages.ts';
import { markOf } from './stars.ts';
import type { Feats } from './trophy.ts';

/** How a try ended. `mark` holds its stars, and `before` those that the stage had already. */
export interface Result {
  readonly mark: number;
  readonly before: number;
  readonly helped: boolean;
  readonly feats: Feats;
  readonly unlocked: readonly Look[];
}

function isPlayable({ record }: Save): boolean {
  try {
    return !replay(appGame(record.game).game, record).standing.outcome;
  } catch {
    return false;
  }
}

/** One try at a stage: the one that is `carried` over a reload, or the stored one unless it is to be `fresh`, or a new deal. */
export function createAttempt(
  profile: Profile,
  game: string,
  number: number,
  fresh = false,
  carried?: { id: string; helped: boolean; record?: GameRecord | null | undefined },
) {
  const { journey, saves } = profile.of(game);
  const stored = journey.tryAt(number);
  const resumed = !fresh && !carried && stored && isPlayable(stored) ? stored : undefined;
  const id = (carried ?? resumed?.label)?.id ?? newId();
  const result = signal<Result | null>(null);
  const own = () => saves.versionsOf({ id })[0];
  const stage = stageAt(profile, game, number, own()?.record ?? carried?.record);
  const helpedHere = signal(carried?.helped === true || own()?.label.helped === true);
  const helped = () => helpedHere.value || own()?.label.helped === true;
  const featsIn = (record: GameRecord) => GAME_TROPHIES[game]?.feats(record, 0) ?? {};

  const label: Label = {
    id,
    stage: number,
    get helped() {
      return helped() || undefined;
    },
  };
  // One that was only opened makes way, and so does one that cannot be played.
  if (stored && !resumed && !carried && !(stored.label.kept && fresh)) saves.end(stored.label, stored);

  return {
    game,
    number,
    stage,
    label,
    result,
    helped,
    deal: (): TableEvent => ({ type: 'start', choice: { game, seats: stage.seats, ...stage.deal(newId()) } }),
    /** The stars that the stage has now. */
    mark: () => journey.marks()[number - 1] ?? 0,
    featsSoFar(): Feats {
      const record = own()?.record;
      return record ? featsIn(record) : {};
    },
    /** Deletes this try. Any other at the stage, such as one from another device, stays. */
    giveUp(record: GameRecord | null) {
      saves.end(
        label,
        saves.versionsOf(label).find((save) => record && goesOnFrom(save.record, record)),
      );
    },
    takeHelp() {
      helpedHere.value = true;
      saves.relabel(label);
    },
    finish({ record, won }: Finish) {
      const [feats, before, had] = [featsIn(record), journey.marks()[number - 1] ?? 0, totalStars(profile)];
      const mark = markOf(stage, { won, helped: helped(), feats });
      if (mark) journey.addMark(number, mark);
      const unlocked = looksFor(profile).filter(({ stars }) => stars > had && stars <= totalStars(profile));
      result.value = { mark, before, helped: helped(), feats, unlocked };
    },
  };
}

export type Attempt = ReturnType<typeof createAttempt>;
