import { type GameRecord, OPPONENTS } from '@skiptable/engine';
import { useApp } from '../../app/app.ts';
import { newGame } from '../../app/routes.ts';
import type { Session } from '../../app/session.ts';
import { homeSetup, lineUp, topSkill } from '../../games/line-up.ts';
import { appGame } from '../../games/registry.ts';
import { PlayScreen } from '../../play/play-screen.tsx';
import type { ScoreParts } from '../../play/score/score-dialog.tsx';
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
function NextOpponent({ record: { game, seats, options, target }, skill }: { record: GameRecord; skill: number }) {
  const { t, open, profile } = useApp();
  const opponent = opponentAt(skill);

  function play() {
    const home = homeSetup(appGame(game), profile);
    profile.of(game).setup.save({ ...home, seats: lineUp(home.seats, skill) });
    open(newGame({ game, seats: lineUp(seats, skill), options: { ...options }, target }));
  }

  return (
    <Button main spot="next-opponent" onClick={play}>
      <Face face={opponent} />
      {t('score.nextOpponent', { name: t(`cast.${opponent}`) })}
    </Button>
  );
}

/** After a win the next opponent, if there is one. Otherwise a rematch. */
function useNextSteps({ mode, table, snapshot }: Session<FreeMode>): ScoreParts {
  const { t, open } = useApp();
  const outcome = snapshot.value.update?.standing.outcome;
  const record = outcome && table.record();
  if (!record) return {};
  const skill = Math.round(topSkill(record.seats)) + 1;
  const hasWon = outcome.winners.some((seat) => seat === solePerson(record.seats));
  const movesUp = hasWon && mode.picksOpponents() && skill <= OPPONENTS.length;
  const rematch = (
    <Button main={!movesUp} spot="rematch" onClick={() => open(mode.again(record, true))}>
      {t('score.rematch')}
    </Button>
  );
  return movesUp ? { afterMatch: <NextOpponent {...{ record, skill }} />, again: rematch } : { afterMatch: rematch };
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
    score={useNextSteps(session)}
  />
);
