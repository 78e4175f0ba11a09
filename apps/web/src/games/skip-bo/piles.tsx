import type { Card, SkipBoPosition } from '@skiptable/engine/skip-bo';
import { t } from '../../i18n/translate.ts';
import { at } from '../../table/geometry.ts';
import { Picture } from '../../ui/picture.tsx';
import { card, slot } from './art.ts';
import { cardName } from './spots.ts';

function Row({ title, cards }: { title: string; cards: readonly (Card | null)[] }) {
  const faces = cards.filter((face) => face !== null);
  return (
    <section class="pile-row">
      <h3>{title}</h3>
      <div role="img" aria-label={faces.length ? faces.map(cardName).join(', ') : cardName(undefined)}>
        {(faces.length ? faces.map((face) => card(face, 40)) : [slot(40)]).map((art, i) => (
          <Picture key={i} sprites={[{ key: '', art, x: 22, y: 30 }]} w={44} h={61} />
        ))}
      </div>
    </section>
  );
}

/** Every card of a seat that the view shows, top card first. */
export function Piles({ view, seat }: { view: SkipBoPosition; seat: number }) {
  const { stock, hand, discards } = at(view.players, seat);
  return (
    <>
      <p class="aside">{t('skip-bo.topFirst')}</p>
      <Row title={t('skip-bo.left', { count: stock.length })} cards={stock.toReversed()} />
      {hand.some((face) => face !== null) && <Row title={t('skip-bo.hand')} cards={hand} />}
      {discards.map((pile, i) => (
        <Row key={i} title={t('skip-bo.discardPile', { pile: i + 1 })} cards={pile.toReversed()} />
      ))}
      {view.draw.some((face) => face !== null) && <Row title={t('skip-bo.draw')} cards={view.draw.toReversed()} />}
    </>
  );
}
