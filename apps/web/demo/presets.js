/** Themes to start from, by name. */
export const PRESETS = {
  Cream: { felt: '#fbf3e0' },
  'On the page': { felt: 'transparent', grain: 'none', rim: 'none', panel: '#ffffff' },
  Blossom: {
    felt: '#fde8ee',
    rim: '#e9a6bb',
    ink: '#57203a',
    accent: '#c2255c',
    board: '#e9b7c7',
    back: '#a61e4d',
    cards: { face: '#ffffff', low: '#7048e8', middle: '#0b7285', high: '#c2255c', wild: '#ffd8a8' },
  },
  Neon: {
    felt: '#12101f',
    rim: '#5f3dc4',
    panel: '#241f3d',
    accent: '#ffa94d',
    board: '#2e2850',
    back: '#5f3dc4',
    skippers: { R: '#ff5fa2', O: '#b197fc', Y: '#f4ff61', G: '#63e6be', B: '#4dabf7' },
    cards: { face: '#1a1730', low: '#4dabf7', middle: '#63e6be', high: '#ff5fa2', wild: '#f4ff61' },
  },
  Default: {},
};

/** The colours that can be changed, in groups: each one's path in a theme, and what its picker starts from. */
export const COLOURS = {
  Table: { felt: '#17707c', ink: '#14243a', panel: '#ffffff', accent: '#ffc83d', rim: '#b8975f' },
  'Board and skippers': {
    board: '#f3dfb8',
    'skippers.R': '#f0525a',
    'skippers.O': '#ff9633',
    'skippers.Y': '#ffdb3d',
    'skippers.G': '#36c27e',
    'skippers.B': '#3f95ff',
  },
  Cards: {
    'cards.face': '#fff8ea',
    'cards.low': '#1f6fdb',
    'cards.middle': '#0f804c',
    'cards.high': '#d93644',
    'cards.wild': '#ffd84d',
    back: '#3a55b4',
  },
};
