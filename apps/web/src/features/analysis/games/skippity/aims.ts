import type { SkippityReason } from '@skiptable/bots/skippity';
import type { MessageKey } from '../../../../i18n/keys.ts';

/** What each of the bot's reasons comes to, in words that speak to nobody. */
export const AIMS: Partial<Record<string, MessageKey>> = {
  'forces-win': 'analysis.aim.wins',
  'avoids-set': 'analysis.aim.hinders',
  'avoids-chain': 'analysis.aim.hinders',
  'avoids-colour': 'analysis.aim.hinders',
  'blocks-set': 'analysis.aim.hinders',
  'takes-theirs': 'analysis.aim.hinders',
  'leaves-no-chain': 'analysis.aim.hinders',
  'completes-set': 'analysis.aim.colour',
  'needed-colour': 'analysis.aim.colour',
  'scarcer-first': 'analysis.aim.colour',
  'later-set': 'analysis.aim.colour',
  'takes-more': 'analysis.aim.more',
  'can-wait': 'analysis.aim.balance',
  'no-nearer': 'analysis.aim.balance',
  'stops-short': 'analysis.aim.balance',
  'best-trade': 'analysis.aim.balance',
  'long-chain': 'analysis.aim.balance',
  // Where there is no choice, no turn is costly.
  'only-turn': undefined,
} satisfies Record<SkippityReason['code'], MessageKey | undefined>;
