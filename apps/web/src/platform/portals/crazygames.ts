import * as v from 'valibot';
import { browser } from '../browser.ts';
import type { Platform, Store, StoreListener } from '../platform.ts';
import { indexedStore } from './indexed-store.ts';
import { attempt, loadScript, portal } from './portal.ts';

interface Settings {
  readonly muteAudio: boolean;
}

declare const CrazyGames: {
  readonly SDK: {
    init(): Promise<void>;
    readonly environment: 'local' | 'crazygames' | 'disabled';
    readonly game: Record<
      'loadingStart' | 'loadingStop' | 'gameplayStart' | 'gameplayStop' | 'happytime',
      () => void
    > & {
      readonly settings: Settings;
      addSettingsChangeListener(listener: (settings: Settings) => void): void;
    };
    readonly ad: { requestAd(type: 'midgame', on: Record<'adStarted' | 'adFinished' | 'adError', () => void>): void };
    readonly data: Parameters<typeof indexedStore>[0];
    readonly user: { readonly systemInfo: { readonly locale?: string } };
  };
};

/** The browser's own store and language stand in for as long as the SDK is not there. */
let store: Store = browser.store;
let locale: string | undefined;
let listener: StoreListener | undefined;

function setInStore(key: string, text: string) {
  try {
    store.set(key, text);
  } catch (error) {
    // So spelt by the portal.
    const isFull = v.is(v.object({ code: v.literal('dataLimitExcedeed') }), error);
    throw isFull ? new DOMException('The portal’s store is full', 'QuotaExceededError') : error;
  }
}

/** Once the portal has all that was played without it, the browser's copy goes, lest it reach another account too. */
function forgetBrowsersCopy() {
  for (const key of browser.store.keys()) browser.store.remove(key);
}

export const platform: Platform = {
  ...browser,
  store: {
    keys: () => store.keys(),
    get: (key) => store.get(key),
    set: setInStore,
    remove: (key) => store.remove(key),
    watch(given) {
      listener = given;
      browser.store.watch(given);
    },
  },
  languages: () => (locale ? [locale] : browser.languages()),
  ...portal(async (commands) => {
    await loadScript('https://sdk.crazygames.com/crazygames-sdk-v3.js');
    const { SDK } = CrazyGames;
    await SDK.init();
    if (SDK.environment === 'disabled') return {};
    const { game, ad, data, user } = SDK;
    game.loadingStart();
    commands.mute(game.settings.muteAudio);
    game.addSettingsChangeListener(({ muteAudio }) => commands.mute(muteAudio));
    locale = user.systemInfo.locale;
    store = indexedStore(data);
    if (listener?.replaced()) attempt(forgetBrowsersCopy);
    return {
      loaded: () => game.loadingStop(),
      playing: (on) => (on ? game.gameplayStart() : game.gameplayStop()),
      won: () => game.happytime(),
      advert: (adStarted) =>
        new Promise<void>((end) => ad.requestAd('midgame', { adStarted, adFinished: end, adError: end })),
    };
  }),
};
