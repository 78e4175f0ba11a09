import type { Match } from '@skiptable/machines';
import type { TableSettings } from '@skiptable/table';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { appGame } from '../../games/registry.ts';
import { Button } from '../../kit/button.tsx';
import { IconButton } from '../../kit/icon.tsx';
import { namesIn } from '../../kit/names.ts';
import { tapsIn } from '../../modes/mode.ts';
import { gameTitle } from '../../platform/branding.ts';
import { asSeated, type Sitting, useApp } from '../app.ts';
import { TableScreen } from '../table-screen.tsx';
import { useTable } from '../use-table.ts';
import { followMatch } from './follow-match.ts';
import { PlayDialogs } from './play-dialogs.tsx';
import { RulesDialog } from './rules-dialog.tsx';
import { useHint } from './use-hint.ts';
import { usePlates } from './use-plates.ts';

/** On a layout without Latin letters, it is the key at P's place. */
function isPauseKey({ key, code, target, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent) {
  const typing = target instanceof Element && target.matches('textarea');
  const isP = /^[ -~]$/.test(key) ? key.toUpperCase() === 'P' : code === 'KeyP';
  return isP && !(ctrlKey || metaKey || altKey || repeat || typing);
}

export function PlayScreen({ sitting, match }: { sitting: Sitting; match: Match }) {
  const app = useApp();
  const { t, send, explain, notices } = app;
  const { mode, table: machine } = sitting;
  const now = sitting.snapshot.value;
  const { phase, update } = now;
  const game = appGame(match.game.id);
  const title = gameTitle(match.game.id);
  const company = mode.company?.value;
  const hint = useHint(match.game.id, update, namesIn(t, match));
  /** A dialog that the player has asked for, other than the menu. */
  const [opened, setOpened] = useState<ComponentChildren>(null);
  const paused = app.holds.value.some((by) => by === 'player' || (by === 'page' && phase !== 'over'));

  const guide = update && mode.guide?.(update);
  const live = phase === 'input' || phase === 'animating';
  const canUndo = update?.canUndo === true && (live || phase === 'thinking');
  const canHint = live && Boolean(update?.legal.length) && (phase === 'input' || update?.last?.seat === update?.turn);

  function prompt(): TableSettings['prompt'] {
    if (company?.advice && !update?.outcome) return { text: company.advice, tone: 'advice' };
    if (phase === 'handover' || phase === 'paused') return { text: '' };
    if (phase !== 'input') return guide && update?.last?.seat === update?.turn ? { text: '' } : undefined;
    if (guide) return { text: guide.text, tone: 'advice' };
    if (hint.moves.length > 0) return { text: hint.text, tone: 'advice' };
    return hint.thinking ? { text: t('hint.thinking') } : undefined;
  }

  const round = match.target && [
    t('table.round', { round: update?.round ?? 1 }),
    t('table.target', { target: match.target }),
  ];
  const searching = app.afar.search.value ? t('quick.still') : [];
  const { holder, table } = useTable(game.drawing, {
    seats: usePlates(sitting, asSeated(sitting, match)),
    heading: { title, note: [round || [], mode.note?.() ?? [], searching].flat().join(' · ') },
    prompt: prompt(),
    arrows: phase !== 'input' ? [] : guide ? [guide.move] : hint.moves,
    taps: tapsIn(mode, app.profile.settings.now.value),
    endButton: company?.playing,
    onMove: (move) => machine.send({ type: 'move', move }),
    onHurry: () => machine.send({ type: 'hurry' }),
    onRefuse(move) {
      // Only a guide keeps a legal move from the table. Any other is tried, for the engine's own reason.
      if (machine.snapshot().update?.legal.includes(move)) table?.warn(t('refusal.follow-lesson'));
      else machine.send({ type: 'move', move });
    },
  });

  useLayoutEffect(
    () => (table ? followMatch(table, sitting, match, { explain, onFault: notices.addFault }) : undefined),
    [table],
  );

  useLayoutEffect(() => {
    if (!opened) return;
    send({ type: 'hold', by: 'dialog' });
    return () => send({ type: 'release', by: 'dialog' });
  }, [opened]);

  const pause = () => send({ type: 'pause' });
  const showRules = () => setOpened(<RulesDialog game={game} onClose={() => setOpened(null)} />);

  /** Uses an aid, once the player has answered whatever the mode asks first. */
  const aid = (use: () => void) => () => {
    const question = mode.beforeAid?.((goAhead) => {
      setOpened(null);
      send({ type: 'release', by: 'dialog' });
      if (goAhead) use();
    });
    if (question) setOpened(question);
    else use();
  };

  function askHint() {
    machine.send({ type: 'hurry' });
    hint.request();
  }

  function togglePause(event: KeyboardEvent) {
    if (isPauseKey(event) && !opened) send({ type: paused ? 'resume' : 'pause' });
  }

  const menu = <IconButton icon="menu" label={t('menu.open')} onClick={pause} />;
  const actions = (
    <>
      {mode.aided && (
        <>
          <Button spot="undo" shortcut="U" disabled={!canUndo} onClick={aid(() => machine.send({ type: 'undo' }))}>
            {t('table.undo')}
          </Button>
          <Button spot="hint" shortcut="H" disabled={!canHint} onClick={aid(askHint)}>
            {t('table.hint')}
          </Button>
        </>
      )}
      {company?.actions(setOpened)}
    </>
  );

  return (
    <main
      class="play"
      onKeyDownCapture={togglePause}
      onKeyDown={({ key, repeat }) => key === 'Escape' && !repeat && pause()}
    >
      {table && company?.overlay((seat) => table.slot(`seat-${seat}`), update?.turn)}
      <TableScreen
        {...{ title, holder, table, actions, menu }}
        help={mode.help?.(setOpened) ?? <IconButton icon="help" label={t('rules.title')} onClick={showRules} />}
      />
      {opened ?? (
        <PlayDialogs
          {...{ sitting, paused, menu }}
          match={asSeated(sitting, match)}
          middle={table?.slot('middle')}
          onRules={showRules}
        />
      )}
    </main>
  );
}
