// Stand-ins for the portals' SDKs, written from their documentation. Each runs in the game's frame, notes every call
// in `fake.calls`, and logs an error, which fails the test, for a call that its portal would object to.

/** `manner` is how it behaves: `sound`, `hanging` or `throwing`. */
function install(portal, manner) {
  const fake = { calls: [], saved: new Map(), inBreak: false };
  window.fake = fake;
  const has = (name) => fake.calls.includes(name);
  const never = () => new Promise(() => {});
  const playing = () => fake.calls.findLast((name) => name.startsWith('gameplay')) === 'gameplayStart';

  const call =
    (name, allowed = () => true, act = () => {}) =>
    (...args) => {
      if (manner === 'sound' && !allowed()) console.error(`${name} is out of order, after ${fake.calls}`);
      fake.calls.push(name);
      if (manner === 'throwing') throw new Error(`${name} failed`);
      return act(...args);
    };

  /** The test starts and ends each advert. */
  function advert(start, end) {
    fake.inBreak = true;
    if (manner === 'hanging') return;
    fake.startAdvert = start;
    fake.endAdvert = () => {
      fake.inBreak = false;
      end();
    };
  }

  const gameplay = (loaded) => ({
    gameplayStart: call(
      'gameplayStart',
      () => has(loaded) && !playing() && !fake.inBreak && navigator.userActivation.hasBeenActive,
    ),
    gameplayStop: call('gameplayStop', () => playing() && !fake.inBreak),
  });
  const mayBreak = () => !playing() && !fake.inBreak;

  const sdks = {
    poki() {
      window.PokiSDK = {
        init: async () => void fake.calls.push('init'),
        gameLoadingFinished: call(
          'gameLoadingFinished',
          () => fake.calls.at(-1) === 'init' || fake.calls.at(-1) === 'getURLParam',
        ),
        ...gameplay('gameLoadingFinished'),
        commercialBreak: call('advert', mayBreak, (onStart) => new Promise((end) => advert(onStart, end))),
        getURLParam: call('getURLParam'),
        shareableURL: async (parameters) => `https://portal.test/?${new URLSearchParams(parameters)}`,
      };
    },
    crazygames() {
      const ready = () => has('init');
      const listen = (listener) => {
        fake.mute = (muteAudio) => listener({ muteAudio });
      };
      const SDK = {
        init: () => (manner === 'hanging' ? never() : Promise.resolve(fake.calls.push('init'))),
        environment: 'crazygames',
        user: { systemInfo: { locale: 'de-DE' } },
        data: {
          getItem: (key) => (ready() ? (fake.saved.get(key) ?? null) : console.error('getItem before init')),
          setItem: (key, text) => (ready() ? fake.saved.set(key, text) : console.error('setItem before init')),
        },
        game: {
          settings: { muteAudio: false },
          addSettingsChangeListener: listen,
          loadingStart: call('loadingStart', () => ready() && !has('loadingStart')),
          loadingStop: call('loadingStop', () => has('loadingStart') && !has('loadingStop')),
          happytime: call('happytime', () => !playing()),
          ...gameplay('loadingStop'),
        },
        ad: { requestAd: call('advert', mayBreak, (_, { adStarted, adFinished }) => advert(adStarted, adFinished)) },
      };
      window.CrazyGames = { SDK };
    },
    gamedistribution() {
      const { gameId, onEvent } = window.GD_OPTIONS;
      if (gameId !== 'test-id' || document.currentScript.id !== 'gamedistribution-jssdk')
        console.error('Loaded wrongly');
      const show = () =>
        new Promise((resolve) =>
          advert(
            () => onEvent({ name: 'SDK_GAME_PAUSE' }),
            () => resolve(onEvent({ name: 'SDK_GAME_START' })),
          ),
        );
      const allowed = () => navigator.userActivation.isActive && document.documentElement.dataset.phase !== 'input';
      window.gdsdk = { showAd: call('advert', allowed, show) };
      onEvent({ name: 'SDK_READY' });
    },
    youtube() {
      let loaded = false;
      const keep = (name) => (listener) => {
        fake[name] = listener;
      };
      Object.defineProperty(window, 'localStorage', { get: () => console.error('localStorage was used') });
      const load = async () => {
        await (manner === 'hanging' ? never() : new Promise((resolve) => setTimeout(resolve, 50)));
        loaded = true;
        return '';
      };
      window.ytgame = {
        IN_PLAYABLES_ENV: true,
        game: {
          firstFrameReady: call('firstFrameReady', () => !has('firstFrameReady')),
          gameReady: call(
            'gameReady',
            () => has('firstFrameReady') && !has('gameReady') && document.querySelector('main'),
          ),
          loadData: call('loadData', undefined, load),
          saveData: async (text) => (loaded ? fake.saved.set('all', text) : console.error('saveData before loadData')),
        },
        system: {
          isAudioEnabled: () => true,
          getLanguage: async () => 'de-DE',
          onAudioEnabledChange: (listener) => keep('mute')((muted) => listener(!muted)),
          onPause: keep('startAdvert'),
          onResume: keep('endAdvert'),
        },
      };
    },
  };
  sdks[portal]();
}

export const fakeSdk = (portal, manner) => `(${install})(${JSON.stringify(portal)}, ${JSON.stringify(manner)})`;
