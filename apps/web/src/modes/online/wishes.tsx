import { useState } from 'preact/hooks';
import { Switch } from '../../kit/switch.tsx';
import type { Services } from '../mode.ts';

/** Absent where a page cannot notify: without HTTPS, and on an iPhone unless the game is on its home screen. */
export function NotifySwitch({ services: { t, profile } }: { services: Services }) {
  const [refused, setRefused] = useState(false);
  if (typeof Notification === 'undefined' || !isSecureContext) return null;

  async function change(on: boolean) {
    const notifies = on && (await Notification.requestPermission()) === 'granted';
    setRefused(on && !notifies);
    profile.tokens.change({ notifies });
  }

  return (
    <Switch
      label={t('turn.notify')}
      line={t(refused ? 'turn.notify.refused' : 'turn.notify.line')}
      on={profile.tokens.load().notifies === true && Notification.permission === 'granted'}
      onChange={change}
    />
  );
}

export function MuteSwitch({ services: { t, profile } }: { services: Services }) {
  const { load, change } = profile.tokens;
  return (
    <Switch label={t('emote.mute')} on={load().mutesEmotes === true} onChange={(on) => change({ mutesEmotes: on })} />
  );
}

/** The settings of online play. */
export const Wishes = (props: { services: Services }) => (
  <>
    <NotifySwitch {...props} />
    <MuteSwitch {...props} />
  </>
);
