export { applyEvent } from './apply-event.ts';
export { skipBo } from './game.ts';
export { partnerOf } from './partners.ts';
export type {
  Card,
  SkipBoEvent,
  SkipBoMove,
  SkipBoOptions,
  SkipBoPosition,
  SkipBoRules,
  SkipBoState,
} from './types.ts';
