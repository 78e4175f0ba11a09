import type { Match } from '@skiptable/machines';
import type { TableSettings } from '@skiptable/table';
import { type ComponentChildren, createPortal } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { puzzlesOf } from '../../games/puzzles/registry.ts';
import type { Say } from '../../games/puzzles/words/words.ts';
import { appGame } from '../../games/registry.ts';
import { IconButton } from '../../kit/icon.tsx';
import { tapsIn } from '../../modes/mode.ts';
import { dayInWords } from '../../modes/puzzle/daily-result.ts';
import type { Solving } from '../../modes/puzzle/solving.ts';
import { gameTitle } from '../../platform/branding.ts';
import { allows } from '../../platform/platform.ts';
import { dayIn } from '../../profile/puzzle-results.ts';
import { type Sitting, useApp } from '../app.ts';
import { followMatch } from '../play/follow-match.ts';
import { PauseMenu } from '../play/pause-menu.tsx';
import { RulesDialog } from '../play/rules-dialog.tsx';
import { usePlates } from '../play/use-plates.ts';
import { TableScreen } from '../table-screen.tsx';
import { useTable } from '../use-table.ts';
import { Actions } from './actions.tsx';
import { byGrade, gradeName } from './grades.ts';
import { ShareResult } from './share-result.tsx';

interface Props {
  readonly sitting: Sitting;
  readonly solving: Solving;
  readonly say: Say;
}

/** The goal above the table. Each try is a match of its own, and they all use the one table. */
function Tries({ sitting, solving, say, match }: Props & { match: Match }) {
  const app = useApp();
  const { t, send, explain, notices, profile, platform } = app;
  const { puzzle, start, date, game: id } = solving;
  const [game, kind] = [appGame(id), puzzlesOf(id)];
  const { phase, update } = sitting.snapshot.value;
  const { plan, given, result: verdict } = solving.now.value;
  const [opened, setOpened] = useState<ComponentChildren>(null);
  const close = () => setOpened(null);

  const result = phase === 'scoring' || phase === 'over' ? verdict : null;
  const inPlay = { puzzle, start, view: update?.view ?? start };
  const { goal, terms } = kind.task(inPlay, say);
  const results = profile.of(id).puzzles.load();
  const day = date ? dayIn(results, date) : undefined;
  const toMove = phase === 'input';
  const nudge = toMove && plan.length > 0 ? kind.nudge(inPlay.view, plan, say) : null;
  const arrows = toMove ? plan.slice(0, given ?? 0) : [];

  function advice(): string {
    if (plan.length === 0) return say('hint.lost');
    if (arrows[0] === 'end') return say('hint.stop');
    return arrows.length > 0 ? say('hint.arrows', { count: arrows.length }) : (nudge ?? '');
  }

  function afterword(): string {
    if (result === 'failed') return kind.miss(inPlay, say);
    if (result === 'shown') return say('shown.line');
    if (day?.end === 'solved') return dayInWords(day, say);
    const { count, total } = byGrade(solving.all, results)[puzzle.grade - 1] ?? {};
    const progress = say('progress', { count, total });
    return result === 'clean' ? `${say('mark.clean')} · ${progress}` : progress;
  }

  function prompt(): TableSettings['prompt'] {
    if (result) return { text: afterword() };
    if (phase === 'paused') return { text: '' };
    if (toMove && given !== null) return { text: advice(), tone: 'advice' };
    // Once the player has begun, the table's own guidance says how to go on, if a turn can be ended there.
    return update?.moves && kind.endButton ? undefined : { text: terms };
  }

  const tryMove = (move: string) => sitting.table.send({ type: 'move', move });
  const { holder, table } = useTable(kind.drawing ?? game.drawing, {
    seats: usePlates(sitting, match)?.map((plate) => ({ ...plate, says: undefined })),
    heading: { title: gameTitle(id) },
    prompt: prompt(),
    arrows,
    taps: tapsIn(sitting.mode, profile.settings.now.value),
    endButton: kind.endButton && !result,
    onMove: tryMove,
    onRefuse: tryMove,
    onHurry: () => sitting.table.send({ type: 'hurry' }),
  });

  useLayoutEffect(
    () => (table ? followMatch(table, sitting, match, { explain, onFault: notices.addFault }) : undefined),
    [table, match],
  );

  const paused = app.holds.value.some((by) => by === 'player' || (by === 'page' && !result));
  const openMenu = () => send({ type: 'hold', by: 'player' });
  const showRules = () => setOpened(<RulesDialog game={game} onClose={close} />);
  const hasHint = toMove && (given === null || given < plan.length);
  const canShare = day?.end && allows(platform, 'sharing');
  const name = date ? t('home.puzzles.daily') : say('puzzle', { id: puzzle.id });
  const headline = { clean: 'solved', solved: 'solved', shown: 'shown', failed: 'failed' } as const;

  return (
    <main class="play solving" onKeyDown={({ key, repeat }) => key === 'Escape' && !repeat && openMenu()}>
      <header data-result={result ? headline[result] : undefined}>
        <IconButton icon="back" label={say('all')} onClick={() => send({ type: 'puzzles', game: id })} />
        <div class="who">
          <small>
            {name} · {gradeName(puzzle.grade, say)}
          </small>
          <h2 aria-live="polite">{result ? say(headline[result]) : goal}</h2>
        </div>
      </header>
      {table && createPortal(kind.faceUp?.(inPlay, say), table.slot('seat-1'))}
      <TableScreen
        {...{ holder, table }}
        title={gameTitle(id)}
        menu={<IconButton icon="menu" label={t('menu.open')} onClick={openMenu} />}
        help={<IconButton icon="help" label={t('rules.title')} onClick={showRules} />}
        actions={
          <Actions
            {...{ solving, say, result }}
            slot={table?.slot('actions')}
            onHint={hasHint ? () => solving.hint(nudge !== null) : undefined}
            onShare={
              canShare ? () => setOpened(<ShareResult game={id} {...{ day, say }} onClose={close} />) : undefined
            }
          />
        }
      />
      {opened ?? (paused && <PauseMenu sitting={sitting} onRules={showRules} />)}
    </main>
  );
}

export function SolvingScreen(props: Props) {
  const { match } = props.sitting.snapshot.value;
  return match && <Tries {...props} match={match} />;
}
