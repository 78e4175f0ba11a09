import { OPPONENTS } from '@skiptable/engine';
import type { Translate } from '../../../i18n/translate.ts';
import { opponentAt } from '../../../ui/faces/opponents.ts';
import { STAR } from '../star.tsx';
import type { Emblem, Trophy } from '../trophy.ts';

/** For each emblem, the colour of its enamel and a line drawing on 24 by 24. */
const EMBLEMS: Readonly<Record<Emblem, readonly [string, string]>> = {
  arrow: ['#16865a', 'M3 8l6 10 11-13M14 5h6v6'],
  bolt: ['#7442c8', 'M14 2L5 14h6l-1 8 9-12h-6z'],
  broom: ['#0f8490', 'M20 3l-7 9M10 9.5l6 5-4 7q-7-1-9-8zM7 18l3-3'],
  calendar: ['#c9354a', 'M4 6h16v14H4zM8 3v5M16 3v5M8.5 14l2.5 2.5 4.5-5'],
  cards: ['#2468d0', 'M11 4l10 2-3 15-10-2zM8 6L3 7l2.5 13M14.5 12.5v.1'],
  chain: ['#0f8490', 'M2 17q3.3-16 6.6 0 3.4-16 6.8 0 3.3-16 6.6 0M5.3 20v.1M12 20v.1M18.7 20v.1'],
  crowd: ['#c55a14', 'M12 5a3 3 0 1 0 .1 0M7 20a5 5 0 0 1 10 0zM4.5 9v.1M19.5 9v.1M2 17q0-4 3-4M22 17q0-4-3-4'],
  crown: ['#a3288a', 'M5 19L3 7l5.5 4L12 4l3.5 7L21 7l-2 12z'],
  cup: ['#2468d0', 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 6 4 6M17 6h4q0 6-4 6M12 15v5M8 20h8'],
  flag: ['#16865a', 'M6 22V3M6 4h14l-4 4.5 4 4.5H6'],
  flame: ['#d1421d', 'M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0q0-3 2-5 1 3 3 3-1-6 2-11z'],
  loop: ['#d1421d', 'M4 20V5h16v14h-9v-7M8 14l3-3 3 3'],
  medal: ['#0f8490', 'M12 10a5.5 5.5 0 1 0 .1 0M9 10L5 3h4l3 5 3-5h4l-4 7M12 15.5v.1'],
  moon: ['#2c2f86', 'M11 4a8.5 8.5 0 1 0 9 11A8 8 0 0 1 11 4zM18 4v5M15.5 6.5h5'],
  owl: ['#5b3f8f', 'M4 3l4 3h8l4-3v11a8 8 0 0 1-16 0zM8.5 10.5v1.5M15.5 10.5v1.5M11 16l1 1.5 1-1.5z'],
  pair: ['#c9354a', 'M7 5a3 3 0 1 0 .1 0M17 5a3 3 0 1 0 .1 0M2 19a5 5 0 0 1 10 0 5 5 0 0 1 10 0z'],
  paw: ['#c55a14', 'M12 12c3 0 7 7 3 8q-3-1-6 0c-4-1 0-8 3-8zM4 10v2M9 5v2.5M15 5v2.5M20 10v2'],
  rainbow: ['#a3288a', 'M2 18a10 11 0 0 1 20 0M6 18a6 7 0 0 1 12 0M10 18a2 3 0 0 1 4 0'],
  sprout: ['#16865a', 'M12 21v-9M12 15q-8 0-8-7 8 0 8 7zM12 12q0-8 8-8 0 8-8 8zM7 21h10'],
  stack: ['#b06a0c', 'M12 3l9 4.5-9 4.5-9-4.5zM3 12l9 4.5 9-4.5M3 16.5l9 4.5 9-4.5'],
  star: ['#2468d0', STAR],
};

const SCALLOPS = 14;
const RIM = Array.from({ length: SCALLOPS + 1 }, (_, i) => {
  const angle = (i / SCALLOPS) * 2 * Math.PI;
  return `${i ? 'A7 7 0 0 1' : 'M'}${28 + 23 * Math.sin(angle)} ${27 - 23 * Math.cos(angle)}`;
}).join('');

/** A rosette. It has its colours once it is won. */
export function Badge({ emblem, won }: { emblem: Emblem; won: boolean }) {
  const [enamel, drawing] = EMBLEMS[emblem];
  const [rim, face, line] = won ? ['#ffc83d', enamel, '#fff8ea'] : ['#51677d', '#22374d', '#9fb3c6'];
  return (
    <svg class="badge" viewBox="0 0 56 64" aria-hidden="true">
      <path d="M16 42L9 60l9-2 5 6 5-14 5 14 5-6 9 2-7-18z" fill={won ? enamel : rim} />
      <path d={RIM} fill={rim} />
      <circle cx="28" cy="27" r="19" fill={face} stroke="#0003" stroke-width="2" />
      <path
        d={drawing}
        transform="translate(16 15)"
        fill="none"
        stroke={line}
        stroke-width="2.2"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}

/** What a trophy asks. The only opponent that one names is the last. */
export const goalOf = (t: Translate, { feat, count }: Trophy) =>
  t(`journey.goal.${feat}`, { count, name: t(`cast.${opponentAt(OPPONENTS.length)}`) });
