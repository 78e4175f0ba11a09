import { type GameRecord, parseRecord, RuleError, replay } from '@skiptable/engine';
import type { I18n } from '../i18n/translate.ts';
import { gameTitle } from '../platform/branding.ts';
import { findGame, GAMES } from './registry.ts';

/** Checks a game that was not dealt here, and says whether it is finished. */
export function checkAgainstRules(record: GameRecord): { record: GameRecord; finished: boolean } {
  const game = findGame(record.game)?.game;
  if (game) return { record, finished: replay(game, record).standing.outcome !== null };
  const choices = GAMES.map(({ game }) => gameTitle(game.id)).join(', ');
  throw new RuleError('bad-record', `game must be one of ${choices}`, { field: 'game', expected: 'choice', choices });
}

/** Reads and checks a record's JSON. */
export const checkShared = (json: Uint8Array | string) => checkAgainstRules(parseRecord(json));

function reasonOf({ params }: RuleError, { t, tryText }: I18n): string {
  const { reason, expected, min, max, most, number } = params;
  if (number) return `${tryText(`refusal.${reason}`, params) || t('refusal.other')}.`;
  if (most) return t('notice.atMost', { most });
  const span = max === undefined ? t('file.orMore', params) : min === max ? String(min) : t('file.between', params);
  return tryText(`file.expected.${expected}`, { ...params, span }) || t('file.againstRules');
}

/** Why a shared game cannot be opened: the move or the field, and what is wrong with it. */
export function causeOf(error: unknown, i18n: I18n): string {
  const { t } = i18n;
  if (!(error instanceof RuleError) || error.params.field === 'record') return t('file.notAGame');
  const { code, params } = error;
  if (code === 'record-too-large') return t('file.tooLarge');
  if (code === 'record-too-long') return t('file.tooLong');
  if (params.reason === 'newer') return t('file.newer');
  const field = [params.field, params.part ?? []].flat().join('.');
  return `${params.number ? t('file.move', params) : t('file.field', { field })} ${reasonOf(error, i18n)}`;
}
