import type { Lines } from '../use-lines.ts';

export const lines: Lines = {
  mouse: {
    hello: 'Squit! Tocca a me?',
    proud: 'Sono stato io?',
    praise: 'Oh, che furbata!',
    won: 'Ho vinto? Ho vinto!',
    lost: 'Che bello. Ancora?',
  },
  wren: {
    hello: 'Su, saltelliamo!',
    proud: 'Cip! Guarda qua!',
    praise: 'Cip! Ben fatto!',
    won: 'Piccolo, ma vincente!',
    lost: 'Mi hai superato al volo.',
  },
  rabbit: {
    hello: 'Pronti, partenza, via!',
    proud: 'Veloce come un lampo!',
    praise: 'Ehi, aspettami!',
    won: 'Primo al traguardo!',
    lost: 'Avevo troppa fretta.',
  },
  frog: {
    hello: 'Accomodati su una ninfea.',
    proud: 'Zac! Preso.',
    praise: 'Che salto!',
    won: 'Cra. Vuol dire che ho vinto.',
    lost: 'Me ne torno allo stagno.',
  },
  finch: {
    hello: 'Ho voglia di cantare!',
    proud: 'Trallallà!',
    praise: 'Questa sì che è musica!',
    won: 'Ed ecco il mio bis!',
    lost: 'Non hai steccato mai.',
  },
  otter: {
    hello: 'Vieni, l’acqua è bella!',
    proud: 'Liscio come un ciottolo.',
    praise: 'Che tuffo!',
    won: 'È filato tutto liscio.',
    lost: 'Nuoti meglio di me.',
  },
  badger: {
    hello: 'Facciamo le cose per bene.',
    proud: 'Chi va piano va lontano.',
    praise: 'Mah. Ben scavato.',
    won: 'La pazienza paga.',
    lost: 'Lavoro solido. Molto solido.',
  },
  fox: {
    hello: 'Cominciamo?',
    proud: 'Tutto secondo i piani.',
    praise: 'Oh, che astuzia!',
    won: 'Roba da volpi.',
    lost: 'Hai beffato una volpe!',
  },
  lynx: {
    hello: 'Mi sfugge ben poco.',
    proud: 'Zampata.',
    praise: 'Non l’avevo previsto.',
    won: 'Una caccia silenziosa.',
    lost: 'Occhio di lince. Complimenti.',
  },
  owl: {
    hello: 'Buonasera. Giochiamo?',
    proud: 'Proprio come pensavo.',
    praise: 'Uh! Mossa saggia.',
    won: 'Bella partita. Torna presto.',
    lost: 'Stasera l’allievo sono io.',
  },
};
