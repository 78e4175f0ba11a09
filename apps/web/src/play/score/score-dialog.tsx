import type { Match, Update } from '@skiptable/machines';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import type { Session } from '../../app/session.ts';
import { Slot } from '../../app/slot.tsx';
import { picturesOf } from '../../games/pictures.ts';
import { appGame } from '../../games/registry.ts';
import type { I18n } from '../../i18n/translate.ts';
import { at } from '../../ui/at.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Face } from '../../ui/faces/face.tsx';
import { facesOf, opponentIn } from '../../ui/faces/opponents.ts';
import { Name } from '../../ui/name.tsx';
import { namesIn, peopleIn, youIn } from '../../ui/names.ts';
import { Picture } from '../../ui/picture.tsx';
import { MenuButton } from '../pause-menu.tsx';
import { tallyTime } from '../session.ts';
import { Celebration } from './celebration.tsx';
import { QuickPlayOffer } from './quick-play-offer.tsx';
import { ScoreActions } from './score-actions.tsx';

/** What a way of playing adds to the score screen. */
export interface ScoreParts {
  readonly top?: ComponentChildren;
  /** In place of the button for the next round. */
  readonly afterRound?: ComponentChildren;
  /** The one next step once the match is over. */
  readonly afterMatch?: ComponentChildren;
  /** The same again, where that is not the next step. */
  readonly again?: ComponentChildren;
  /** In place of the table's own verdict, when something else has decided the match. */
  readonly ruling?: { readonly headline: string; readonly reason: string } | null;
  /** Whose match it was, where that may not be the seat in which the player sits now. `null` if they only watched. */
  readonly ownSeat?: number | null;
}

interface Props extends ScoreParts {
  readonly session: Session;
  readonly match: Match;
  readonly update: Update;
  readonly exit?: ComponentChildren;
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

function headline({ match, update }: Props, winners: readonly number[], { t, list }: I18n): string {
  const names = namesIn(t, match);
  const winner = at(winners, 0);
  if (winners.length > 1) {
    const isPair = winners.length === 2 && appGame(match.game.id).partnerOf?.(update.view, winner) === winners[1];
    const ours = winners.find((seat) => seat === youIn(match));
    const other = at(names, winners.find((seat) => seat !== ours) ?? 0);
    const all = { names: list(winners.map((seat) => at(names, seat))), name: other, round: update.round };
    if (!isPair) return t('score.shared', all);
    if (update.standing.outcome) return t(ours === undefined ? 'score.pairWins' : 'score.yourPairWins', all);
    return t(ours === undefined ? 'score.pairWinsRound' : 'score.yourPairWinsRound', all);
  }
  const you = winner === youIn(match);
  const params = { name: at(names, winner), round: update.round };
  if (update.standing.outcome) return t(you ? 'score.youWin' : 'score.wins', params);
  return t(you ? 'score.youWinRound' : 'score.winsRound', params);
}

export function ScoreDialog(props: Props) {
  const { session, match, update } = props;
  const app = useApp();
  const { t, send } = app;
  const [game, names] = [appGame(match.game.id), namesIn(t, match)];
  const progress = useCount(tallyTime(app));
  const { totals, outcome: final } = update.standing;
  const { winners = [], scores = [] } = update.outcome ?? {};
  const champions = final?.winners ?? winners;
  const tieBreak = (seat: number) => game.tieBreak(update.view, seat);
  const ruling = final && props.ruling;
  const lead = (seat: number) => Number(final?.winners.includes(seat) === true);
  const order = [...names.keys()].sort(
    (a, b) => lead(b) - lead(a) || at(totals, b) - at(totals, a) || tieBreak(b) - tieBreak(a),
  );
  const { target } = match;
  const faces = facesOf(match.seats, app.profile.settings.now.value.face, peopleIn(match));
  const record = final && session.table.record();
  const { ownSeat = youIn(match) } = props;
  const speaker = order.find((seat) => at(match.seats, seat).kind !== 'human');
  function lastWord(seat: number) {
    const opponent = opponentIn(at(match.seats, seat));
    return opponent && t(`remark.${opponent}.${champions.includes(seat) ? 'won' : 'lost'}`);
  }

  const next = props.afterRound ?? (
    <Button main spot="next" onClick={() => send({ type: 'next' })}>
      {t('score.next')}
    </Button>
  );
  const isWon = champions.some((seat) => match.movers[seat] === 'person');
  const hasRoomForFaces = Boolean(final) && !props.top && names.length < 4;
  const buttons = (
    <>
      {final ? props.afterMatch : next}
      <ScoreActions record={record} seat={ownSeat} folded={isWon} exit={props.exit} again={props.again} />
    </>
  );
  return (
    <Dialog
      unasked
      title={ruling ? ruling.headline : headline(props, champions, app)}
      class={`score results-dialog${isWon ? ' won' : ''}`}
      tool={!final && <MenuButton />}
      footer={buttons}
    >
      {isWon && <Celebration faces={hasRoomForFaces ? champions.map((seat) => at(faces, seat)) : []} />}
      {props.top}
      <ol class={names.length > 3 ? 'results crowded' : 'results'}>
        {order.map((seat) => {
          const gain = at(scores, seat);
          const count = at(totals, seat) - gain + Math.round(gain * progress);
          const picture = picturesOf(game.game.id).remains?.(update.view, seat);
          return (
            <li key={seat} class={champions.includes(seat) ? 'winner' : undefined}>
              <Face face={at(faces, seat)} mood={champions.includes(seat) ? 'glad' : 'sorry'} />
              <div class="who">
                <Name>{names[seat]}</Name>
                {seat === speaker && <q>{lastWord(seat)}</q>}
                <div class="remains">
                  {picture && <Picture picture={picture} />}
                  <span>{game.remains(update.view, seat, t)}</span>
                </div>
                {target && <progress max={target} value={count} aria-hidden="true" />}
              </div>
              {target && gain > 0 && (
                <span class="gain" dir="ltr">
                  +{gain}
                </span>
              )}
              <span class="figure">
                <b translate={false}>{count}</b> <small>{t(game.unit, { count })}</small>
              </span>
            </li>
          );
        })}
      </ol>
      <div role="status">
        <Slot name="score" props={{ session }} />
      </div>
      <QuickPlayOffer />
      <p class="verdict">{ruling ? ruling.reason : game.verdict(update, t)}</p>
      {target && (
        <p class="aside">
          {final && Math.max(...totals) < target ? t('score.scoreless') : t('score.target', { target })}
        </p>
      )}
    </Dialog>
  );
}
