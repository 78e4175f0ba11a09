/** The path of a Firefox to test with, if this machine has one. */
export function findFirefox(): string | undefined;
/** A Python that has Gymnasium, if this machine has one. */
export function findGymnasium(): string | undefined;
/** Whether the tests that need this must be skipped. */
export function lacks(
  name: 'redis' | 'caddy' | 'firefox' | 'webkit' | 'ffmpeg' | 'python' | 'gymnasium' | 'linux' | 'signals',
): boolean;
