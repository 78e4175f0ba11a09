export { ProgressFields } from './progress-fields.tsx';
export { SetupDialog } from './setup-dialog.tsx';
export { StatisticsDialog } from './statistics-dialog.tsx';
export { UnfinishedDialog } from './unfinished-dialog.tsx';
