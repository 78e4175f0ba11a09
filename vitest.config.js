// Settings for the unit tests. Vitest finds this file from each package that has none of its own.
export default {
  test: {
    // Node loads what is already built. Through Vitest each use of an import is a getter, which slows a search.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
    // Test files share a process, so that modules are loaded and optimised once. Each test's stubs and spies are undone.
    isolate: false,
    unstubGlobals: true,
    restoreMocks: true,
  },
};
