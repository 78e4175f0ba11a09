import type { OwnOption } from './game.ts';

const numberOr = (text: string) => (/^\d{1,9}$/.test(text) ? Number(text) : text);

/** An option's value from its text. Text that makes no sense stays text, for `resolveOptions` to refuse by name. */
export function parseOption(option: OwnOption, text: string): unknown {
  const tidy = text.trim().toLowerCase();
  if ('perSeat' in option) return tidy.split(/\s*,\s*|\s+/).map(numberOr);
  if (!('flag' in option)) return numberOr(tidy);
  if (/^(|true|yes|on|1)$/.test(tidy)) return true;
  return /^(false|no|off|0)$/.test(tidy) ? false : tidy;
}
