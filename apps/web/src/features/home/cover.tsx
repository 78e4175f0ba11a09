import { useEffect, useRef } from 'preact/hooks';
import { useApp } from '../../app/app.ts';

/** A game's picture on its card. The art is a script of its own, which the buttons do not wait for. */
export function Cover({ game }: { game: string }) {
  const { lazyLoad } = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    void lazyLoad(() => import('./paint-cover.ts')).then(
      ({ paintCover }) => canvas.current && paintCover(canvas.current, game),
    );
  }, [game]);
  return (
    <div class="cover">
      <canvas ref={canvas} class="picture" />
    </div>
  );
}
