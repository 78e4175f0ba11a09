import { type GameRecord, RuleError } from '@skiptable/engine';
import { inWords, type TableSettings } from '@skiptable/table';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { appGame } from '../../games/registry.ts';
import { at } from '../../kit/at.ts';
import { Button } from '../../kit/button.tsx';
import { faceUrl } from '../../kit/cast/face.tsx';
import type { FaceName } from '../../kit/cast/faces.ts';
import { IconButton } from '../../kit/icon.tsx';
import { sharedTicket } from '../../modes/free/free.tsx';
import { tapsIn } from '../../modes/mode.ts';
import { useApp } from '../app.ts';
import { TableScreen } from '../table-screen.tsx';
import { useTable } from '../use-table.ts';
import type { AdviceProps } from './advice.tsx';
import { Panel } from './panel.tsx';
import { practiceFrom } from './practice.ts';
import { costOf } from './review.ts';
import { perform, type Scene, triedTo } from './scene.ts';
import { showingAt } from './timeline.ts';
import { useReview } from './use-review.ts';

interface Props extends Pick<AdviceProps, 'stage' | 'words' | 'names' | 'watched' | 'reasonOf'> {
  readonly record: GameRecord;
  readonly faces: readonly FaceName[];
  readonly heading: ComponentChildren;
}

const START: Scene = { kind: 'moment', index: 0 };

/** One round for one seat: the table, and the coach beside it. */
export function RoundView({ record, faces, ...props }: Props) {
  const { t, send, go, locale, holds, notices, profile, explain } = useApp();
  const { stage, words, names } = props;
  const { game, timeline, seat } = stage;
  const { drawing } = appGame(game.id);
  const review = useReview(stage);
  const [chosen, setChosen] = useState<{ stage: unknown; scene: Scene }>();
  const setScene = (scene: Scene) => setChosen({ stage, scene });

  // Until the player looks elsewhere, the finished review opens at the costliest turn.
  const [worst] = review.turns ? review.faults.toSorted((a, b) => costOf(b) - costOf(a)) : [];
  const opening = useMemo(() => (worst ? { ...START, index: worst.index } : START), [worst]);
  const scene = chosen?.stage === stage ? chosen.scene : opening;
  const [{ index }, total] = [scene, timeline.length - 1];
  const runs = scene.kind === 'moment' && scene.playing === true && holds.value.length === 0;
  const fault = runs ? undefined : review.faults.find((one) => one.index === index);
  const trying = scene.kind === 'try' && !triedTo(stage, scene).isWhole;

  function step(by: number) {
    if (index + by >= 0 && index + by <= total) setScene({ kind: 'moment', index: index + by, animate: by > 0 });
  }

  function play() {
    send({ type: 'resume' });
    setScene({ kind: 'moment', index: index < total ? index : 0, playing: total > 0 });
  }

  function playOn() {
    go(sharedTicket(practiceFrom(at(timeline, index), seat), false));
    notices.addPassing(() => words.say('practice'));
  }

  function tryMove(move: string) {
    if (scene.kind !== 'try' || !trying) return;
    const next = { ...scene, moves: [...scene.moves, move] };
    try {
      triedTo(stage, next);
      setScene(next);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      table?.warn(explain(error));
    }
  }

  function prompt(): TableSettings['prompt'] {
    if (fault) return trying ? undefined : { text: '' };
    const { move } = at(timeline, index);
    const { language, catalogue } = locale.value;
    const told = { words: catalogue, language, seats: names.map((name) => ({ name })) };
    const what = () => inWords(drawing, showingAt(game, timeline, index, seat, true), told)[0];
    const parts = [
      words.say('position', { number: index, total }),
      move?.standIn && t('online.standIn'),
      move ? what() : game.hides && words.say('peek'),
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
    taps: tapsIn(undefined, profile.settings.now.value),
    onMove: tryMove,
    onRefuse: tryMove,
  });

  useLayoutEffect(() => {
    if (!table) return;
    const stop = new AbortController();
    perform(
      table,
      stage,
      scene.kind === 'moment' ? { ...scene, playing: runs } : scene,
      Boolean(fault),
      stop.signal,
    ).then((next) => {
      if (next && !stop.signal.aborted) setScene(next);
    }, notices.addFault);
    return () => stop.abort();
  }, [table, stage, scene, runs, fault]);

  // Before the table, where the arrow keys would walk over the spots.
  function stepByKey(event: KeyboardEvent) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const elsewhere = event.target instanceof Element && event.target.closest('input, select, [role=dialog]');
    if (!by || elsewhere || scene.kind === 'try') return;
    step(by);
    event.preventDefault();
    event.stopPropagation();
  }

  const close = () => send({ type: 'back' });
  const stepOut = () => (scene.kind === 'try' ? setScene({ kind: 'moment', index }) : close());
  const steps = scene.kind !== 'try' && (
    <div class="steps">
      <IconButton icon="back" label={words.say('back')} onClick={() => step(-1)} />
      <IconButton
        icon={runs ? 'pause' : 'play'}
        label={words.say(runs ? 'pause' : 'play')}
        onClick={runs ? () => setScene({ kind: 'moment', index }) : play}
      />
      <IconButton icon="forward" label={words.say('forward')} onClick={() => step(1)} />
      <Button disabled={index === total} onClick={playOn}>
        {words.say('playOn')}
      </Button>
    </div>
  );
  return (
    <main
      class={scene.kind === 'try' ? 'play analysis trying' : 'play analysis'}
      onKeyDownCapture={stepByKey}
      onKeyDown={({ key }) => key === 'Escape' && stepOut()}
    >
      <IconButton icon="close" label={t('dialog.close')} onClick={close} />
      <div class="stage">
        <TableScreen {...{ title, holder, table }} menu={null} actions={null} />
      </div>
      {steps}
      <Panel {...props} {...{ scene, review, fault }} onScene={setScene} />
    </main>
  );
}
