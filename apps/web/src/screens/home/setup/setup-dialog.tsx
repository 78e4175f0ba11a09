import type { Seat } from '@skiptable/engine';
import { useState } from 'preact/hooks';
import type { AppGame } from '../../../games/app-game.ts';
import { FirstChoice } from '../../../games/first-choice.tsx';
import { homeSetup } from '../../../games/line-up.ts';
import { Button } from '../../../kit/button.tsx';
import { Dialog } from '../../../kit/dialog.tsx';
import { namesOf, solePerson } from '../../../kit/names.ts';
import { gameTitle } from '../../../platform/branding.ts';
import { inOrder, type Setup } from '../../../profile/setups.ts';
import { useApp } from '../../app.ts';
import { ticketFor } from '../ticket-for.ts';
import { OpponentChoice } from './opponent-choice.tsx';
import { SeatRows } from './seat-rows.tsx';

interface Props {
  readonly game: AppGame;
  /** It opens on a table of people, which is remembered only once it is played. */
  readonly together: boolean;
  onClose(): void;
}

function withPeople(setup: Setup): Setup {
  const isPerson = ({ kind }: Seat) => kind === 'human';
  if (setup.seats.filter(isPerson).length > 1) return setup;
  return {
    ...setup,
    justRight: undefined,
    seats: setup.seats.map((seat) => (isPerson(seat) ? seat : { kind: 'human' })),
  };
}

export function SetupDialog({ game: appGame, together, onClose }: Props) {
  const { t, go, profile } = useApp();
  const { game, MoreOptions } = appGame;
  const { save } = profile.of(game.id).setup;
  const stored = homeSetup(appGame, profile);
  const [draft, setDraft] = useState(together ? withPeople(stored) : null);
  const [setup, onChange] = draft ? [draft, setDraft] : [stored, save];
  const { seats } = setup;
  const names = namesOf(t, seats);

  function onSwap(one: number, other: number) {
    // "Player 2" would stay behind with the seat, and it would look as if nobody had moved.
    const needsName = ({ kind }: Seat, i: number) =>
      kind === 'human' && (i === one || i === other) && i !== solePerson(seats);
    const named = seats.map((seat, i) => (needsName(seat, i) ? { ...seat, name: seat.name ?? names[i] } : seat));
    onChange(inOrder(game, { ...setup, seats: named }, [...seats.keys()].with(one, other).with(other, one)));
  }

  function play() {
    if (draft) save(draft);
    go(ticketFor(game.id, setup));
  }

  const footer = (
    <Button main onClick={play}>
      {t('home.play')}
    </Button>
  );
  return (
    <Dialog title={gameTitle(game.id)} {...{ footer, onClose }}>
      {!together && <OpponentChoice {...{ setup, onChange }} />}
      <h3>{t('setup.players')}</h3>
      <SeatRows game={appGame} {...{ setup, onChange }} />
      <FirstChoice {...{ setup, names, onChange }} />
      {MoreOptions && <MoreOptions {...{ setup, names, onChange, onSwap }} />}
    </Dialog>
  );
}
