// How this program was started: what to call it in the help, and where the user's paths start.
import { basename, delimiter, dirname, relative, resolve } from 'node:path';

const script = process.argv[1] ?? '';
const isInstalled = basename(script, '.js') === 'skip-table';

/** A word as it must be typed in a shell. */
export function shellWord(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", `'\\''`)}'` : `"${word}"`;
}

/** The folder where the command was typed. `npm run terminal` runs in the clone's own, and says here where it was called. */
export const typedIn = () => resolve((isInstalled ? undefined : process.env.INIT_CWD) ?? '.');

export const resolveTypedPath = (path: string) => resolve(typedIn(), path);

/** The words that started this program. */
export function commandName(): string {
  const { npm_lifecycle_event, npm_command, npm_config_user_agent = '', PATH = '' } = process.env;
  const path = relative(typedIn(), script);
  if (!isInstalled) return npm_lifecycle_event === 'terminal' ? 'npm run terminal --' : `node ${shellWord(path)}`;
  if (npm_command === 'exec') return `${npm_config_user_agent.startsWith('pnpm') ? 'pnpm exec' : 'npx'} skip-table`;
  const isLinkOffPath = basename(script) === 'skip-table' && !PATH.split(delimiter).includes(dirname(script));
  return isLinkOffPath ? shellWord(path.includes('/') ? path : `./${path}`) : 'skip-table';
}
