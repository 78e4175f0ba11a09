import type { ReadonlySignal } from '@preact/signals';
import type { Navigation } from '../app/app.ts';
import type { Route } from '../app/routes.ts';

/** Turns each way of moving into the stack that it leads to. A route that this build does not have is passed over. */
export function createNavigation(
  routes: ReadonlySignal<readonly Route[]>,
  kindOf: (route: Route) => string | undefined,
  isLoaded: (route: Route) => boolean,
  navigate: (routes: readonly Route[]) => void,
): Navigation {
  const reset = (...next: Route[]) => navigate(next.filter(kindOf));

  /** A table takes the place of any other, and of all that was opened from that. */
  function put(route: Route, below: readonly Route[]) {
    const table = kindOf(route) === 'table' ? below.findIndex((other) => kindOf(other) === 'table') : -1;
    reset(...(table < 0 ? below : below.slice(0, table)), route);
  }

  return {
    routes,
    reset,
    open(route) {
      // A second press may come while the first one's screen is still being fetched.
      const top = routes.peek().at(-1);
      const givesWay = top && (top.name === route.name || !isLoaded(top));
      put(route, routes.peek().slice(0, givesWay ? -1 : undefined));
    },
    replace: (route) => put(route, routes.peek().slice(0, -1)),
    goBack: () => navigate(routes.peek().slice(0, -1)),
    goHome: () => navigate([]),
  };
}
