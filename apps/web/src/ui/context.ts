import type { Presses, Theme } from '@skiptable/table';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { I18n } from '../i18n/translate.ts';
import { branding } from '../platform/branding.ts';
import type { Platform } from '../platform/platform.ts';
import type { Dialogs } from './dialogs.ts';
import type { Notices } from './notices.ts';

/** What any component may use. */
export interface Ui extends I18n {
  readonly platform: Platform;

  readonly dialogs: Dialogs;
  readonly notices: Notices;
  readonly presses: Presses;
}

export const UiContext = createContext<Ui | null>(null);

export function useUi(): Ui {
  const ui = useContext(UiContext);
  if (!ui) throw new Error('A component is rendered outside the shell');
  return ui;
}

/** The page itself is the felt. */
export const THEME: Theme = {
  felt: 'none',
  accent: branding.colours.accent,
  back: branding.colours.back,
  font: 'Nunito, system-ui, sans-serif',
  wild: branding.wild,
};
