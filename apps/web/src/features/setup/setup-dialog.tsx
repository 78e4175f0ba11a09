import type { Seat } from '@skiptable/engine';
import { useState } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import { afterQuestion, isQuestionDue } from '../../app/question.ts';
import { RouteDialog } from '../../app/route-dialog.tsx';
import { gameOfSetup, type Route } from '../../app/routes.ts';
import { homeSetup } from '../../games/line-up.ts';
import { optionsOf } from '../../games/options.ts';
import { appGame } from '../../games/registry.ts';
import { gameTitle } from '../../platform/branding.ts';
import { switchToSeatedPlayer, withAliases, withPresentNames } from '../../play/family-setup.ts';
import { WhoStarts } from '../../play/who-starts.tsx';
import { familySeats } from '../../profile/family.ts';
import { inOrder, type Setup } from '../../profile/setups.ts';
import { Button } from '../../ui/button.tsx';
import { Fold } from '../../ui/fold.tsx';
import { namesOf, solePerson } from '../../ui/names.ts';
import { JustRight, OpponentChoice } from './opponent-choice.tsx';
import { SeatRows } from './seat-rows.tsx';
import { withPeople } from './seating.ts';

/** A table of people is remembered only once it is played. */
export function SetupDialog({ route }: { route: Route<'setup'> }) {
  const app = useApp();
  const { t, replace, profile } = app;
  const [chosen, together] = [appGame(route.game), route.together];
  const { game } = chosen;
  const { Usual, More, usesMore } = optionsOf(game.id);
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
    replace(afterQuestion(profile, game.id, gameOfSetup(game.id, setup)));
  }

  const players = (
    <>
      <h3>{t('setup.players')}</h3>
      <SeatRows game={chosen} {...{ setup, onChange }} />
    </>
  );
  const hasOtherSeats = !together && (seats.length > 2 || solePerson(seats) === null || setup.justRight);
  const isUnusual = Boolean(hasOtherSeats || setup.options.first || usesMore?.(setup));
  const footer = (
    <Button main onClick={play}>
      {t('home.play')}
    </Button>
  );
  return (
    <RouteDialog title={gameTitle(game.id)} footer={footer}>
      {together ? players : <OpponentChoice {...{ setup, onChange }} />}
      {Usual && <Usual {...{ setup, onChange }} unanswered={isQuestionDue(profile, game.id)} />}
      <Fold title={t('setup.more')} inUse={isUnusual}>
        {!together && <JustRight {...{ setup, onChange }} />}
        {!together && players}
        <WhoStarts {...{ setup, names, onChange }} />
        {More && <More {...{ setup, names, onChange, onSwap }} />}
      </Fold>
    </RouteDialog>
  );
}
