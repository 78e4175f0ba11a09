import { type GameRecord, OPPONENTS } from '@skiptable/engine';
import { useApp } from '../../app/app.ts';
import { newGame } from '../../app/routes.ts';
import type { Session } from '../../app/session.ts';
import { homeSetup, lineUp, topSkill } from '../../games/line-up.ts';
import { appGame } from '../../games/registry.ts';
import { PlayScreen } from '../../play/play-screen.tsx';
import { ShareButton } from '../../play/share-dialog.tsx';
import { Button } from '../../ui/button.tsx';
import { Face } from '../../ui/faces/face.tsx';
import { opponentAt } from '../../ui/faces/opponents.ts';
import { solePerson } from '../../ui/names.ts';
import type { FreeMode } from './mode.ts';

interface Props {
  readonly session: Session<FreeMode>;
}

/** The offer of the same table against the next opponent up, who then waits at home too. */
function NextOpponent({ record: { game, seats, options, target } }: { record: GameRecord }) {
  const { t, open, profile } = useApp();
  const skill = Math.round(topSkill(seats)) + 1;
  if (skill > OPPONENTS.length) return null;
  const opponent = opponentAt(skill);

  function play() {
    const home = homeSetup(appGame(game), profile);
    profile.of(game).setup.save({ ...home, seats: lineUp(home.seats, skill) });
    open(newGame({ game, seats: lineUp(seats, skill), options: { ...options }, target }));
  }

  return (
    <div class="row">
      <Button onClick={play}>
        <Face face={opponent} />
        {t('score.nextOpponent', { name: t(`cast.${opponent}`) })}
      </Button>
    </div>
  );
}

function Rematch({ session: { mode, table, snapshot } }: Props) {
  const { t, open } = useApp();
  const record = table.record();
  if (!record) return null;
  const hasWon = snapshot.value.update?.standing.outcome?.winners.some((seat) => seat === solePerson(record.seats));
  return (
    <>
      {hasWon && mode.picksOpponents() && <NextOpponent record={record} />}
      <Button main spot="rematch" onClick={() => open(mode.again(record, true))}>
        {t('score.rematch')}
      </Button>
    </>
  );
}

function MenuButtons({ session: { mode, table } }: Props) {
  const { t, open } = useApp();
  const record = table.record();
  return (
    record && (
      <>
        <Button onClick={() => open(mode.again(record, false))}>{t('menu.restart')}</Button>
        <ShareButton record={record} />
      </>
    )
  );
}

export const GameScreen = ({ session }: Props) => (
  <PlayScreen
    session={session}
    aids
    menu={{ buttons: <MenuButtons session={session} /> }}
    score={{ afterMatch: <Rematch session={session} /> }}
  />
);
