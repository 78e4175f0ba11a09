import type { FeatureCode } from '../../app/feature.ts';
import type { Route } from '../../app/routes.ts';
import styles from './analysis.css?inline';
import { AnalysisScreen } from './analysis-screen.tsx';

const Screen = ({ route }: { route: Route<'analysis'> }) => <AnalysisScreen key={route} {...route} />;

export default (): FeatureCode => ({ pages: { analysis: { Screen } }, styles });
