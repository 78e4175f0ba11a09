// Written by training/fit-chances.js.
export const CHANCE_WEIGHTS = {
  two: [1.387, 4.62, -0.36, 0.779, 5.592, 0.872],
  more: [1.413, 2.667, 4.431, 0.252, 4.584, 2.802],
};
