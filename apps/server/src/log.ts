/** One JSON object to a line. Callers pass ids and codes, never a request, so no token can reach a log. */
export function log(
  level: 'info' | 'warn' | 'error',
  event: string,
  fields: Readonly<Record<string, string | number>> = {},
) {
  console.log(JSON.stringify({ time: new Date().toISOString(), level, event, ...fields }));
}

export const logFault = (event: string) => (error: unknown) =>
  log('error', event, { message: error instanceof Error ? error.message : String(error) });
