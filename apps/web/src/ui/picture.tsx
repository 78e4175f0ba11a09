import { useLayoutEffect, useRef } from 'preact/hooks';
import { FONT } from '../table/paint.ts';
import { paintPicture } from '../table/render-art.ts';
import type { Sprite } from '../table/sprite.ts';

/** A still picture in the table's own art. */
export function Picture({ sprites, w, h }: { sprites: readonly Sprite[]; w: number; h: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const ratio = Math.max(2, devicePixelRatio);
  const contents = sprites.map(({ art, x, y, alpha }) => [art.key, x, y, alpha]).join();

  useLayoutEffect(() => {
    let current = true;
    function paint() {
      const pen = current && canvas.current?.getContext('2d');
      if (!pen) return;
      pen.setTransform(ratio, 0, 0, ratio, 0, 0);
      pen.clearRect(0, 0, w, h);
      paintPicture(pen, sprites);
    }
    paint();
    const font = `900 16px ${FONT}`;
    if (!document.fonts.check(font)) document.fonts.load(font).then(paint, () => {});
    return () => {
      current = false;
    };
  }, [contents, ratio, w, h]);

  return <canvas ref={canvas} class="picture" width={w * ratio} height={h * ratio} style={{ width: `${w}px` }} />;
}
