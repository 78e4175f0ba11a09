import type { Lines } from '../use-lines.ts';

export const lines: Lines = {
  mouse: {
    hello: 'Eep! Is it my go?',
    proud: 'Did I do that?',
    praise: 'Ooh, how clever!',
    won: 'I won? I won!',
    lost: 'That was fun. Again?',
  },
  wren: {
    hello: 'Let’s hop to it!',
    proud: 'Tweet! Look at that!',
    praise: 'Chirp! Nice one!',
    won: 'Small bird, big win!',
    lost: 'You flew right past me.',
  },
  rabbit: {
    hello: 'Ready, steady, go!',
    proud: 'Quick as a flash!',
    praise: 'Hey, wait for me!',
    won: 'First past the post!',
    lost: 'I was in such a hurry.',
  },
  frog: {
    hello: 'Pull up a lily pad.',
    proud: 'Snap! Got it.',
    praise: 'What a leap!',
    won: 'Ribbit. That means I won.',
    lost: 'Back to the pond for me.',
  },
  finch: {
    hello: 'I feel a song coming on!',
    proud: 'Tra-la-la!',
    praise: 'Now that’s a tune!',
    won: 'And that’s my encore!',
    lost: 'You hit every note.',
  },
  otter: {
    hello: 'Come on in, it’s lovely!',
    proud: 'Smooth as a pebble.',
    praise: 'What a splash!',
    won: 'That went swimmingly.',
    lost: 'You swam rings round me.',
  },
  badger: {
    hello: 'Let us do this properly.',
    proud: 'Slow and steady.',
    praise: 'Hmph. Well dug.',
    won: 'Patience pays.',
    lost: 'Sound work. Very sound.',
  },
  fox: {
    hello: 'Shall we? After you.',
    proud: 'All part of the plan.',
    praise: 'Ooh, sly!',
    won: 'Outfoxed, I’m afraid.',
    lost: 'You outfoxed a fox!',
  },
  lynx: {
    hello: 'I miss very little.',
    proud: 'Pounce.',
    praise: 'I didn’t see that coming.',
    won: 'A quiet hunt.',
    lost: 'Sharp eyes. I salute you.',
  },
  owl: {
    hello: 'Good evening. Shall we?',
    proud: 'Just as I thought.',
    praise: 'Hoo! Wisely done.',
    won: 'A fine game. Do come back.',
    lost: 'Tonight, I am the pupil.',
  },
};
