import type { Parts } from '../drawing.ts';
import type { Showing } from '../options.ts';

/** One event, between the views before and after it. */
export interface Step {
  readonly event: unknown;
  readonly before: unknown;
  readonly after: unknown;
}

/** Whether two views are the same, as far as both can see: `null` is a hidden card. */
function agree(one: unknown, other: unknown): boolean {
  if (one === null || other === null || one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object') return false;
  const fields = new Map(Object.entries(other));
  const own = Object.entries(one);
  return own.length === fields.size && own.every(([key, value]) => agree(value, fields.get(key)));
}

export const isDeal = (parts: Parts, { events }: Showing) => events?.[0] !== undefined && parts.opens(events[0]);

/** The steps that lead to a showing's view. There are none if its events do not follow from what was on the table. */
export function stepsTo(parts: Parts, showing: Showing, previous: Showing | null): Step[] {
  const { view, events = [] } = showing;
  const steps: Step[] = [];
  try {
    let before = isDeal(parts, showing) ? parts.applyEvent(view, events[0]) : previous?.view;
    if (before === undefined || events === previous?.events) return [];
    for (const event of events) {
      const after = parts.applyEvent(before, event);
      steps.push({ event, before, after });
      before = after;
    }
    return agree(before, view) ? steps : [];
  } catch {
    // An event that cannot even be applied does not follow either.
    return [];
  }
}
