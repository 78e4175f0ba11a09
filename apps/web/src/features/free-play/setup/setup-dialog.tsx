import type { Seat } from '@skiptable/engine';
import { useState } from 'preact/hooks';
import { useApp } from '../../../app/app.ts';
import { RouteDialog } from '../../../app/route-dialog.tsx';
import { gameOfSetup, type Route } from '../../../app/routes.ts';
import { homeSetup } from '../../../games/line-up.ts';
import { appGame } from '../../../games/registry.ts';
import { gameTitle } from '../../../platform/branding.ts';
import { switchToSeatedPlayer, withAliases, withPresentNames } from '../../../play/family-setup.ts';
import { WhoStarts } from '../../../play/who-starts.tsx';
import { familySeats } from '../../../profile/family.ts';
import { inOrder, type Setup } from '../../../profile/setups.ts';
import { Button } from '../../../ui/button.tsx';
import { namesOf, solePerson } from '../../../ui/names.ts';
import { OpponentChoice } from './opponent-choice.tsx';
import { SeatRows } from './seat-rows.tsx';

/** Bots make way for people. A seat that has no name goes to one of the device's players, if it has several. */
function withPeople(setup: Setup, family: readonly Seat[]): Setup {
  const isPerson = ({ kind }: Seat) => kind === 'human';
  const isTable = setup.seats.filter(isPerson).length > 1;
  const spare = family.filter(({ name }) => !setup.seats.some((seat) => seat.name === name));
  const seats = setup.seats.map((seat): Seat => {
    if (isPerson(seat)) return seat.name ? seat : (spare.shift() ?? seat);
    return isTable ? seat : (spare.shift() ?? { kind: 'human' });
  });
  return { ...setup, justRight: undefined, seats };
}

/** A table of people is remembered only once it is played. */
export function SetupDialog({ route }: { route: Route<'setup'> }) {
  const app = useApp();
  const { t, replace, profile } = app;
  const [chosen, together] = [appGame(route.game), route.together];
  const { game, MoreOptions } = chosen;
  const save = (next: Setup) => profile.of(game.id).setup.save(withAliases(next, app));
  const stored = withPresentNames(homeSetup(chosen, profile), app);
  const family = familySeats(profile, t).map(({ seat }) => seat);
  const [draft, setDraft] = useState(together ? withPeople(stored, family.length > 1 ? family : []) : null);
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
    switchToSeatedPlayer(setup, app);
    if (draft) save(draft);
    replace(gameOfSetup(game.id, setup));
  }

  const footer = (
    <Button main onClick={play}>
      {t('home.play')}
    </Button>
  );
  return (
    <RouteDialog title={gameTitle(game.id)} footer={footer}>
      {!together && <OpponentChoice {...{ setup, onChange }} />}
      <h3>{t('setup.players')}</h3>
      <SeatRows game={chosen} {...{ setup, onChange }} />
      <WhoStarts {...{ setup, names, onChange }} />
      {MoreOptions && <MoreOptions {...{ setup, names, onChange, onSwap }} />}
    </RouteDialog>
  );
}
