import type { Match } from '@skiptable/machines';
import type { TableSettings } from '@skiptable/table';
import { type ComponentChildren, createPortal } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import type { Session } from '../../app/session.ts';
import { drawingOf } from '../../games/drawings.ts';
import { appGame } from '../../games/registry.ts';
import { gameTitle } from '../../platform/branding.ts';
import { allows } from '../../platform/platform.ts';
import { followMatch } from '../../play/follow-match.ts';
import { PauseMenu } from '../../play/pause-menu.tsx';
import { RulesDialog } from '../../play/rules-dialog.tsx';
import { TableScreen } from '../../play/table-screen.tsx';
import { useSeatLabels } from '../../play/use-seat-labels.ts';
import { useTable } from '../../play/use-table.ts';
import { IconButton } from '../../ui/icon.tsx';
import { Actions } from './actions.tsx';
import { puzzlesOf } from './by-game.ts';
import { dayInWords } from './daily-result.ts';
import { byGrade, gradeName } from './grades.ts';
import type { PuzzleMode } from './mode.ts';
import { ShareResult } from './share-result.tsx';
import { useRing } from './use-ring.ts';

interface Props {
  readonly session: Session<PuzzleMode>;
}

/** The goal above the table. Each try is a match of its own, and they all use the one table. */
function Tries({ session, match }: Props & { match: Match }) {
  const { mode } = session;
  const app = useApp();
  const { t, send, reset, explain, notices, profile, platform } = app;
  const { puzzle, dealt: start, date, game: id } = mode;
  const [game, kind] = [appGame(id), puzzlesOf(id)];
  const { phase, update } = session.snapshot.value;
  const { plan, given, result: verdict } = mode.now.value;
  const [opened, setOpened] = useState<ComponentChildren>(null);
  const close = () => setOpened(null);

  const result = phase === 'scoring' || phase === 'over' ? verdict : null;
  const inPlay = { puzzle, start, view: update?.view ?? start };
  const { goal, terms } = kind.task(inPlay, t);
  const results = profile.of(id).puzzles;
  const day = date ? results.day(date) : undefined;
  const toMove = phase === 'input';
  const nudge = toMove && plan.length > 0 ? kind.nudge(inPlay.view, plan, t) : null;
  const arrows = toMove ? plan.slice(0, given ?? 0) : [];

  function advice(): string {
    if (plan.length === 0) return t('puzzles.hint.lost');
    if (arrows[0] === 'end') return t('puzzles.hint.stop');
    return arrows.length > 0 ? t('puzzles.hint.arrows', { count: arrows.length }) : (nudge?.text ?? '');
  }

  function afterword(): string {
    if (result === 'failed') return kind.miss(inPlay, t);
    if (result === 'shown') return t('puzzles.shown.line');
    if (day?.end === 'solved') return dayInWords(day, t);
    const { count, total } = byGrade(mode.all, results)[puzzle.grade - 1] ?? {};
    const progress = t('puzzles.progress', { count, total });
    return result === 'clean' ? `${t('puzzles.mark.clean')} · ${progress}` : progress;
  }

  function prompt(): TableSettings['prompt'] {
    if (result) return { text: afterword() };
    if (phase === 'paused') return { text: '' };
    if (toMove && given !== null) return { text: advice(), tone: 'advice' };
    // Once the player has begun, the table's own guidance says how to go on, if a turn can be ended there.
    return update?.moves && kind.endButton ? undefined : { text: terms };
  }

  const tryMove = (move: string) => session.table.send({ type: 'move', move });
  const { holder, table } = useTable(kind.drawing ?? drawingOf(id), {
    seats: useSeatLabels(session, match, { quiet: true }),
    heading: { title: gameTitle(id) },
    prompt: prompt(),
    arrows,

    endButton: kind.endButton && !result,
    onMove: tryMove,
    onRefuse: tryMove,
    onHurry: () => session.table.send({ type: 'hurry' }),
  });

  useLayoutEffect(
    () => (table ? followMatch(table, session, match, { explain, onFault: notices.addFault }) : undefined),
    [table, match],
  );

  useRing(holder, given === 0 ? nudge?.spot : undefined);

  const paused = app.holds.value.some((by) => by === 'player' || (by === 'hostPause' && !result));
  const openMenu = () => send({ type: 'hold', by: 'player' });
  const showRules = () => setOpened(<RulesDialog game={game} onClose={close} />);
  const hasHint = toMove && (given === null || given < plan.length);
  const canShare = day?.end && allows(platform, 'sharing');
  const name = date ? t('home.puzzles.daily') : t('puzzles.puzzle', { id: puzzle.id });
  const headline = { clean: 'solved', solved: 'solved', shown: 'shown', failed: 'failed' } as const;

  return (
    <main class="play solving" onKeyDown={({ key, repeat }) => key === 'Escape' && !repeat && openMenu()}>
      <header data-result={result ? headline[result] : undefined}>
        <IconButton
          icon="back"
          label={t('puzzles.all')}
          onClick={() => reset({ name: 'puzzles', game: id, grade: puzzle.grade })}
        />
        <div class="who">
          <small>
            {name} · {gradeName(puzzle.grade, t)}
          </small>
          <h2 aria-live="polite">{result ? t(`puzzles.${headline[result]}`) : goal}</h2>
        </div>
      </header>
      {table && createPortal(kind.faceUp?.(inPlay), table.slot('seat-1'))}
      <TableScreen
        {...{ holder, table }}
        title={gameTitle(id)}
        menu={<IconButton icon="menu" label={t('menu.open')} onClick={openMenu} />}
        help={<IconButton icon="help" label={t('rules.title')} onClick={showRules} />}
        actions={
          <Actions
            {...{ mode, result }}
            slot={table?.slot('actions')}
            onHint={hasHint ? () => mode.hint(nudge !== null) : undefined}
            onShare={canShare ? () => setOpened(<ShareResult game={id} {...{ day }} onClose={close} />) : undefined}
          />
        }
      />
      {opened ?? (paused && <PauseMenu session={session} onRules={showRules} />)}
    </main>
  );
}

export function SolvingScreen(props: Props) {
  const { match } = props.session.snapshot.value;
  return match && <Tries {...props} match={match} />;
}
