// An install with empty caches can take minutes.
export default {
  test: { globalSetup: 'src/release.ts', testTimeout: 300_000, hookTimeout: 300_000, maxConcurrency: 2 },
};
