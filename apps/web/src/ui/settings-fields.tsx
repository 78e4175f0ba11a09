import { SPEEDS } from '../app/pace.ts';
import { changeSettings, settings } from '../app/settings.ts';
import { CATALOGUES, LANGUAGES } from '../i18n/languages.ts';
import { locale, t } from '../i18n/translate.ts';
import { useValue } from '../observable.ts';
import { Choice } from './choice.tsx';

export function SettingsFields() {
  const { speed, muted } = useValue(settings);
  return (
    <>
      <h3>{t('settings.sound')}</h3>
      <Choice
        label={t('settings.sound')}
        value={muted}
        options={[false, true].map((value) => ({ value, text: t(value ? 'settings.off' : 'settings.on') }))}
        onChange={(value) => changeSettings({ muted: value })}
      />
      <h3>{t('settings.speed')}</h3>
      <Choice
        label={t('settings.speed')}
        value={speed}
        options={SPEEDS.map((value) => ({ value, text: t(`speed.${value}`) }))}
        onChange={(value) => changeSettings({ speed: value })}
      />
      <h3>{t('settings.language')}</h3>
      <select
        aria-label={t('settings.language')}
        value={locale.get().language}
        onChange={({ currentTarget }) => changeSettings({ language: LANGUAGES[currentTarget.selectedIndex] })}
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
