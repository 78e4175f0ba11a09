import { dismiss, notices } from '../app/notices.ts';
import { t } from '../i18n/translate.ts';
import { useValue } from '../observable.ts';
import { IconButton } from './icon.tsx';

export function Notices() {
  return (
    <div class="notices" role="alert">
      {useValue(notices).map((message) => (
        <p key={message}>
          <span>{message()}</span>
          <IconButton icon="close" label={t('dialog.close')} onClick={() => dismiss(message)} />
        </p>
      ))}
    </div>
  );
}
