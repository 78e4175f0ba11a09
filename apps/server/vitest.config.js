// These tests mostly wait for servers, so several files run at once even on two cores.
export default {
  test: { maxWorkers: 3, testTimeout: 120_000, hookTimeout: 60_000, expect: { poll: { timeout: 30_000 } } },
};
