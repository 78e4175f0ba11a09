import { useState } from 'preact/hooks';
import type { App } from '../../app/app.ts';
import { Switch } from '../../ui/switch.tsx';

/** Absent where a page cannot notify: without HTTPS, and on an iPhone unless the game is on its home screen. */
export function NotifySwitch({ app: { t, profile, choose } }: { app: App }) {
  const [refused, setRefused] = useState(false);
  if (typeof Notification === 'undefined' || !isSecureContext) return null;

  async function change(on: boolean) {
    const notifies = on && (await Notification.requestPermission()) === 'granted';
    setRefused(on && !notifies);
    choose({ notifies });
  }

  return (
    <Switch
      label={t('turn.notify')}
      line={t(refused ? 'turn.notify.refused' : 'turn.notify.line')}
      on={profile.settings.now.value.notifies === true && Notification.permission === 'granted'}
      onChange={change}
    />
  );
}

export function MuteSwitch({ app: { t, profile, choose } }: { app: App }) {
  const on = profile.settings.now.value.mutesEmotes === true;
  return <Switch label={t('emote.mute')} on={on} onChange={(mutesEmotes) => choose({ mutesEmotes })} />;
}

/** The settings of online play. */
export const OnlineSettings = (props: { app: App }) => (
  <>
    <h3>{props.app.t('online.title')}</h3>
    <NotifySwitch {...props} />
    <MuteSwitch {...props} />
  </>
);
