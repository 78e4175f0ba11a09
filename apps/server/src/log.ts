/** One JSON object to a line. Callers pass ids and codes, never a request, so no token can reach a log. */
export function log(
  level: 'info' | 'warn' | 'error',
  event: string,
  fields: Readonly<Record<string, string | number | undefined>> = {},
) {
  console.log(JSON.stringify({ time: new Date().toISOString(), level, event, ...fields }));
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export const codeOf = (error: unknown) => (error instanceof Error && 'code' in error ? String(error.code) : '');

export const logError = (event: string) => (error: unknown) => log('error', event, { message: messageOf(error) });
