import { botSeat } from '@skiptable/engine';
import { describe, expect, it } from 'vitest';
import { carry, dice, fileOf, load, sit } from '../../../test/progress.js';
import { memoryStore, openApp } from '../../../test/rig.js';
import { newGame, savedGame } from '../../app/routes.ts';
import { switchToSeatedPlayer, withAliases, withPresentNames } from '../../play/family-setup.ts';
import { namedPlayers, scoreBetween } from '../../profile/family.ts';

const person = (name?) => ({ kind: 'human', name });
const table = (...seats) => newGame({ game: 'skippity', seats, options: { size: 8 } });
const alone = () => table(person(), botSeat(2));

function family(...names) {
  const store = memoryStore();
  const app = openApp(store);
  const { players, progressOf } = app.profile;
  const ids = names.map((_, i) => (i ? players.add() : 'me'));
  for (const [i, name] of names.entries()) progressOf(ids[i]).preferences.set({ name });
  return { app, store, ids, players };
}

/** How many results each player has, by name. */
const counts = ({ profile, t }) =>
  Object.fromEntries(
    namedPlayers(profile.players.all.value, t).map(({ id, shown }) => [
      shown,
      profile.progressOf(id).of('skippity').results.all().length,
    ]),
  );

it('gives each player their own games, results, stars, seats and choices', () => {
  const { app, store, ids, players } = family('Ada', 'Ben');
  const own = ({ profile }) => {
    const { saves, results, journey } = profile.of('skippity');
    return [
      saves.unfinished().length,
      results.all().length,
      journey.marks(),
      profile.seats.tokenFor('r'),
      profile.settings.now.value.theme,
    ];
  };
  sit(app, alone()).play();
  sit(app, alone(), dice(2)).play(4);
  app.profile.of('skippity').journey.addMark(1, 3);
  app.profile.seats.keepToken('r', 'ada');
  app.profile.settings.choose({ theme: 'felt' });
  const otherTab = openApp(store);
  players.choose(ids[1]);
  store.announce();
  const [adas, nothing] = [
    [1, 1, [3], 'ada', 'felt'],
    [0, 0, [], undefined, undefined],
  ];
  expect([app, openApp(store), otherTab].map(own)).toEqual([nothing, nothing, adas]);
});

it('starts a new player with a face and so a name of their own, in the language that is in use', () => {
  const app = openApp();
  app.profile.settings.choose({ language: 'de' });
  app.profile.players.choose(app.profile.players.add());
  expect([Object.keys(counts(app)), app.profile.settings.now.value.language]).toEqual([['Cat', 'Dog'], 'de']);
});

describe('a game between them', () => {
  it('counts for each, with their score against each other, whoever sits where', () => {
    const { app, ids } = family('Ada', 'Ben', 'Cy');
    const tally = { Ada: 0, Ben: 0 };
    for (let i = 0; i < 5; i++) {
      const names = i % 2 ? ['Ada', 'Ben'] : ['Ben', 'Ada'];
      const { winners } = sit(app, table(...names.map(person)), dice(i))
        .play()
        .standing().outcome;
      if (winners.length === 1) tally[names[winners[0]]]++;
    }
    expect(counts(app)).toEqual({ Ada: 5, Ben: 5, Cy: 0 });
    expect(scoreBetween(app.profile, 'skippity', ids[0], ids[1])).toEqual({
      won: tally.Ada,
      lost: tally.Ben,
    });
    expect(scoreBetween(app.profile, 'skippity', ids[0], ids[2])).toEqual({ won: 0, lost: 0 });
  });

  it('can be continued by either, under a new name too, and then is over for both', () => {
    const { app, store, ids, players } = family('Ada', 'Ben');
    sit(app, table(person(), person('ben'))).play(6);
    players.choose(ids[1]);
    app.profile.settings.choose({ name: 'Benjamin' });
    sit(app, savedGame(app.profile.of('skippity').saves.latest())).play();
    expect(counts(app)).toEqual({ Ada: 1, Benjamin: 1 });
    expect(ids.map((id) => openApp(store).profile.progressOf(id).of('skippity').saves.all())).toEqual([[], []]);
  });

  it('needs two of them: one with a guest counts for nobody', () => {
    const { app } = family('Ada', 'Ben');
    sit(app, table(person('Ada'), person('Gran'))).play();
    expect(counts(app)).toEqual({ Ada: 0, Ben: 0 });
  });
});

it('removes a player with all that they stored, which a file brings back', () => {
  const { app, store, ids, players } = family('Ada', 'Ben');
  sit(app, alone()).play();
  const file = fileOf(app);
  players.remove(ids[0]);
  expect([counts(openApp(store)), store.keys().filter((key) => key.startsWith('2/me/'))]).toEqual([{ Ben: 0 }, []]);
  load(app, file);
  expect(counts(app)).toEqual({ Ben: 0, Ada: 1 });
});

