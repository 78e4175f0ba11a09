import { useApp } from '../app/app.ts';
import { ABOUT, LANGUAGES } from '../i18n/languages.ts';
import { SPEEDS } from '../profile/settings.ts';
import { canVibrate, wantsVibration } from '../sound/vibration.ts';
import { Choice } from '../ui/choice.tsx';
import { Switch } from '../ui/switch.tsx';
import { hasLightTable, switchLight } from './theme.ts';

export function SettingsFields() {
  const { t, locale, profile, choose, music } = useApp();
  const settings = profile.settings.now.value;
  const { speed, muted, taps, print, vibrates } = settings;

  const onOff = [true, false].map((value) => ({ value, text: t(value ? 'settings.on' : 'settings.off') }));
  return (
    <>
      <Switch
        label={t('settings.print')}
        line={t('settings.print.line')}
        on={print === 'large'}
        onChange={(on) => choose({ print: on ? 'large' : 'normal' })}
      />
      {print !== 'large' && (
        <Switch
          label={t('settings.light')}
          on={hasLightTable(settings)}
          onChange={(on) => choose(switchLight(settings, on))}
        />
      )}
      <h3>{t('settings.sound')}</h3>
      <Choice label={t('settings.sound')} value={!muted} options={onOff} onChange={(on) => choose({ muted: !on })} />
      <Switch
        label={t('settings.music')}
        on={music.value}
        onChange={(on) => choose(on ? { music: true, muted: false } : { music: false })}
      />
      {canVibrate() && (
        <Switch
          label={t('settings.vibration')}
          on={wantsVibration(vibrates)}
          onChange={(on) => choose({ vibrates: on })}
        />
      )}
      <Switch
        label={t('settings.quick')}
        line={t('settings.quick.line')}
        on={taps === 'one'}
        onChange={(on) => choose({ taps: on ? 'one' : 'two' })}
      />
      <h3>{t('settings.speed')}</h3>
      <Choice
        label={t('settings.speed')}
        value={speed}
        options={SPEEDS.map((value) => ({ value, text: t(`speed.${value}`) }))}
        onChange={(value) => choose({ speed: value })}
      />
      <h3>{t('settings.language')}</h3>
      <select
        translate={false}
        aria-label={t('settings.language')}
        value={locale.value.language}
        onChange={({ currentTarget }) => choose({ language: LANGUAGES[currentTarget.selectedIndex] })}
      >
        {LANGUAGES.map((language) => (
          <option key={language} value={language} lang={language}>
            {ABOUT[language].name}
          </option>
        ))}
      </select>
    </>
  );
}
