import type { Rect } from '../art/geometry.ts';
import type { Layout, Scene, Team } from '../drawing.ts';
import type { Translator } from '../words.ts';
import { make, place, whenChanged } from './dom.ts';
import { markIfOnPanel } from './on-panel.ts';

/** A bar is full at this many cards, or at the most that any team has. */
const FULL = 20;

/** The teams in order of play, from the near seat's. Its place there gives a team its colour. */
export const fromNear = (teams: readonly Team[], near: number) => {
  const ours = teams.findIndex(({ seats }) => seats.includes(near));
  return [...teams.slice(ours), ...teams.slice(0, ours)];
};

const isStacked = ({ h }: Rect) => h > 30;

interface Lane extends Team {
  readonly label: string;
}

/** A bar for each team, of what it has left to play. */
export function createRace(parent: HTMLElement) {
  const race = make('div', 'race', parent);
  const show = whenChanged(({ rect, lanes }: { rect?: Rect; lanes: readonly Lane[] }) => {
    race.replaceChildren();
    if (!rect) return;
    place(race, rect);
    race.classList.toggle('stacked', isStacked(rect));
    race.classList.toggle('bare', !lanes[0]?.label);
    const full = Math.max(FULL, ...lanes.map(({ left }) => left));
    for (const [team, { label, left, spoken }] of lanes.entries()) {
      const lane = make('div', 'lane', race, { role: 'img', 'aria-label': spoken, 'data-team': team });
      if (label) make('span', '', lane, { text: label });
      make('b', '', lane, { text: left, translate: 'no' });
      make('i', '', make('span', 'track', lane)).style.width = `${(100 * left) / full}%`;
    }
  });

  return (layout: Layout, teams: readonly Team[], { near, viewer }: Scene, { say }: Translator) => {
    const rect = layout.race;
    markIfOnPanel(race, rect, layout);
    // A spectator is on no side, and a short line has no room for names. The seats' panels have the same colours.
    const named = viewer !== null && rect !== undefined && (isStacked(rect) || rect.w / teams.length > 100);
    const labelOf = (place: number) => (named ? say(place === 0 ? 'table.us' : 'table.them') : '');
    show({ rect, lanes: fromNear(teams, near).map((team, place) => ({ ...team, label: labelOf(place) })) });
  };
}
