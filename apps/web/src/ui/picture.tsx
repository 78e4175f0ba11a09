import { paintPicture, type Picture as Still } from '@skiptable/table';
import { useEffect, useRef } from 'preact/hooks';
import { THEME } from './context.ts';

const sharpness = () => Math.max(2, devicePixelRatio);

/** Gives a canvas the picture's size and paints it, and again once the typeface is there. */
export function paintOn(canvas: HTMLCanvasElement, picture: Still) {
  function paint() {
    const ratio = sharpness();
    [canvas.width, canvas.height] = [picture.w * ratio, picture.h * ratio];
    const pen = canvas.getContext('2d');
    pen?.scale(ratio, ratio);
    if (pen) paintPicture(pen, picture, THEME);
  }
  paint();
  // Whatever `fonts.check` says: in Safari it is true while the font still loads.
  document.fonts.load(`900 16px ${THEME.font}`).then(paint, () => {});
}

/** A still picture in the table's own art. It is painted once, so another picture needs another `key`. */
export function Picture({ picture }: { picture: Still }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const ratio = sharpness();
  const { w, h } = picture;

  // After the screen round it is painted, so that its buttons do not wait for it.
  useEffect(() => {
    if (canvas.current) paintOn(canvas.current, picture);
  }, [ratio]);

  return <canvas ref={canvas} class="picture" width={w * ratio} height={h * ratio} style={{ width: `${w}px` }} />;
}
