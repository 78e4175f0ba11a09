import shared from '../../vitest.config.js';

export default {
  test: {
    // The rest of the shared settings would put all files in one process, and some of these mock modules.
    server: shared.test.server,
    // These tests mostly wait for servers, so several files run at once even on two cores.
    maxWorkers: 3,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
};
