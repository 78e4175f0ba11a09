// What a finished match leaves in the profile. All of it is stored at once, and waits for no script.
import type { App } from '../app/app.ts';
import type { Finish } from '../app/session.ts';
import { partnerAt } from '../games/partners.ts';
import { appGame } from '../games/registry.ts';
import { replayId, resultId } from '../profile/ids.ts';
import type { Replay, Results } from '../profile/results.ts';
import type { Label } from '../profile/saves.ts';
import { fieldOf } from '../profile/statistics.ts';
import { timeAfter } from '../profile/store/joins.ts';
import { solePerson } from '../ui/names.ts';
import { pack } from './sharing.ts';

/** Lists a match among the finished games. */
export function keepReplay(results: Results, { record, outcome }: Finish, details: Partial<Replay>) {
  results.addReplay({
    id: replayId(record),
    at: timeAfter(results.replays()[0]?.at),
    seats: record.seats.map((seat) => ({ ...seat })),
    winners: [...outcome.winners],
    scores: [...outcome.scores],
    packed: pack(record),
    ...details,
  });
}

/** A match at this device counts if one person played against bots, or if several of the device's players met. */
export function keepResult({ profile, features }: App, finish: Finish, label: Label, handicap: boolean) {
  const { record, outcome, standing } = finish;
  const { date, stage, shared, practice, players } = label;
  const [id, person, active] = [resultId(label.id), solePerson(record.seats), profile.players.activeId.peek()];
  const field = fieldOf(record.seats, person === null ? null : partnerAt(appGame(record.game), record, person));
  const counts = !shared && (players !== undefined || (person !== null && field.rivals.length > 0));
  const idOf = (alias: string) => profile.players.all.peek().find(({ aliases }) => aliases.includes(alias))?.id;
  const seated = players
    ? players.map(idOf).flatMap((player, seat) => (player ? { player, seat } : []))
    : [{ player: active, seat: person ?? undefined }];

  for (const { player, seat } of seated) {
    const progress = profile.progressOf(player);
    const { results } = progress.of(record.game);
    // A streak runs through all games, so the order must hold across them, even if the clock has been put back.
    const lastOf = (game: string) => progress.of(game).results.all().at(-1)?.at ?? 0;
    const at = timeAfter(Math.max(results.replays()[0]?.at ?? 0, ...profile.games.map((game) => lastOf(game.id))));
    if (counts && seat !== undefined) {
      const best = Math.max(0, ...standing.rounds.map(({ scores }) => scores[seat] ?? 0));
      const against = players ? ({ met: 'here' } as const) : { ...field, handicap: handicap || undefined };
      const scores = date ? [...outcome.scores] : undefined;
      results.add([{ id, at, won: outcome.winners.includes(seat), best, scores, ...against }]);
    }
    keepReplay(results, finish, { at, seat, date, stage, shared, practice, result: shared ? undefined : id });
  }
  if (counts) for (const { onResult } of features.all) onResult?.(finish, profile);
}
