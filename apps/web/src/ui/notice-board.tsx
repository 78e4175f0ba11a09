import { useRef } from 'preact/hooks';
import { Button } from './button.tsx';
import { useUi } from './context.ts';
import { IconButton } from './icon.tsx';
import type { Notice } from './notices.ts';

export function NoticeBoard() {
  const { t, notices } = useUi();
  const cameFrom = useRef<EventTarget | null>(null);

  function close(notice: Notice) {
    if (cameFrom.current instanceof HTMLElement) cameFrom.current.focus({ preventScroll: true });
    notices.dismiss(notice);
  }

  function onFocusIn({ relatedTarget }: FocusEvent) {
    cameFrom.current = relatedTarget;
  }

  return (
    <div class="notices" role="alert" onFocusIn={onFocusIn}>
      {notices.all.value.map((notice) => (
        <p key={notice}>
          <span>{notice.text()}</span>
          <span class="notice-buttons">
            {notice.action && (
              <Button main onClick={notice.action.run}>
                {notice.action.text()}
              </Button>
            )}
            <IconButton icon="close" label={t('dialog.close')} onClick={() => close(notice)} />
          </span>
        </p>
      ))}
    </div>
  );
}
