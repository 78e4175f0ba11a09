import { type GameRecord, type MatchState, recordOf } from '@skiptable/engine';
import type { App } from '../../app/app.ts';
import { savedGame } from '../../app/routes.ts';
import { keepResult } from '../../play/results.ts';
import { newId } from '../../profile/ids.ts';

/** The match up to this moment, for one person to play on in this seat. The computer takes any other person's. */
export function practiceFrom(match: MatchState, own: number): GameRecord {
  const record = recordOf(match);
  const seats = record.seats.map((seat, i) => {
    if (i === own) return seat.kind === 'human' ? seat : ({ kind: 'human' } as const);
    return seat.kind === 'human' ? ({ kind: 'hard' } as const) : seat;
  });
  return { ...record, seats };
}

/**
 * Opens a game that counts for nothing, from this moment. If the player `hasMoved` to get there, it is stored as if they
 * had made those moves at its table: among the unfinished games, or if they ended it, among the finished.
 */
export function playOn(app: App, match: MatchState, own: number, hasMoved: boolean) {
  const record = practiceFrom(match, own);
  const label = { id: newId(), shared: true, practice: true, kept: hasMoved || undefined } as const;
  const { standing } = match;
  const { outcome } = standing;
  if (outcome) keepResult(app, { record, standing, outcome, won: outcome.winners.includes(own) }, label, false);
  app.open(savedGame({ label, record }));
  app.notices.addTemporary(() => app.t('analysis.practice'));
}
