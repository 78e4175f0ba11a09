import type { Match, TableSnapshot } from '@skiptable/machines';
import { useLayoutEffect } from 'preact/hooks';
import { namesOf } from '../app/names.ts';
import { notifyFault } from '../app/notices.ts';
import { director, table } from '../app/session.ts';
import { gameTitle } from '../branding.ts';
import { tableGame } from '../games/registry.ts';
import { t } from '../i18n/translate.ts';
import { useValue } from '../observable.ts';
import { at } from '../table/geometry.ts';
import { place } from '../table/place.ts';
import { type Plate, SeatPlates } from '../table/seat-plates.tsx';
import { SpotLayer } from '../table/spot-layer.tsx';
import { Surface } from '../table/surface.tsx';
import { useControls } from '../table/use-controls.ts';
import { Button } from './button.tsx';
import { IconButton } from './icon.tsx';
import { PlayDialogs } from './play-dialogs.tsx';

export type PlayProps = TableSnapshot & { readonly match: Match };

/** The seat that is acting: during an animation, the one whose move is being shown. */
const actor = ({ phase, update }: PlayProps) =>
  phase === 'animating' && update?.cause === 'move' ? update.last?.seat : update?.turn;

function platesOf(props: PlayProps, names: readonly string[]): Plate[] {
  const { match, update, phase } = props;
  return match.seats.map(({ kind }, seat) => {
    const active = seat === actor(props) && phase !== 'dealing' && !update?.outcome;
    const points = update?.standing.totals[seat] ?? 0;
    const notes = [
      kind !== 'human' && t(`kind.${kind}`),
      match.target ? `${points} ${t('unit.points', { count: points })}` : false,
      active && !match.target && match.movers[seat] === 'person' && t('seat.yourTurn'),
    ];
    return { name: at(names, seat), note: notes.filter(Boolean).join(' · '), active };
  });
}

export function PlayScreen(props: PlayProps) {
  const { match, update, phase } = props;
  const ui = tableGame(match.game.id);
  const names = namesOf(match.seats);
  const frame = useValue(director.frame);
  const controls = useControls(table, director, ui, names);
  const { marks, picked, notice } = controls;

  const markKey = JSON.stringify([[...marks.movable], [...marks.targets], marks.picked, marks.drag]);
  useLayoutEffect(() => director.mark(marks), [markKey]);

  const mover = actor(props);
  const ownTurn = mover !== undefined && mover === update?.turn && match.movers[mover] === 'person';
  const canEnd = ownTurn && (phase === 'input' || phase === 'animating') && update.legal.includes('end');
  const end = () => canEnd && controls.hurry() && controls.move('end');
  const pause = () => table.send({ type: 'pause' });

  function prompt(): string {
    if (!update || phase === 'dealing') return t('table.dealing');
    if (notice) return notice;
    if (mover === undefined || update.outcome || phase === 'handover') return '';
    if (ownTurn) return ui.prompt(update.view, picked, marks, update.legal);
    return match.movers[mover] === 'person' ? '' : t('table.playing', { name: at(names, mover) });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.key.toLowerCase() === 'e') end();
    if (event.key === 'Escape') picked && !ui.held?.(update?.view) ? controls.unpick() : pause();
  }

  const layout = frame?.layout;
  return (
    <main class="play" onKeyDown={onKeyDown}>
      <h1 class="unseen">{gameTitle(match.game.id)}</h1>
      <Surface
        director={director}
        frame={frame}
        onFault={notifyFault}
        under={frame && <SeatPlates ui={ui} frame={frame} plates={platesOf(props, names)} />}
      >
        {frame && layout && (
          <>
            <SpotLayer controls={controls} zoom={frame.zoom} />
            {ui.piles &&
              layout.seats.map(({ label }, seat) => (
                <button
                  type="button"
                  key={seat}
                  class="peek"
                  style={place(label)}
                  aria-label={t('table.piles', { name: at(names, seat) })}
                  onClick={() => controls.openPeek(seat)}
                />
              ))}
            <p class={notice ? 'prompt refused' : 'prompt'} style={place(layout.prompt)} role="status">
              <span key={notice}>{prompt()}</span>
            </p>
            <div class={layout.actions.h > 60 ? 'actions stacked' : 'actions'} style={place(layout.actions)}>
              <Button main spot="end" shortcut="E" disabled={!canEnd} onClick={end}>
                {t('table.end')}
              </Button>
            </div>
            {layout.heading && (
              <p class="heading" style={place(layout.heading)}>
                <b>{match.target ? t('table.round', { round: update?.round ?? 1 }) : gameTitle(match.game.id)}</b>
                {match.target && <small>{t('table.target', { target: match.target })}</small>}
              </p>
            )}
            <IconButton icon="menu" label={t('menu.open')} style={place(layout.menu)} onClick={pause} />
          </>
        )}
      </Surface>
      <PlayDialogs {...props} ui={ui} names={names} controls={controls} />
    </main>
  );
}
