import { at } from '../../../ui/at.ts';
import { HEIGHT, LANDS, STEP } from './layout.ts';
import { SCENERY, ThingShapes } from './scenery.tsx';

/** The picture reaches this far to each side of the road. */
const REACH = 2000;
const HILL = 2 * STEP;
const WAVE = 500;
const THINGS_ON_A_HILL = 46;

/** From 0 to 1, with no pattern to the eye, and the same at every visit. */
const scatter = (n: number) => Math.abs(Math.sin(n * 12.9898) * 43758.5453) % 1;

function Hill({ index, colour, land }: { index: number; colour: string; land: keyof typeof SCENERY }) {
  const { plants, things } = SCENERY[land];
  const top = HEIGHT - 90 - (index + 1) * HILL;
  const start = -REACH - scatter(index + 1) * 2 * WAVE;
  const ridge = `M${start} ${top}q${WAVE / 2} -70 ${WAVE} 0${`t${WAVE} 0`.repeat((2 * REACH) / WAVE + 1)}`;
  const standing = Array.from({ length: THINGS_ON_A_HILL }, (_, i) => {
    const roll = (salt: number) => scatter(index * 977 + i * 13 + salt);
    const across = ((i + roll(1)) / THINGS_ON_A_HILL) * 2 - 1;
    // Most stand near the road, which is all that a phone shows.
    const x = across * (650 + 900 * across ** 2);
    return { x, y: top + 70 + roll(2) * (HILL - 70), size: 0.8 + roll(3) * 0.45, name: at(things, i % things.length) };
  });
  return (
    <g style={{ color: plants }}>
      <path d={`${ridge}v${2 * HILL}H${start}z`} fill={colour} />
      <path d={ridge} fill="none" stroke="#fff2" stroke-width="4" />
      {standing
        .sort((a, b) => a.y - b.y)
        .map(({ x, y, size, name }) => (
          <use key={x} href={`#scenery-${name}`} transform={`translate(${x} ${y}) scale(${size})`} />
        ))}
    </g>
  );
}

/** From a meadow at noon to the peaks at night. Far hills are drawn first. */
export function Landscape() {
  const hills = LANDS.flatMap((land) => SCENERY[land].hills.map((colour) => ({ land, colour })));
  return (
    <svg
      class="landscape"
      viewBox={`${-REACH} 0 ${2 * REACH} ${HEIGHT}`}
      width={2 * REACH}
      height={HEIGHT}
      aria-hidden="true"
    >
      <ThingShapes />
      {Array.from({ length: 160 }, (_, i) => (
        <circle key={i} cx={(i - 80) * 14} cy={scatter(i + 1) * 230} r={0.8 + scatter(i + 200) * 1.3} fill="#fffc" />
      ))}
      <circle cx="-70" cy="140" r="58" fill="#fff3c414" />
      <circle cx="-70" cy="140" r="38" fill="#fff3c4" />
      <path d="M-82 128v.1M-58 152v.1M-56 124v.1" stroke="#e9d99c" stroke-width="11" stroke-linecap="round" />
      {hills.map((hill, index) => <Hill key={hill.colour} index={index} {...hill} />).reverse()}
    </svg>
  );
}
