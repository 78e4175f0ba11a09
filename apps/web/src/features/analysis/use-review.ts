import { useLayoutEffect, useState } from 'preact/hooks';
import { useApp } from '../../app/app.ts';
import { appGame } from '../../games/registry.ts';
import { at } from '../../ui/at.ts';
import { type Coaching, type Evaluation, evaluate } from './evaluate.ts';
import { type Review, reviewRound, UNREAD } from './review.ts';
import { type ReviewedRound, type Scene, triedTo } from './scene.ts';

/** Sets the coach to work for a seat, until `subject` changes or the screen is left. It has found nothing until it reports. */
function useCoaching<Found>(
  { game, timeline, seat }: ReviewedRound,
  subject: unknown,
  work: (coaching: Coaching, report: (found: Found) => void) => Promise<void>,
): Found | undefined {
  const { askBot, notices } = useApp();
  const [latest, setLatest] = useState<{ subject: unknown; found: Found }>();
  useLayoutEffect(() => {
    const stop = new AbortController();
    const partner = appGame(game.id).partnerOf?.(game.view(at(timeline, 0).state, null), seat) ?? [];
    const coaching: Coaching = { game, side: [seat, partner].flat(), ask: (question) => askBot(question, stop.signal) };
    work(coaching, (found) => {
      if (!stop.signal.aborted) setLatest({ subject, found });
    }).catch((fault: unknown) => {
      if (!stop.signal.aborted) notices.addFault(fault);
    });
    return () => stop.abort();
  }, [subject]);
  return latest && latest.subject === subject ? latest.found : undefined;
}

/** The round's review, which fills in as it is found. */
export const useReview = (round: ReviewedRound): Review =>
  useCoaching<Review>(round, round, async (coaching, report) => {
    if (!round.coach) return;
    for await (const review of reviewRound(coaching, round.timeline, round.coach)) report(review);
  }) ?? UNREAD;

/** What the coach makes of a try, once it is whole and has been weighed. */
export const useVerdict = (round: ReviewedRound, scene: Scene) =>
  useCoaching<Evaluation>(round, scene, async (coaching, report) => {
    if (scene.kind !== 'try' || !triedTo(round, scene).isWhole) return;
    report(await evaluate(coaching, at(round.timeline, scene.index), scene.moves));
  });
