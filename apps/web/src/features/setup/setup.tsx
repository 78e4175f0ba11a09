import type { FeatureCode } from '../../app/feature.ts';
import { QuestionDialog } from './question-dialog.tsx';
import styles from './setup.css?inline';
import { SetupDialog } from './setup-dialog.tsx';

export default (): FeatureCode => ({
  pages: { setup: { Screen: SetupDialog }, question: { Screen: QuestionDialog } },
  styles,
});
