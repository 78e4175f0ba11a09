import { signal } from '@preact/signals';
import type { App } from '../app/app.ts';
import type { Feature, FeatureCode, Features, Slots } from '../app/feature.ts';
import type { Route } from '../app/routes.ts';

/** Fetches each feature once, with its messages. */
export function createFeatures(all: readonly Feature[], getApp: () => App) {
  const codes = signal<Readonly<Record<string, FeatureCode>>>({});
  const loading = new Map<string, Promise<void>>();
  const ownerOf = (route: string) => all.find(({ routes }) => Object.hasOwn(routes, route));
  const codeOf = (name: string) => codes.value[name];

  async function fetchFeature({ name, load, messages = [] }: Feature) {
    const app = getApp();
    const [code] = await Promise.all([app.lazyLoad(load), app.loadMessages('play', name, ...messages)]);
    codes.value = { ...codes.value, [name]: code.default(app) };
  }

  async function load(name: string) {
    const feature = all.find((other) => other.name === name);
    if (feature && !loading.has(name)) loading.set(name, fetchFeature(feature));
    await loading.get(name);
  }

  function preload() {
    const wanted = all.filter(({ preloads }) => preloads);
    getApp().preloadMessages('play', ...wanted.map(({ name }) => name));
    void Promise.allSettled(wanted.map(({ load }) => load()));
  }

  const pageOf = ({ name }: Route) => codeOf(ownerOf(name)?.name ?? '')?.pages[name];

  function queryOf(route: Route) {
    const page = pageOf(route);
    return page && 'Screen' in page ? page.query?.(route) : undefined;
  }

  const fills = (slot: keyof Slots) => all.some(({ parts }) => parts?.[slot]);

  return {
    ...({ all, ownerOf, codeOf, codes: () => Object.values(codes.value), fills, load, preload } satisfies Features),
    kindOf: ({ name }: Route) => ownerOf(name)?.routes[name],
    pageOf,
    queryOf,
    loadRoute: ({ name }: Route) => load(ownerOf(name)?.name ?? ''),
  };
}
