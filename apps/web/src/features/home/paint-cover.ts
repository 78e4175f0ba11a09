import { picturesOf } from '../../games/pictures.ts';
import { paintOn } from '../../ui/picture.tsx';

export const paintCover = (canvas: HTMLCanvasElement, game: string) => paintOn(canvas, picturesOf(game).cover());
