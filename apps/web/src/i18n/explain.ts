import type { RuleError } from '@skiptable/engine';
import { isKey, t } from './translate.ts';

/** The engine's reason for refusing a move, in the player's language. */
export function explain({ code, params }: RuleError): string {
  const key = `refusal.${code}`;
  return t(isKey(key) ? key : 'refusal.other', params);
}
