import { useRef } from 'preact/hooks';
import { dismiss, notices } from '../app/notices.ts';
import { t } from '../i18n/translate.ts';
import { useValue } from '../observable.ts';
import { IconButton } from './icon.tsx';

export function Notices() {
  const cameFrom = useRef<EventTarget | null>(null);

  function close(message: () => string) {
    if (cameFrom.current instanceof HTMLElement) cameFrom.current.focus({ preventScroll: true });
    dismiss(message);
  }

  function onFocusIn({ relatedTarget }: FocusEvent) {
    cameFrom.current = relatedTarget;
  }

  return (
    <div class="notices" role="alert" onFocusIn={onFocusIn}>
      {useValue(notices).map((message) => (
        <p key={message}>
          <span>{message()}</span>
          <IconButton icon="close" label={t('dialog.close')} onClick={() => close(message)} />
        </p>
      ))}
    </div>
  );
}
