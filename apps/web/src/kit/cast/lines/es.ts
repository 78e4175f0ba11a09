import type { Lines } from '../use-lines.ts';

export const lines: Lines = {
  mouse: {
    hello: '¡Uy! ¿Me toca?',
    proud: '¿He sido yo?',
    praise: '¡Oh, qué ingenio!',
    won: '¿He ganado? ¡He ganado!',
    lost: '¡Qué divertido! ¿Otra?',
  },
  wren: {
    hello: '¡A dar saltitos!',
    proud: '¡Pío! ¡Mira eso!',
    praise: '¡Pío! ¡Muy bien!',
    won: '¡Pequeño, pero campeón!',
    lost: 'Me has pasado volando.',
  },
  rabbit: {
    hello: '¡Preparados, listos, ya!',
    proud: '¡Como un rayo!',
    praise: '¡Eh, espérame!',
    won: '¡Primero en la meta!',
    lost: 'Iba con demasiada prisa.',
  },
  frog: {
    hello: 'Siéntate en un nenúfar.',
    proud: '¡Zas! Mío.',
    praise: '¡Vaya salto!',
    won: 'Croac. O sea, gané.',
    lost: 'Me vuelvo a la charca.',
  },
  finch: {
    hello: '¡Tengo ganas de cantar!',
    proud: '¡Tralará!',
    praise: '¡Eso suena bien!',
    won: '¡Y este es mi bis!',
    lost: 'No has fallado una nota.',
  },
  otter: {
    hello: '¡Ven, el agua está buena!',
    proud: 'Suave como un guijarro.',
    praise: '¡Menudo chapuzón!',
    won: 'Como pez en el agua.',
    lost: 'Nadas mejor que yo.',
  },
  badger: {
    hello: 'Hagámoslo como es debido.',
    proud: 'Sin prisa y sin pausa.',
    praise: 'Hum. Bien cavado.',
    won: 'La paciencia compensa.',
    lost: 'Buen trabajo. Muy sólido.',
  },
  fox: {
    hello: '¿Empezamos?',
    proud: 'Todo según el plan.',
    praise: '¡Oh, qué astucia!',
    won: 'Cosas de zorro.',
    lost: '¡Has burlado a un zorro!',
  },
  lynx: {
    hello: 'Se me escapa poco.',
    proud: 'Zarpazo.',
    praise: 'No lo vi venir.',
    won: 'Una caza silenciosa.',
    lost: 'Vista de lince. Bravo.',
  },
  owl: {
    hello: 'Buenas noches. ¿Jugamos?',
    proud: 'Tal como pensaba.',
    praise: '¡Uh! Sabia jugada.',
    won: 'Gran partida. Vuelve pronto.',
    lost: 'Hoy el alumno soy yo.',
  },
};
