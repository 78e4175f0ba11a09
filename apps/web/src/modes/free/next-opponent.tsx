import { type GameRecord, OPPONENTS } from '@skiptable/engine';
import { homeSetup, lineUp, topSkill } from '../../games/line-up.ts';
import { appGame } from '../../games/registry.ts';
import { Button } from '../../kit/button.tsx';
import { opponentAt } from '../../kit/cast/cast.ts';
import { Face } from '../../kit/cast/face.tsx';
import { solePerson } from '../../kit/names.ts';
import type { Services } from '../mode.ts';

/** After one person's win, the offer of the same table against the next opponent up, who then waits at home too. */
export function NextOpponent({ services: { t, go, profile }, record }: { services: Services; record: GameRecord }) {
  const { game, seats, options, target } = record;
  const skill = Math.round(topSkill(seats)) + 1;
  if (solePerson(seats) === null || skill > OPPONENTS.length) return null;
  const opponent = opponentAt(skill);

  function play() {
    const home = homeSetup(appGame(game), profile);
    profile.of(game).setup.save({ ...home, seats: lineUp(home.seats, skill) });
    go({ mode: 'free', choice: { game, seats: lineUp(seats, skill), options: { ...options }, target } });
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
