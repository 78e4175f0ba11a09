import type { SkipBoPosition } from '@skiptable/engine/skip-bo';
import type { Sprite } from '../../art/sprite.ts';
import type { Marks, Scene } from '../../drawing.ts';
import { countSize, enlarged } from '../../shared-screen/screen.ts';
import type { SkipBoLayout } from '../layout.ts';
import { picture } from '../picture.ts';

/** The ordinary picture with larger counts. A discard pile has none, since one so large would hide its number. */
export function screenPicture(scene: Scene<SkipBoPosition>, layout: SkipBoLayout, marks: Marks): Sprite[] {
  const size = countSize(layout.screenScale);
  return picture(scene, layout, marks).flatMap((sprite) => {
    if (sprite.key.startsWith('depth')) return [];
    if (sprite.key.startsWith('added b')) return enlarged(sprite, Math.round(size * 0.8));
    if (!sprite.key.startsWith('count')) return sprite;
    // It grows away from the card's number.
    const growth = Math.max(0, size - sprite.art.h);
    return { ...enlarged(sprite, size), y: sprite.y + growth * 0.4 };
  });
}
