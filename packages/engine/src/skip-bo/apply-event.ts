import { at } from '../core/check.ts';
import { DECK, discarded, emptySlot, emptyTable, replace, sorted, without } from './cards.ts';
import { ownerOf } from './partners.ts';
import type { Card, Player, SkipBoEvent, SkipBoPosition } from './types.ts';

type Seen = Player<Card | null>;

const hidden = (length: number) => Array.from({ length }, () => null);

const change = (view: SkipBoPosition, seat: number, edit: (player: Seen) => Seen): SkipBoPosition => ({
  ...view,
  players: replace(view.players, seat, edit(at(view.players, seat))),
});

/** The view after one redacted event, for showing a move step by step. `start` starts afresh from any view. */
export function applyEvent(view: SkipBoPosition, event: SkipBoEvent): SkipBoPosition {
  switch (event.type) {
    case 'start':
      return emptyTable(event, hidden(DECK.length));
    case 'shuffle':
      return { ...view, draw: hidden(event.count), aside: [] };
    case 'deal': {
      const sizes = event.stocks ?? view.players.map(() => event.stock);
      return {
        ...view,
        draw: view.draw.slice(0, -sizes.reduce((a, b) => a + b)),
        players: view.players.map((player, seat) => ({ ...player, stock: hidden(at(sizes, seat)) })),
      };
    }
    case 'reveal':
      return change(view, event.seat, (player) => ({ ...player, stock: player.stock.with(-1, event.card) }));
    case 'draw':
      return {
        ...change(view, event.seat, (player) => ({ ...player, hand: sorted([...player.hand, ...event.cards]) })),
        draw: view.draw.slice(0, -event.cards.length),
      };
    case 'build': {
      const cards = [...at(view.builds, event.pile).cards, event.card];
      return {
        ...change(view, ownerOf(view, event.seat, event.source) ?? event.seat, (player) =>
          without(player, event.source),
        ),
        builds: replace(view.builds, event.pile, { cards, value: event.value }),
        played: view.played + 1,
        passes: 0,
      };
    }
    case 'complete': {
      const { cards } = at(view.builds, event.pile);
      const builds = replace(view.builds, event.pile, emptySlot());
      if (event.to === 'aside') return { ...view, builds, aside: sorted([...view.aside, ...cards]) };
      return { ...view, builds, draw: [...view.draw, ...hidden(cards.length)] };
    }
    case 'restart': {
      const { pile, card, value } = event;
      if (card === null) return view;
      return { ...view, draw: view.draw.slice(0, -1), builds: replace(view.builds, pile, { cards: [card], value }) };
    }
    case 'discard':
      return { ...change(view, event.seat, (player) => discarded(player, event.card, event.pile)), passes: 0 };
    case 'pass':
      return { ...view, passes: view.passes + 1 };
    case 'turn':
      return { ...view, turn: event.seat, played: 0 };
    case 'over':
      return view;
  }
}
