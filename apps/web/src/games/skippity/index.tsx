import { applyEvent, type SkippityEvent, type SkippityPosition, skippity, tally } from '@skiptable/engine/skippity';
import { t } from '../../i18n/translate.ts';
import { at } from '../../table/geometry.ts';
import { badge } from '../../table/paint.ts';
import type { TableGame } from '../../table/table-game.ts';
import { Picture } from '../../ui/picture.tsx';
import { PlayerCount } from '../../ui/player-count.tsx';
import { COLOURS, skipper } from './art.ts';
import { clip } from './clips.ts';
import { layout, type SkippityLayout } from './layout.ts';
import { lesson } from './lesson.ts';
import { picture } from './picture.ts';
import { rules } from './rules.ts';
import { spots } from './squares.ts';
import { announce, describe, reason, sound } from './voice.ts';

export const skippityTable: TableGame<SkippityPosition, SkippityEvent, SkippityLayout> = {
  game: skippity,
  joint: '-',
  applyEvent,
  layout,
  spots,
  picture,
  clip,
  sound,
  announce,
  describe,
  reason,
  rules,
  lesson,
  daily: {},
  held: (view) => view.chain,
  prompt(view, picked, { targets }) {
    if (view.chain) return t('skippity.chain');
    if (!picked) return t('skippity.pick');
    return t(targets.size > 0 ? 'skippity.land' : 'skippity.stuck');
  },
  score(view, seat) {
    const { sets, counts } = tally(at(view.captured, seat));
    const held = COLOURS.map((colour, i) => `${t(`colour.${colour}`)} ${counts[i]}`).join(', ');
    return { value: sets, unit: t('unit.sets', { count: sets }), spoken: t('spot.captured', { counts: held }) };
  },
  unit: (count) => t('unit.sets', { count }),
  verdict({ view, events, outcome }) {
    const reason = events.find((event) => event.type === 'over')?.reason ?? 'sets';
    const { skippers } = tally(at(view.captured, outcome?.winners[0] ?? 0));
    return t(`skippity.verdict.${reason}`, { count: skippers });
  },
  tieBreak: (view, seat) => tally(at(view.captured, seat)).skippers,
  remains(view, seat) {
    const { counts, skippers } = tally(at(view.captured, seat));
    const stacks = COLOURS.flatMap((colour, i) => [
      { key: colour, art: skipper(colour, 22), x: 12 + i * 34, y: 14, alpha: counts[i] ? 1 : 0.3 },
      { key: `${colour} count`, art: badge(at(counts, i), 16), x: 23 + i * 34, y: 21 },
    ]);
    return (
      <>
        <Picture sprites={stacks} w={170} h={31} />
        <span>{t('skippity.skippers', { count: skippers })}</span>
      </>
    );
  },
  blurb: () => t('skippity.blurb'),
  cover: () =>
    COLOURS.map((colour, i) => ({
      key: colour,
      art: skipper(colour, 66),
      x: 200 + (i - 2) * 76,
      y: 56 + (i - 2) ** 2 * 16,
    })),
  mainOptions: (props) => <PlayerCount game={skippity} {...props} />,
};
