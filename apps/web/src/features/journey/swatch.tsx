import { paintPicture } from '@skiptable/table';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Profile } from '../../profile/profile.ts';
import { lookOf } from '../../themes/looks.ts';
import { BACKS, type BackName, THEMES } from '../../themes/names.ts';
import { THEME } from '../../ui/context.ts';
import { cardBack, type Look } from './looks.ts';

const SHARPNESS = 3;

function Back({ profile, name }: { profile: Profile; name: BackName }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const picture = cardBack(profile)?.();
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen || !picture) return;
    pen.setTransform(SHARPNESS, 0, 0, SHARPNESS, 0, 0);
    paintPicture(pen, picture, { ...THEME, ...lookOf(THEMES[0], name) });
  }, []);
  return picture && <canvas class="swatch" ref={canvas} width={picture.w * SHARPNESS} height={picture.h * SHARPNESS} />;
}

/** A sample of a table or of a card back. */
export function Swatch({ profile, look }: { profile: Profile; look: Look }) {
  if (look.kind === 'back') return <Back profile={profile} name={look.name} />;
  return <i class="swatch" style={{ background: lookOf(look.name, BACKS[0]).felt }} />;
}
