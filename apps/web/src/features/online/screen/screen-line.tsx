import { inThreesOnOneLine } from '../../../remote/invitation.tsx';
import type { RoomProps } from '../room-props.ts';
import { useSound } from './use-sound.ts';

/** In a corner of a shared screen: the code, for a latecomer, or why the screen is silent. */
export function ScreenLine({ state: { info }, app }: RoomProps) {
  const code = info.code && app.t('screen.join', { code: inThreesOnOneLine(info.code) });
  return <p class="aside">{useSound(app) ? code : app.t('screen.sound')}</p>;
}
