import { browser } from '../browser.ts';
import type { Items, Platform, Store } from '../platform.ts';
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
    readonly data: { getItem(key: string): string | null; setItem(key: string, text: string): void };
    readonly user: { readonly systemInfo: { readonly locale?: string } };
  };
};

/** The browser's own store and language stand in for as long as the SDK is not there. */
let store: Store | undefined;
let locale: string | undefined;
const early: Record<string, string> = {};
let onChange: (early: Items) => void = () => {};

/** Once the portal has a thing, the browser's copy would only come up stale at the next slow start. */
function forgetEarly(key: string) {
  delete early[key];
  attempt(() => browser.store.set(key, ''));
}

export const platform: Platform = {
  ...browser,
  store: {
    get: (key) => (store ?? browser.store).get(key),
    set(key, text) {
      if (!store) early[key] = text;
      (store ?? browser.store).set(key, text);
      if (store && key in early) forgetEarly(key);
    },
    watch(listener) {
      onChange = listener;
      browser.store.watch(listener);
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
    store = { get: (key) => data.getItem(key) ?? null, set: (key, text) => data.setItem(key, text) };
    onChange(early);
    return {
      loaded: () => game.loadingStop(),
      playing: (on) => (on ? game.gameplayStart() : game.gameplayStop()),
      won: () => game.happytime(),
      advert: (adStarted) =>
        new Promise<void>((end) => ad.requestAd('midgame', { adStarted, adFinished: end, adError: end })),
    };
  }),
};
