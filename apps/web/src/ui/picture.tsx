import { paintPicture, type Picture as Still } from '@skiptable/table';
import { useEffect, useRef } from 'preact/hooks';
import { THEME } from './context.ts';

/** A still picture in the table's own art. It is painted once, so another picture needs another `key`. */
export function Picture({ picture }: { picture: Still }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const ratio = Math.max(2, devicePixelRatio);
  const { w, h } = picture;

  // After the screen round it is painted, so that its buttons do not wait for it.
  useEffect(() => {
    function paint() {
      const pen = canvas.current?.getContext('2d');
      if (!pen) return;
      pen.setTransform(ratio, 0, 0, ratio, 0, 0);
      pen.clearRect(0, 0, w, h);
      paintPicture(pen, picture, THEME);
    }
    paint();
    // Whatever `fonts.check` says: in Safari it is true while the font still loads.
    document.fonts.load(`900 16px ${THEME.font}`).then(paint, () => {});
  }, [ratio]);

  return <canvas ref={canvas} class="picture" width={w * ratio} height={h * ratio} style={{ width: `${w}px` }} />;
}
