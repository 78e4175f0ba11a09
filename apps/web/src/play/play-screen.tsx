import type { Seat } from '@skiptable/engine';
import type { Match, Update } from '@skiptable/machines';
import type { Drawing, TableSettings } from '@skiptable/table';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useApp } from '../app/app.ts';
import type { Session } from '../app/session.ts';
import { drawingOf } from '../games/drawings.ts';
import { appGame } from '../games/registry.ts';
import { dotted } from '../i18n/dotted.ts';
import { gameTitle } from '../platform/branding.ts';
import { at } from '../ui/at.ts';
import { IconButton } from '../ui/icon.tsx';
import { namesIn } from '../ui/names.ts';
import { followMatch } from './follow-match.ts';
import { Handover } from './handover.tsx';
import { MenuButton, PauseMenu, type PauseMenuParts } from './pause-menu.tsx';
import { RulesDialog } from './rules-dialog.tsx';
import { ScoreDialog, type ScoreParts } from './score/score-dialog.tsx';
import { TableScreen } from './table-screen.tsx';
import { type BeforeAid, UndoAndHint } from './undo-and-hint.tsx';
import { useHint } from './use-hint.ts';
import { useSeatLabels } from './use-seat-labels.ts';
import { useTable } from './use-table.ts';

/** Opens a dialog over the table and holds play, or with `null` closes it. */
export type OnDialog = (dialog: ComponentChildren) => void;

/** The people elsewhere, at a table that is not all on this device. */
interface Remote {
  /** Who sits where now. Names and people can change in the middle of a match. */
  readonly seats: readonly Seat[];
  /** Whether this player is making their own moves. If not, `advice` may say why. */
  readonly playing: boolean;
  readonly advice: string | null;
  /** Play has ended before the game did, as when an event's time is up. */
  readonly stopped: boolean;
  /** What to say of a person who is not at the table, or `null` if they are. */
  absence(seat: number): string | null;
  /** What a person is saying. */
  says(seat: number): string | undefined;
  /** What lies on the seats' panels. `turn` is the one that the table shows. */
  overlay(panelOf: (seat: number) => HTMLElement, turn: number | undefined): ComponentChildren;
}

interface Props {
  readonly session: Session;
  /** In place of the game's usual one. */
  readonly drawing?: Drawing | undefined;
  /** What the heading says of the match, beside the round. */
  readonly note?: string | undefined;
  /** Offers Undo and Hint, at once or after a question. */
  readonly aids?: true | BeforeAid;
  readonly menu?: PauseMenuParts;
  /** In place of the button that leads home, in the menu and on the score screen. */
  readonly exit?: ComponentChildren;
  readonly score?: ScoreParts;
  /** In place of the score screen. */
  readonly ending?: ComponentChildren;
  readonly remote?: Remote;
  /** In a guided game: the one move that the player may make, and how the table is to show it. */
  readonly guide?: { readonly settings: TableSettings; onlyMove(update: Update): string | undefined };
  /** In place of the button for the rules. */
  help?(onDialog: OnDialog): ComponentChildren;
  /** More buttons on the table. */
  actions?(onDialog: OnDialog): ComponentChildren;
}

