import type { Lines } from '../use-lines.ts';

export const lines: Lines = {
  mouse: {
    hello: 'Piep! Bin ich dran?',
    proud: 'War ich das?',
    praise: 'Oh, wie schlau!',
    won: 'Gewonnen? Gewonnen!',
    lost: 'Das war schön. Noch mal?',
  },
  wren: {
    hello: 'Los, hüpfen wir!',
    proud: 'Tschilp! Schau mal!',
    praise: 'Tschilp! Gut gemacht!',
    won: 'Kleiner Vogel, großer Sieg!',
    lost: 'Du bist mir davongeflogen.',
  },
  rabbit: {
    hello: 'Auf die Plätze, los!',
    proud: 'Schnell wie der Blitz!',
    praise: 'He, warte auf mich!',
    won: 'Als Erster im Ziel!',
    lost: 'Ich hatte es zu eilig.',
  },
  frog: {
    hello: 'Nimm dir ein Seerosenblatt.',
    proud: 'Schnapp! Hab ich.',
    praise: 'Was für ein Sprung!',
    won: 'Quak. Das heißt: gewonnen.',
    lost: 'Zurück in den Teich.',
  },
  finch: {
    hello: 'Mir ist nach Singen!',
    proud: 'Tirili!',
    praise: 'Das klingt gut!',
    won: 'Und das war die Zugabe!',
    lost: 'Du triffst jeden Ton.',
  },
  otter: {
    hello: 'Komm rein, es ist herrlich!',
    proud: 'Glatt wie ein Kiesel.',
    praise: 'Das hat gespritzt!',
    won: 'Das lief wie Wasser.',
    lost: 'Du schwimmst mir davon.',
  },
  badger: {
    hello: 'Machen wir es ordentlich.',
    proud: 'Eile mit Weile.',
    praise: 'Hm. Gut gegraben.',
    won: 'Geduld zahlt sich aus.',
    lost: 'Solide. Sehr solide.',
  },
  fox: {
    hello: 'Wollen wir?',
    proud: 'Alles nach Plan.',
    praise: 'Oh, wie listig!',
    won: 'Ausgefuchst, tut mir leid.',
    lost: 'Schlauer als ein Fuchs!',
  },
  lynx: {
    hello: 'Mir entgeht wenig.',
    proud: 'Zugepackt.',
    praise: 'Das sah ich nicht kommen.',
    won: 'Eine leise Jagd.',
    lost: 'Scharfe Augen. Respekt.',
  },
  owl: {
    hello: 'Guten Abend. Wollen wir?',
    proud: 'Dacht ich es mir.',
    praise: 'Huhu! Weise gespielt.',
    won: 'Schönes Spiel. Komm wieder.',
    lost: 'Heute lerne ich von dir.',
  },
};
