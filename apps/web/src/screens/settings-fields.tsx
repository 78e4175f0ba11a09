import { CATALOGUES, LANGUAGES } from '../i18n/languages.ts';
import { Choice } from '../kit/choice.tsx';
import { SPEEDS } from '../profile/settings.ts';
import { useApp } from './app.ts';

export function SettingsFields() {
  const { t, locale, profile, choose } = useApp();
  const { speed, muted } = profile.settings.now.value;
  return (
    <>
      <h3>{t('settings.sound')}</h3>
      <Choice
        label={t('settings.sound')}
        value={muted}
        options={[false, true].map((value) => ({ value, text: t(value ? 'settings.off' : 'settings.on') }))}
        onChange={(value) => choose({ muted: value })}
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
            {CATALOGUES[language].name}
          </option>
        ))}
      </select>
    </>
  );
}
