import type { Lines } from '../use-lines.ts';

export const lines: Lines = {
  mouse: {
    hello: 'Hi\u00a0! C’est à moi\u00a0?',
    proud: 'C’est moi qui ai fait ça\u00a0?',
    praise: 'Oh, que c’est malin\u00a0!',
    won: 'J’ai gagné\u00a0? J’ai gagné\u00a0!',
    lost: 'C’était chouette. Encore\u00a0?',
  },
  wren: {
    hello: 'Allez, on sautille\u00a0!',
    proud: 'Cui\u00a0! Regarde ça\u00a0!',
    praise: 'Cui\u00a0! Bien joué\u00a0!',
    won: 'Petit oiseau, grand succès\u00a0!',
    lost: 'Tu m’as doublé en plein vol.',
  },
  rabbit: {
    hello: 'À vos marques, partez\u00a0!',
    proud: 'Vif comme l’éclair\u00a0!',
    praise: 'Hé, attends-moi\u00a0!',
    won: 'Premier à l’arrivée\u00a0!',
    lost: 'J’étais trop pressé.',
  },
  frog: {
    hello: 'Prends un nénuphar.',
    proud: 'Hop\u00a0! Gobé.',
    praise: 'Quel bond\u00a0!',
    won: 'Coâ. Ça veut dire gagné.',
    lost: 'Je retourne à ma mare.',
  },
  finch: {
    hello: 'J’ai envie de chanter\u00a0!',
    proud: 'Tralala\u00a0!',
    praise: 'Quelle jolie mélodie\u00a0!',
    won: 'Et voici mon rappel\u00a0!',
    lost: 'Pas une fausse note.',
  },
  otter: {
    hello: 'Viens, elle est bonne\u00a0!',
    proud: 'Lisse comme un galet.',
    praise: 'Quel plongeon\u00a0!',
    won: 'Ça coulait de source.',
    lost: 'Tu nages mieux que moi.',
  },
  badger: {
    hello: 'Faisons les choses bien.',
    proud: 'Lentement mais sûrement.',
    praise: 'Hum. Bien creusé.',
    won: 'La patience paie.',
    lost: 'Du solide. Du très solide.',
  },
  fox: {
    hello: 'On y va\u00a0?',
    proud: 'Tout est calculé.',
    praise: 'Oh, quelle ruse\u00a0!',
    won: 'Ruse de renard, désolé.',
    lost: 'Tu as roulé un renard\u00a0!',
  },
  lynx: {
    hello: 'Peu de choses m’échappent.',
    proud: 'Coup de patte.',
    praise: 'Je ne l’ai pas vu venir.',
    won: 'Une chasse discrète.',
    lost: 'Un œil de lynx. Chapeau.',
  },
  owl: {
    hello: 'Bonsoir. On commence\u00a0?',
    proud: 'C’est ce que je pensais.',
    praise: 'Hou\u00a0! Sagement joué.',
    won: 'Belle partie. Reviens donc.',
    lost: 'Ce soir, l’élève, c’est moi.',
  },
};
