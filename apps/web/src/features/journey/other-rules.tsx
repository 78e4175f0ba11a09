import { useApp } from '../../app/app.ts';
import type { MessageKey } from '../../i18n/keys.ts';

/** Says before the deal how a stage's rules differ from the player's own. */
export function OtherRules({ lines }: { lines: readonly MessageKey[] }) {
  const { t } = useApp();
  return (
    lines.length > 0 && (
      <p class="other-rules">
        <b>{t('journey.otherRules')}</b> <span>{lines.map((line) => t(line)).join(' ')}</span>
      </p>
    )
  );
}
