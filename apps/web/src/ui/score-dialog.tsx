import type { Match, Update } from '@skiptable/machines';
import { useEffect, useState } from 'preact/hooks';
import { goHome, nextRound } from '../app/begin.ts';
import { youIn } from '../app/names.ts';
import { tallyTime } from '../app/session.ts';
import { list, t } from '../i18n/translate.ts';
import { at } from '../table/geometry.ts';
import type { TableGame } from '../table/table-game.ts';
import { Avatar } from './avatar.tsx';
import { Button } from './button.tsx';
import { Confetti } from './confetti.tsx';
import { Dialog } from './dialog.tsx';
import { OnwardButton } from './onward-button.tsx';
import { ScoreActions } from './score-actions.tsx';

interface Props {
  readonly ui: TableGame;
  readonly match: Match;
  readonly update: Update;
  readonly names: readonly string[];
}

/** Runs from 0 to 1 while the score is counted. */
function useCount(ms: number): number {
  const [progress, setProgress] = useState(ms ? 0 : 1);
  useEffect(() => {
    const started = performance.now();
    let frame = requestAnimationFrame(function step() {
      const now = Math.min(1, (performance.now() - started) / (ms || 1));
      setProgress(now);
      if (now < 1) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  return progress;
}

function headline({ match, update, names }: Props, winners: readonly number[]): string {
  if (winners.length > 1) return t('score.shared', { names: list(winners.map((seat) => at(names, seat))) });
  const winner = at(winners, 0);
  const you = winner === youIn(match);
  const params = { name: at(names, winner), round: update.round };
  if (update.standing.outcome) return t(you ? 'score.youWin' : 'score.wins', params);
  return t(you ? 'score.youWinRound' : 'score.winsRound', params);
}

export function ScoreDialog(props: Props) {
  const { ui, match, update, names } = props;
  const progress = useCount(tallyTime());
  const { totals, outcome: final } = update.standing;
  const { winners = [], scores = [] } = update.outcome ?? {};
  const champions = final?.winners ?? winners;
  const tieBreak = (seat: number) => ui.tieBreak(update.view, seat);
  const order = [...names.keys()].sort((a, b) => at(totals, b) - at(totals, a) || tieBreak(b) - tieBreak(a));
  const { target } = match;

  const buttons = (
    <>
      {final ? <ScoreActions match={match} names={names} /> : <OnwardButton spot="next" onClick={nextRound} />}
      <Button onClick={goHome}>{t('menu.home')}</Button>
    </>
  );
  return (
    <Dialog title={headline(props, champions)} class="score" footer={buttons}>
      {tallyTime() > 0 && champions.some((seat) => match.movers[seat] === 'person') && <Confetti />}
      <p>{ui.verdict(update)}</p>
      <ol class="results">
        {order.map((seat) => {
          const gain = at(scores, seat);
          const count = at(totals, seat) - gain + Math.round(gain * progress);
          return (
            <li key={seat} class={champions.includes(seat) ? 'winner' : undefined}>
              <Avatar seat={seat} name={at(names, seat)} />
              <div class="who">
                <b>{names[seat]}</b>
                <div class="remains">{ui.remains(update.view, seat)}</div>
                {target && <progress max={target} value={count} aria-hidden="true" />}
              </div>
              {target && gain > 0 && <span class="gain">+{gain}</span>}
              <span class="figure">
                <b>{count}</b> <small>{ui.unit(count)}</small>
              </span>
            </li>
          );
        })}
      </ol>
      {target && (
        <p class="aside">
          {final && Math.max(...totals) < target ? t('score.scoreless') : t('score.target', { target })}
        </p>
      )}
    </Dialog>
  );
}