/** On a layout without Latin letters, it is the key at P's place. */
function isPauseKey({ key, code, target, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent) {
  const typing = target instanceof Element && target.matches('textarea');
  const isP = /^[ -~]$/.test(key) ? key.toUpperCase() === 'P' : code === 'KeyP';
  return isP && !(ctrlKey || metaKey || altKey || repeat || typing);
}

function MatchScreen({ session, dealt, remote, exit, guide, ...props }: Props & { dealt: Match }) {
  const app = useApp();
  const { t, send, explain, notices } = app;
  const { table: machine } = session;
  const { phase, update } = session.snapshot.value;
  const match = remote?.seats.length === dealt.seats.length ? { ...dealt, seats: remote.seats } : dealt;
  const [game, title] = [appGame(match.game.id), gameTitle(match.game.id)];
  const hint = useHint(game, update, namesIn(t, match));
  /** A dialog that the player has asked for, other than the menu. */
  const [opened, setOpened] = useState<ComponentChildren>(null);
  const paused = app.holds.value.some((by) => by === 'player' || (by === 'hostPause' && phase !== 'over'));

  function prompt(): TableSettings['prompt'] {
    if (remote?.advice && !update?.outcome) return { text: remote.advice, tone: 'advice' };
    if (phase === 'handover' || phase === 'paused') return { text: '' };
    if (phase !== 'input') return undefined;
    if (hint.moves.length > 0) return { text: hint.text, tone: 'advice' };
    return hint.thinking ? { text: t('hint.thinking') } : undefined;
  }

  const notes = [
    match.target && t('table.round', { round: update?.round ?? 1 }),
    match.target && t('table.target', { target: match.target }),
    props.note,
    ...app.features.codes().map(({ tableNote }) => tableNote?.()),
  ];
  const { holder, table } = useTable(props.drawing ?? drawingOf(match.game.id), {
    // Nobody talks over a guide.
    seats: useSeatLabels(session, match, {
      quiet: Boolean(guide),
      stopped: remote?.stopped,
      absence: remote?.absence,
      says: remote?.says,
    }),
    heading: { title, note: dotted(...notes) },
    prompt: prompt(),
    arrows: phase === 'input' ? hint.moves : [],
    endButton: remote?.playing,
    ...guide?.settings,
    onMove: (move) => machine.send({ type: 'move', move }),
    onHurry: () => machine.send({ type: 'hurry' }),
    onRefuse(move) {
      // Only a guide keeps a legal move from the table. Any other is tried, for the engine's own reason.
      if (machine.snapshot().update?.legal.includes(move)) table?.warn(t('table.followGuide'));
      else machine.send({ type: 'move', move });
    },
  });

  useLayoutEffect(() => {
    const onlyMove = guide?.onlyMove;
    return table ? followMatch(table, session, dealt, { explain, onlyMove, onFault: notices.addFault }) : undefined;
  }, [table]);

  useLayoutEffect(() => {
    if (!opened) return;
    send({ type: 'hold', by: 'dialog' });
    return () => send({ type: 'release', by: 'dialog' });
  }, [opened]);

  const showRules = () => setOpened(<RulesDialog game={game} onClose={() => setOpened(null)} />);

  function togglePause(event: KeyboardEvent) {
    if (isPauseKey(event) && !opened) send({ type: paused ? 'resume' : 'pause' });
  }

  /** The one dialog that the table's phase calls for, if any. */
  function dialog() {
    if (paused) return <PauseMenu {...{ session, exit }} {...props.menu} onRules={showRules} />;
    if (!update) return null;
    if (phase === 'scoring' || phase === 'over') {
      return props.ending ?? <ScoreDialog {...{ session, match, update, exit }} {...props.score} />;
    }
    if (phase !== 'handover') return null;
    const name = at(namesIn(t, match), update.turn);
    return <Handover name={name} middle={table?.slot('middle')} onReady={() => machine.send({ type: 'ready' })} />;
  }

  const { aids } = props;
  const actions = (
    <>
      {aids && <UndoAndHint {...{ session, aids }} onHint={hint.request} onDialog={setOpened} />}
      {props.actions?.(setOpened)}
    </>
  );
  return (
    <main
      class="play"
      onKeyDownCapture={togglePause}
      onKeyDown={({ key, repeat }) => key === 'Escape' && !repeat && send({ type: 'pause' })}
    >
      {table && remote?.overlay((seat) => table.slot(`seat-${seat}`), update?.turn)}
      <TableScreen
        {...{ title, holder, table, actions }}
        menu={<MenuButton />}
        help={props.help?.(setOpened) ?? <IconButton icon="help" label={t('rules.title')} onClick={showRules} />}
      />
      {opened ?? dialog()}
    </main>
  );
}

/** A session's match on the table, with its menu and its score screen. Each way of playing adds its own parts. */
export function PlayScreen(props: Props) {
  const { match } = props.session.snapshot.value;
  return match && <MatchScreen key={match} {...props} dealt={match} />;
}
