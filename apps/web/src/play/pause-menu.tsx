import type { ComponentChildren } from 'preact';
import { useApp } from '../app/app.ts';
import type { Session } from '../app/session.ts';
import { Slot } from '../app/slot.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { IconButton } from '../ui/icon.tsx';
import { SettingsFields } from './settings-fields.tsx';

/** What a way of playing adds to the menu: at its top, and beside the button for the rules. */
export interface PauseMenuParts {
  readonly top?: ComponentChildren;
  readonly buttons?: ComponentChildren;
}

interface Props extends PauseMenuParts {
  readonly session: Session;
  readonly exit?: ComponentChildren;
  onRules(): void;
}

export function MenuButton() {
  const { t, send } = useApp();
  return <IconButton icon="menu" label={t('menu.open')} onClick={() => send({ type: 'pause' })} />;
}

export function PauseMenu({ session, top, buttons, exit, onRules }: Props) {
  const { t, send, goHome } = useApp();
  const resume = () => send({ type: 'resume' });
  const footer = (
    <>
      <Button main shortcut="P" onClick={resume}>
        {t('menu.resume')}
      </Button>
      {exit ?? <Button onClick={goHome}>{t('menu.home')}</Button>}
    </>
  );
  return (
    <Dialog title={t(session.mode.pauses ? 'menu.title' : 'menu.open')} onClose={resume} footer={footer}>
      {top}
      <Slot name="menu" props={{}} />
      <div class="row">
        <Button onClick={onRules}>{t('rules.title')}</Button>
        {buttons}
      </div>
      <SettingsFields />
    </Dialog>
  );
}
