/** The path of a Firefox to test with, if this machine has one. */
export function findFirefox(): string | undefined;
/** Whether the tests that need this must be skipped. */
export function lacks(
  name: 'redis' | 'caddy' | 'firefox' | 'webkit' | 'ffmpeg' | 'python' | 'linux' | 'signals',
): boolean;
