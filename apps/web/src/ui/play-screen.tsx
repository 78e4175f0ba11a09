import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { lessonTable } from '../app/lesson-table.ts';
import { namesOf, youIn } from '../app/names.ts';
import { director, table } from '../app/session.ts';
import { sitting } from '../app/sitting.ts';
import { gameTitle } from '../branding.ts';
import { tableGame } from '../games/registry.ts';
import { t } from '../i18n/translate.ts';
import { useValue } from '../observable.ts';
import { online } from '../online/offer.ts';
import { Arrows } from '../table/arrows.tsx';
import { at } from '../table/geometry.ts';
import { place } from '../table/place.ts';
import { SpotLayer } from '../table/spot-layer.tsx';
import { useControls } from '../table/use-controls.ts';
import { Announcer } from './announcer.tsx';
import { Button } from './button.tsx';
import { IconButton } from './icon.tsx';
import { actor, type PlayProps, platesOf } from './plates.ts';
import { type Opened, PlayDialogs } from './play-dialogs.tsx';
import { type Prompt, TableFrame } from './table-frame.tsx';
import { useHint } from './use-hint.ts';

export function PlayScreen(props: PlayProps) {
  const { match, phase } = props;
  const ui = tableGame(match.game.id);
  const names = namesOf(match.seats, youIn(match));
  const room = useValue(online);
  const why = useValue(sitting);
  const frame = useValue(director.frame);
  const controlled = useMemo(() => (why.kind === 'lesson' ? lessonTable(table, why.lesson) : table), [why]);
  const { update } = controlled.snapshot();
  const controls = useControls(controlled, director, ui, names);
  const { marks, picked, notice, active } = controls;
  const hint = useHint(match.game.id, update);
  const [opened, setOpened] = useState<Opened>(null);

  const markKey = JSON.stringify([[...marks.movable], [...marks.targets], marks.picked, marks.drag]);
  useLayoutEffect(() => director.mark(marks), [markKey]);

  const mover = actor(props);
  const ownTurn = mover !== undefined && mover === update?.turn && match.movers[mover] === 'person';
  const live = phase === 'input' || phase === 'animating';
  const step = why.kind === 'lesson' && update ? why.lesson.steps[update.moves] : undefined;
  const advised = !active ? [] : step ? [step.move] : hint.moves;
  const aided = why.kind === 'free';

  const canEnd = ownTurn && live && update.legal.includes('end');
  const canUndo = update?.canUndo === true && (live || phase === 'thinking');
  const canHint = aided && ownTurn && live && update.legal.length > 0;
  const end = () => canEnd && controls.hurry() && controls.move('end');
  const undo = () => canUndo && table.send({ type: 'undo' });
  const askHint = () => canHint && controls.hurry() && hint.request();
  const pause = () => open('menu');

  /** A room plays on behind a dialog. Any other table pauses, and its menu is up for as long as it does. */
  function open(dialog: Opened) {
    setOpened(room || dialog !== 'menu' ? dialog : null);
    if (!room || !dialog) table.send({ type: dialog ? 'pause' : 'resume' });
  }

  function prompt(): Prompt {
    if (!update || phase === 'dealing') return { text: t('table.dealing') };
    if (room?.away && !update.outcome) return { text: t('online.youAreAway'), tone: 'advice' };
    if (notice) return { text: notice, tone: 'refused' };
    if (mover === undefined || update.outcome || phase === 'handover' || phase === 'paused') return { text: '' };
    if (!ownTurn)
      return { text: match.movers[mover] === 'person' ? '' : t('table.playing', { name: at(names, mover) }) };
    const [move] = advised;
    if (move) {
      const number = move.split('=')[1];
      const reason = step?.say ? t(step.say) : hint.reason ? ui.reason(hint.reason) : '';
      const text = number ? `${reason} ${t('hint.number', { number })}` : reason;
      return { text, tone: 'advice', spoken: move === 'end' ? t('table.end') : ui.describe(move) };
    }
    if (step) return { text: '' };
    return { text: hint.thinking ? t('hint.thinking') : ui.prompt(update.view, picked, marks, update.legal) };
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const cancel = picked && !ui.held?.(update?.view) ? controls.unpick : pause;
    const keys: Record<string, () => void> = { e: end, u: undo, h: askHint, p: pause, escape: cancel };
    keys[event.key.toLowerCase()]?.();
  }

  const title = gameTitle(match.game.id);
  const heading = (
    <>
      <b>{match.target ? t('table.round', { round: update?.round ?? 1 }) : title}</b>
      {match.target && <small>{t('table.target', { target: match.target })}</small>}
      {why.kind === 'daily' && <small>{t('daily.title')}</small>}
    </>
  );

  function actions() {
    if (room?.seat === null) return <p class="aside">{t('online.spectator')}</p>;
    if (room?.away)
      return (
        <Button main spot="back" onClick={room.back}>
          {t('online.back')}
        </Button>
      );
    return (
      <>
        {aided && (
          <>
            <Button spot="undo" shortcut="U" disabled={!canUndo} onClick={undo}>
              {t('table.undo')}
            </Button>
            <Button spot="hint" shortcut="H" disabled={!canHint} onClick={askHint}>
              {t('table.hint')}
            </Button>
          </>
        )}
        {room && <Button onClick={() => open('emotes')}>{t('online.say')}</Button>}
        <Button main spot="end" shortcut="E" disabled={!canEnd} advised={advised[0] === 'end'} onClick={end}>
          {t('table.end')}
        </Button>
      </>
    );
  }

  return (
    <main class="play" onKeyDown={onKeyDown}>
      <TableFrame
        {...{ ui, frame, title, heading }}
        actions={actions()}
        plates={platesOf(props, names)}
        prompt={prompt()}
        onPeek={controls.openPeek}
      >
        {frame && (
          <>
            <SpotLayer controls={controls} zoom={frame.zoom} />
            <Arrows ui={ui} spots={controls.spots} moves={advised} />
            {room?.overlay()}
            <IconButton icon="menu" label={t('menu.open')} style={place(frame.layout.menu)} onClick={pause} />
            <IconButton
              icon="help"
              label={t('rules.title')}
              style={place(frame.layout.help)}
              onClick={() => open('rules')}
            />
          </>
        )}
      </TableFrame>
      <Announcer ui={ui} names={names} />
      <PlayDialogs {...props} {...{ ui, names, controls, opened }} onOpen={open} />
    </main>
  );
}
