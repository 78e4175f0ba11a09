import { useLayoutEffect, useState } from 'preact/hooks';
import { coachOf } from '../../games/coach/coaches.ts';
import { appGame } from '../../games/registry.ts';
import { at } from '../../kit/at.ts';
import { useApp } from '../app.ts';
import { type Review, reviewRound, UNREAD } from './review.ts';
import { type Scene, type Stage, triedTo } from './scene.ts';
import { type Inquiry, type Weighed, weigh } from './weigh.ts';

/** Sets the coach to work for a seat, until `subject` changes or the screen is left. It has found nothing until it reports. */
function useInquiry<Found>(
  { game, timeline, seat }: Stage,
  subject: unknown,
  work: (inquiry: Inquiry, report: (found: Found) => void) => Promise<void>,
): Found | undefined {
  const { ask, notices } = useApp();
  const [latest, setLatest] = useState<{ subject: unknown; found: Found }>();
  useLayoutEffect(() => {
    const stop = new AbortController();
    const partner = appGame(game.id).partnerOf?.(game.view(at(timeline, 0).state, null), seat) ?? [];
    const inquiry: Inquiry = { game, side: [seat, partner].flat(), ask: (question) => ask(question, stop.signal) };
    work(inquiry, (found) => {
      if (!stop.signal.aborted) setLatest({ subject, found });
    }).catch((fault: unknown) => {
      if (!stop.signal.aborted) notices.addFault(fault);
    });
    return () => stop.abort();
  }, [subject]);
  return latest && latest.subject === subject ? latest.found : undefined;
}

/** The round's review, which fills in as it is found. */
export const useReview = (stage: Stage): Review =>
  useInquiry<Review>(stage, stage, async (inquiry, report) => {
    for await (const review of reviewRound(inquiry, stage.timeline, coachOf(stage.game.id))) report(review);
  }) ?? UNREAD;

/** What the coach makes of a try, once it is whole and has been weighed. */
export const useVerdict = (stage: Stage, scene: Scene) =>
  useInquiry<Weighed>(stage, scene, async (inquiry, report) => {
    if (scene.kind !== 'try' || !triedTo(stage, scene).isWhole) return;
    report(await weigh(inquiry, at(stage.timeline, scene.index), scene.moves));
  });
