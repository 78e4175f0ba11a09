import type { TableEvent, TableSnapshot } from '@skiptable/machines';
import { useState } from 'preact/hooks';
import { explain } from '../i18n/explain.ts';
import { t } from '../i18n/translate.ts';
import { type Director, NO_MARKS } from './director.ts';
import type { Point } from './geometry.ts';
import { canMove, dropSpot, type Intent, movesBetween, type Offer, press, put, unchanged } from './intents.ts';
import type { Marks, Spot, TableGame } from './table-game.ts';

/** The part of the table machine that the controls use. */
export interface Controlled {
  snapshot(): TableSnapshot;
  send(event: TableEvent): void;
}

interface Selection {
  /** The update that this was chosen in. It lapses with the next. */
  readonly update: unknown;
  readonly picked?: string | undefined;
  readonly drag?: Point;
  /** Moves that differ only in a number, while the player is asked which. */
  readonly asking?: readonly string[];
  readonly notice?: string;
  /** A move was sent. If the table comes back to this update, the referee has refused it. */
  readonly tried?: boolean;
}

/** Turns presses and drags into picks and moves. Everything is read afresh, as a press may end an animation. */
export function useControls(table: Controlled, director: Director, ui: TableGame, names: readonly string[]) {
  const [, render] = useState({});
  const [box] = useState<{ selection: Selection }>({ selection: { update: null } });
  const [peek, setPeek] = useState<number | null>(null);

  function read() {
    const { phase, update } = table.snapshot();
    const frame = director.frame.get();
    const spots = frame ? ui.spots(frame.scene, frame.layout, names) : [];
    const active = phase === 'input' && update !== null;
    const selection: Selection = active && box.selection.update === update ? box.selection : { update };
    const spotOf = (id: string | null | undefined) => spots.find((spot) => spot.id === id) ?? null;
    const held = active ? spotOf(ui.held?.(update.view)) : null;
    const offer: Offer = { legal: active ? update.legal : [], joint: ui.joint, held };
    return { active, update, spots, selection, offer, picked: held ?? spotOf(selection.picked) };
  }

  function select(change: Omit<Selection, 'update'>) {
    box.selection = { update: table.snapshot().update, ...change };
    render({});
  }

  function follow(intent: Intent, picked: Spot | null) {
    switch (intent.type) {
      case 'pick':
        return select({ picked: intent.spot?.id });
      case 'move':
        if (intent.moves.length > 1) return select({ picked: picked?.id, asking: intent.moves });
        return move(intent.moves[0] ?? '');
      case 'peek':
        return setPeek(intent.seat);
      case 'insist':
        return select({ notice: t('refusal.chain-goes-on') });
      case 'none':
        return select({ picked: picked?.id });
    }
  }

  function move(text: string) {
    select({ tried: true });
    table.send({ type: 'move', move: text });
  }

  /** Finishes any animation. Says whether the press that did so also counts: only within the player's own turn. */
  function hurry(): boolean {
    const { phase, update } = table.snapshot();
    if (phase !== 'animating' && phase !== 'dealing') return true;
    table.send({ type: 'hurry' });
    return (
      update?.cause !== 'deal' && (update?.cause === 'jump' || update?.last?.seat === update?.turn) && read().active
    );
  }

  const { active, spots, selection, offer, picked } = read();
  const { refusal } = table.snapshot();
  const notable = {
    ...offer,
    legal: offer.legal.filter((text, _, all) => all.length === 1 || (ui.notable?.(text) ?? true)),
  };
  const marks: Marks = {
    ...NO_MARKS,
    movable: new Set(spots.filter((spot) => canMove(notable, spot)).map(({ id }) => id)),
    targets: new Set(spots.filter((spot) => picked && movesBetween(offer, picked, spot).length).map(({ id }) => id)),
    picked: picked?.id ?? null,
    drag: selection.drag ?? null,
  };

  return {
    active,
    spots,
    marks,
    picked,
    peek,
    asking: selection.asking,
    notice: selection.tried && refusal ? explain(refusal) : selection.notice,
    move,
    hurry,
    closePeek: () => setPeek(null),
    openPeek: setPeek,
    unpick: () => select({}),
    /** The spot that a press began on, once any animation is over; nothing if the press is used up. */
    reach: (spot: Spot | undefined) => (hurry() && spot ? unchanged(spot, read().spots) : undefined),
    press(spot: Spot) {
      const now = read();
      if (!unchanged(spot, now.spots)) return;
      if (now.active || spot.peek !== undefined) follow(press(now.offer, now.picked, spot), now.picked);
    },
    drag(spot: Spot, point: Point) {
      const now = read();
      if (!now.active || spot.source === undefined || !unchanged(spot, now.spots)) return;
      if (now.offer.held && now.offer.held.id !== spot.id) follow({ type: 'insist' }, null);
      else select({ picked: spot.id, drag: point });
    },
    drop(point: Point | null) {
      const now = read();
      // A drag that a pause has cut short leaves nothing in the air.
      if (!now.picked || !now.selection.drag) return box.selection.drag && select({});
      const to = point ? dropSpot(now.spots, point) : undefined;
      // A finger that slips a little and lets go where it began has tapped.
      if (to?.id !== now.picked.id && to?.target === undefined) select({});
      else follow(put(now.offer, now.picked, to), now.picked);
    },
  };
}

export type Controls = ReturnType<typeof useControls>;
