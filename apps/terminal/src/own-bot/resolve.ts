import type { ResolveHook } from 'node:module';

/** A bot's file needs nothing installed beside it: it gets this program's packages, whose moves the table then understands. */
export const resolve: ResolveHook = (specifier, context, next) =>
  /^@skiptable\/(engine|bots|machines)(\/|$)/.test(specifier)
    ? next(specifier, { ...context, parentURL: import.meta.url })
    : next(specifier, context);
