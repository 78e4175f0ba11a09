import type { KeysAfter } from '../../../i18n/keys.ts';

/** What stands in the landscape, each with its foot at the origin. `currentColor` is the land's own. */
const THINGS = {
  flower: (
    <>
      <path d="M0 0v-13" stroke="#2c7d3a" stroke-width="2" />
      <path d="M0-21v.1M5-17v.1M3-11v.1M-3-11v.1M-5-17v.1" stroke="#fff8ea" stroke-width="6" stroke-linecap="round" />
      <circle cy="-15.5" r="3" fill="#ffb62e" />
    </>
  ),
  poppy: (
    <>
      <path d="M0 0q-3-8 0-16M8 0q3-5 2-10" fill="none" stroke="#2c7d3a" stroke-width="2" />
      <path d="M0-19v.1M10-12v.1" stroke="#f0566a" stroke-width="10" stroke-linecap="round" />
      <path d="M0-19v.1M10-12v.1" stroke="#5c1a2b" stroke-width="3" stroke-linecap="round" />
    </>
  ),
  grass: <path d="M-8 0l-3-10 7 6 3-12 4 12 7-7-2 11z" fill="currentColor" />,
  tree: (
    <>
      <ellipse rx="22" ry="5" fill="#0002" />
      <path d="M-4 0v-26h8v26z" fill="#6b4226" />
      <path d="M-14-20a16 16 0 0 1-6-29 20 20 0 0 1 40 0 16 16 0 0 1-6 29z" fill="currentColor" />
      <path d="M-12-50a13 13 0 0 1 14-12" fill="none" stroke="#fff4" stroke-width="5" stroke-linecap="round" />
    </>
  ),
  maple: (
    <>
      <ellipse rx="18" ry="4" fill="#0002" />
      <path d="M0-72c24 16 30 56 0 56s-24-40 0-56z" fill="#f2b134" />
      <path d="M0 0v-44M0-24l9-10M0-32l-7-8" stroke="#6b4226" stroke-width="4" stroke-linecap="round" />
    </>
  ),
  pond: (
    <>
      <path
        d="M-58-6c-6-22 34-28 58-24s66 0 60 22-40 20-64 18-50 0-54-16z"
        fill="#58c4dd"
        stroke="#d9f3e4"
        stroke-width="4"
      />
      <path d="M-36-14h18M8-1h24" stroke="#fff8" stroke-width="3" stroke-linecap="round" />
      <path d="M24-16l10-4a12 6 0 1 0 2 5zM-20 0l8-3a10 5 0 1 0 2 4z" fill="#2f9a55" />
      <path d="M21-17l-5-8 5 2 2-6 3 6 5-2-5 8z" fill="#ffc1dc" />
    </>
  ),
  reed: (
    <>
      <path d="M0 0v-30M7 0q1-14 5-22M-6 0q-1-12-7-20" fill="none" stroke="currentColor" stroke-width="2.5" />
      <path d="M0-28v-9M12-22l3-7" stroke="#7a4a28" stroke-width="6" stroke-linecap="round" />
    </>
  ),
  mushroom: (
    <>
      <path d="M-3 0v-10h6v10z" fill="#fff1d6" />
      <path d="M-11-9a11 11 0 0 1 22 0z" fill="#d8382f" />
      <path d="M-4-13v.1M3-16v.1M6-12v.1" stroke="#fff" stroke-width="3" stroke-linecap="round" />
    </>
  ),
  pine: (
    <>
      <path d="M-3 0v-12h6v12z" fill="#0006" />
      <path d="M0-68l14 22h-6l12 18h-7l12 18h-50l12-18h-7l12-18h-6z" fill="currentColor" />
      <path d="M0-68l14 22h-6l12 18h-7l12 18H0z" fill="#0002" />
    </>
  ),
  rock: (
    <>
      <path d="M-22 0l6-17 14-8 15 9 9 16z" fill="#a597b8" />
      <path d="M-2-25l15 9 9 16H3z" fill="#0003" />
    </>
  ),
  peak: (
    <>
      <path d="M-70 0L0-96 70 0q-30 14-58 14T-70 0z" fill="#3f4a8f" />
      <path d="M0-96l23 32-13-5-9 11-10-11-14 5z" fill="#e4ebff" />
      <path d="M0-96L70 0q-30 14-58 14z" fill="#0003" />
    </>
  ),
  firefly: (
    <>
      <circle cy="-20" r="8" fill="#ffec8a33" />
      <circle cy="-20" r="2.5" fill="#fff3a8" />
    </>
  ),
};

type Thing = keyof typeof THINGS;

/** Each land's hills from near to far, the colour of its plants, and what grows there. */
export const SCENERY: Readonly<
  Record<KeysAfter<'journey.land'>, { hills: string[]; plants: string; things: Thing[] }>
> = {
  meadow: {
    hills: ['#8ed35f', '#76c757', '#5fba58'],
    plants: '#2f9447',
    things: ['flower', 'tree', 'poppy', 'grass', 'flower', 'grass'],
  },
  pond: {
    hills: ['#49b071', '#39a37c', '#4c9f69'],
    plants: '#1c6e50',
    things: ['pond', 'reed', 'grass', 'tree', 'reed'],
  },
  wood: {
    hills: ['#9aa544', '#c2973a', '#c57c38'],
    plants: '#b8401f',
    things: ['tree', 'maple', 'mushroom', 'maple', 'tree'],
  },
  hills: {
    hills: ['#b65f52', '#934e6c', '#6c427c'],
    plants: '#43285c',
    things: ['pine', 'rock', 'grass', 'pine'],
  },
  peaks: {
    hills: ['#453a7e', '#30336f', '#232a5c'],
    plants: '#131a42',
    things: ['pine', 'firefly', 'peak', 'firefly', 'pine'],
  },
};

export const ThingShapes = () => (
  <defs>
    {Object.entries(THINGS).map(([name, shape]) => (
      <g key={name} id={`scenery-${name}`}>
        {shape}
      </g>
    ))}
  </defs>
);
