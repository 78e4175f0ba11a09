import type { Route } from '../app/routes.ts';

/** An event's own screen among these routes, if it is there. */
export const eventRouteIn = (routes: readonly Route[], event: string) =>
  routes.find((route): route is Route<'event'> => route.name === 'event' && route.event === event);
