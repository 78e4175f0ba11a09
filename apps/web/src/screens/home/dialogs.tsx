// The home screen's dialogs, which a game that a link starts never needs.
import type { AppGame } from '../../games/app-game.ts';
import { SettingsDialog } from './settings-dialog.tsx';
import { SetupDialog } from './setup/setup-dialog.tsx';
import { StatisticsDialog } from './statistics/statistics-dialog.tsx';
import { UnfinishedDialog } from './unfinished-dialog.tsx';
import { LearnDialog, TodayDialog, TogetherDialog } from './way-dialogs.tsx';

export type HomeDialog =
  | { readonly name: 'settings' | 'statistics' | 'learn' | 'today' | 'together' }
  /** `here` sets up a table of people, who pass this device round. */
  | { readonly name: 'setup' | 'here' | 'unfinished'; readonly game: AppGame };

interface Props {
  readonly dialog: HomeDialog;
  onDialog(dialog: HomeDialog): void;
  onClose(): void;
}

export function HomeDialogs({ dialog, onDialog, onClose }: Props) {
  switch (dialog.name) {
    case 'settings':
      return <SettingsDialog onClose={onClose} />;
    case 'statistics':
      return <StatisticsDialog onClose={onClose} />;
    case 'learn':
      return <LearnDialog onClose={onClose} />;
    case 'today':
      return <TodayDialog onClose={onClose} />;
    case 'together':
      return <TogetherDialog onHere={(game) => onDialog({ name: 'here', game })} onClose={onClose} />;
    case 'setup':
    case 'here':
      return <SetupDialog game={dialog.game} together={dialog.name === 'here'} onClose={onClose} />;
    case 'unfinished':
      return <UnfinishedDialog game={dialog.game.game.id} onClose={onClose} />;
  }
}
