import { parseRecord } from '@skiptable/engine';
import { unpack } from '../../platform/packing.ts';
import { ENDED } from '../kinds.ts';
import { entry } from '../store/entries.ts';
import type { Storage } from '../store/storage.ts';
import { goesOnFrom } from '../versions.ts';

function recordIn(packed: string) {
  try {
    return [parseRecord(unpack(packed))];
  } catch {
    return [];
  }
}

/**
 * Format 1 knew the ids of only its latest finished matches. An older one is known by its replay, which goes on from it.
 * That proves nothing where a deal can be had again: from a link, or as practice.
 */
export function endReplayedMatches(storage: Storage, player: string) {
  const dealtOnce = [...storage.of(player, 'match')].filter(
    ([, { kept, shared, link, byLink, date }]) => kept && !shared && !link && !byLink && !date,
  );
  if (dealtOnce.length === 0) return;
  const finished = [...storage.of(player, 'replay').values()]
    .filter(({ result, shared }) => !result && !shared)
    .flatMap(({ packed }) => recordIn(packed));
  const over = dealtOnce.filter(([, { versions }]) =>
    versions.every(({ record }) => finished.some((whole) => whole.game === record.game && goesOnFrom(whole, record))),
  );
  storage.merge(over.map(([id]) => entry(player, 'match', id, ENDED)));
}
