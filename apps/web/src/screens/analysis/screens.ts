export { ReplayScreen } from './replay-screen.tsx';
export { ReviewScreen } from './review-screen.tsx';
