// Settings for the unit tests. Vitest finds this file from each package that has none of its own.
export default {
  test: {
    // Node loads what is already built. Through Vitest each use of an import is a getter, which slows a search.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
};
