export type { Puzzle } from './puzzle.ts';
export type { Finding } from './search.ts';
export { puzzleSolver } from './solver.ts';
