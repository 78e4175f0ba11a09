import type { RuleError } from '@skiptable/engine';
import { t, tryText } from './translate.ts';

/** The engine's or the server's reason for refusing a move, in the player's language. */
export const explain = ({ code, params }: RuleError) =>
  tryText(`refusal.${code}`, params) || tryText(`online.refusal.${code}`) || t('refusal.other');
