import { type MatchState, RuleError } from '@skiptable/engine';
import { inWords, type TableSettings } from '@skiptable/table';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import { drawingOf } from '../../games/drawings.ts';
import { tableWords } from '../../i18n/table-words.ts';
import { TableScreen } from '../../play/table-screen.tsx';
import { useTable } from '../../play/use-table.ts';
import { at } from '../../ui/at.ts';
import { Button } from '../../ui/button.tsx';
import { faceUrl } from '../../ui/faces/face.tsx';
import type { FaceName } from '../../ui/faces/faces.ts';
import { IconButton } from '../../ui/icon.tsx';
import type { Audience } from './fault-words.ts';
import { Panel } from './panel.tsx';
import { playOn } from './practice.ts';
import { costOf } from './review.ts';
import { perform, type Scene, triedTo } from './scene.ts';
import { showingAt } from './timeline.ts';
import { useReview } from './use-review.ts';

interface Props extends Audience {
  readonly faces: readonly FaceName[];
  readonly heading: ComponentChildren;
}

const START: Scene = { kind: 'moment', index: 0 };

/** One round for one seat: the table, and the coach beside it. */
export function RoundView({ faces, ...props }: Props) {
  const app = useApp();
  const { t, send, goBack, locale, holds, notices, explain } = app;
  const { round, names } = props;
  const { game, coach, timeline, seat } = round;
  const drawing = drawingOf(game.id);
  const review = useReview(round);
  const [chosen, setChosen] = useState<{ round: unknown; scene: Scene }>();
  const setScene = (scene: Scene) => setChosen({ round, scene });

  // Until the player looks elsewhere, the finished review opens at the costliest turn.
  const [worst] = review.turns ? review.faults.toSorted((a, b) => costOf(b) - costOf(a)) : [];
  const opening = useMemo(() => (worst ? { ...START, index: worst.index } : START), [worst]);
  const scene = chosen?.round === round ? chosen.scene : opening;
  const [{ index }, total] = [scene, timeline.length - 1];
  const runs = scene.kind === 'moment' && scene.playing === true && holds.value.length === 0;
  const fault = runs ? undefined : review.faults.find((one) => one.index === index);
  const trying = scene.kind === 'try' && !triedTo(round, scene).isWhole;

  function step(by: number) {
    if (index + by >= 0 && index + by <= total) setScene({ kind: 'moment', index: index + by, animate: by > 0 });
  }

  function play() {
    send({ type: 'resume' });
    setScene({ kind: 'moment', index: index < total ? index : 0, playing: total > 0 });
  }

  const onPlayOn = (match: MatchState) => playOn(app, match, seat, scene.kind === 'try');

  function tryMove(move: string) {
    if (scene.kind !== 'try' || !trying) return;
    const next = { ...scene, moves: [...scene.moves, move] };
    try {
      triedTo(round, next);
      setScene(next);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      table?.warn(explain(error));
    }
  }

  function prompt(): TableSettings['prompt'] {
    if (fault) return trying ? undefined : { text: '' };
    const { move } = at(timeline, index);
    const { language, messages } = locale.value;
    const told = { words: tableWords(drawing, messages), language, seats: names.map((name) => ({ name })) };
    const what = () => inWords(drawing, showingAt(game, timeline, index, seat, true), told)[0];
    const parts = [
      t('analysis.position', { number: index, total }),
      move?.standIn && t('seat.standIn'),
      move ? what() : game.hides && t('analysis.peek'),
    ];
    return { text: parts.filter(Boolean).join('. '), tone: 'quiet' };
  }

  const mover = fault ? seat : at(timeline, index).move?.seat;
  const drawn = scene.kind === 'moment' ? fault : undefined;
  const title = t('analysis.title');
  const { holder, table } = useTable(drawing, {
    seats: names.map((name, i) => ({
      name,
      face: faceUrl(at(faces, i)),
      active: scene.kind === 'moment' ? i === mover : undefined,
    })),
    heading: { title },
    prompt: prompt(),
    arrows: drawn?.coach.moves ?? [],
    playedArrows: drawn?.played ?? [],

    onMove: tryMove,
    onRefuse: tryMove,
  });

  useLayoutEffect(() => {
    if (!table) return;
    const stop = new AbortController();
    perform(
      table,
      round,
      scene.kind === 'moment' ? { ...scene, playing: runs } : scene,
      Boolean(fault),
      stop.signal,
    ).then((next) => {
      if (next && !stop.signal.aborted) setScene(next);
    }, notices.addFault);
    return () => stop.abort();
  }, [table, round, scene, runs, fault]);

  // Before the table, where the arrow keys would walk over the spots.
  function stepByKey(event: KeyboardEvent) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const elsewhere = event.target instanceof Element && event.target.closest('input, select, [role=dialog]');
    if (!by || elsewhere || scene.kind === 'try') return;
    step(by);
    event.preventDefault();
    event.stopPropagation();
  }

  const stepOut = () => (scene.kind === 'try' ? setScene({ kind: 'moment', index }) : goBack());
  const close = <IconButton icon="close" label={t('dialog.close')} onClick={goBack} />;
  // Like a video's controls, these and the graph run from left to right in every language.
  const steps = scene.kind !== 'try' && (
    <div class="steps" dir="ltr">
      <IconButton icon="back" label={t('analysis.back')} onClick={() => step(-1)} />
      <IconButton
        icon={runs ? 'pause' : 'play'}
        label={t(runs ? 'analysis.pause' : 'analysis.play')}
        onClick={runs ? () => setScene({ kind: 'moment', index }) : play}
      />
      <IconButton icon="forward" label={t('analysis.forward')} onClick={() => step(1)} />
      <Button disabled={index === total} onClick={() => onPlayOn(at(timeline, index))}>
        {t('analysis.playOn')}
      </Button>
    </div>
  );
  return (
    <main
      class={scene.kind === 'try' ? 'play analysis trying' : 'play analysis'}
      onKeyDownCapture={stepByKey}
      onKeyDown={({ key }) => key === 'Escape' && stepOut()}
    >
      <div class="stage">
        <TableScreen {...{ title, holder, table }} menu={close} actions={null} />
      </div>
      {steps}
      {coach ? (
        <Panel {...props} {...{ coach, scene, review, fault, onPlayOn }} onScene={setScene} />
      ) : (
        <aside class="coach">
          <section class="chances">
            <header>{props.heading}</header>
          </section>
        </aside>
      )}
    </main>
  );
}