describe('a file', () => {
  function played() {
    const all = family('Ada', 'Ben');
    sit(all.app, alone()).play();
    sit(all.app, table(person('Ada'), person('Ben')), dice(2)).play();
    sit(all.app, table(person('Ada'), person('Ben')), dice(3)).play(4);
    return all;
  }

  function lonePlayer() {
    const app = openApp();
    sit(app, alone(), dice(9)).play();
    return app;
  }

  /** Who is asked about and who they could be, if each answer is that they are new. */
  async function asked(app, text) {
    const questions = [];
    for (let asking = await app.openText(text); asking; asking = asking.answer(null))
      questions.push([asking.player, ...asking.candidates].map(({ name }) => name ?? '?').join(' '));
    return questions;
  }

  it('of all takes everybody to a new device, with their unfinished game, and back after a new name', async () => {
    const [{ app }, other] = [played(), openApp()];
    expect(await asked(other, fileOf(app))).toEqual([]);
    other.profile.players.choose(other.profile.players.all.value[1].id);
    other.choose({ name: 'Benjamin' });
    sit(other, savedGame(other.profile.of('skippity').saves.latest())).play();
    carry(other, app);
    expect([counts(app), app.profile.of('skippity').saves.all()]).toEqual([{ Ada: 3, Benjamin: 2 }, []]);
  });

  it('of one holds nothing of the others, and finds its way back to that player', async () => {
    const [{ app, ids }, phone] = [played(), openApp()];
    load(phone, fileOf(app, ids[1]));
    sit(phone, alone(), dice(4)).play();
    expect([counts(phone), await asked(app, fileOf(phone))]).toEqual([{ Ben: 2 }, []]);
    expect(counts(app)).toEqual({ Ada: 2, Ben: 2 });
  });

  it('is asked about only where it could be somebody else’s', async () => {
    const named = (name, app = lonePlayer()) => app.profile.settings.choose({ name }) ?? app;
    const { app, ids } = played();
    expect([
      await asked(lonePlayer(), fileOf(named('Ben'))),
      await asked(named('Ada'), fileOf(named('Ben'))),
      await asked(played().app, fileOf(lonePlayer())),
      await asked(lonePlayer(), fileOf(app, ids[1])),
      await asked(lonePlayer(), fileOf(app)),
      await asked(family('ada', 'Cy').app, fileOf(app)),
    ]).toEqual([[], ['Ben Ada'], ['? Ada Ben'], ['Ben ?'], ['Ada ?', 'Ben ?'], ['Ben Cy']]);

    const asking = await app.openText(fileOf(lonePlayer()));
    expect(counts(app)).toEqual({ Ada: 2, Ben: 1 });
    expect([asking.answer(ids[1]), counts(app)]).toEqual([undefined, { Ada: 2, Ben: 2 }]);
  });

  it('of one ends the game between them that was finished elsewhere', () => {
    const [{ app, ids }, other] = [played(), openApp()];
    carry(app, other);
    sit(app, savedGame(app.profile.of('skippity').saves.latest())).play();
    load(other, fileOf(app, ids[0]));
    expect(other.profile.of('skippity').saves.all()).toEqual([]);
  });

  it('gives a player who was removed their seat in an unfinished game again', () => {
    const { app, ids, players } = played();
    const file = fileOf(app);
    players.remove(ids[1]);
    load(app, file);
    sit(app, savedGame(app.profile.of('skippity').saves.latest())).play();
    expect(counts(app)).toEqual({ Ada: 3, Ben: 2 });
  });
});

describe('a setup', () => {
  it('follows its players when they change their names', () => {
    const { app, ids } = family('Ada', 'Ben');
    const { setup } = app.profile.of('skippity');
    setup.save(withAliases({ seats: ['Ben', 'Gran', 'Ada'].map(person), options: {} }, app));
    app.profile.progressOf(ids[1]).preferences.set({ name: 'Benny' });
    expect(withPresentNames(setup.load(), app).seats.map(({ name }) => name)).toEqual(['Benny', 'Gran', 'Ada']);
  });

  it.each([
    [[person('Ben'), botSeat(2)], 1],
    [[person('Cy'), person('Ben')], 2],
    [[person('Ben'), person('Ada')], 0],
    [[person('Gran'), botSeat(2)], 0],
  ])('of %j is played as player %i', (seats, place) => {
    const { app, ids, players } = family('Ada', 'Ben', 'Cy');
    switchToSeatedPlayer({ seats }, app);
    expect(players.activeId.value).toBe(ids[place]);
  });
});
