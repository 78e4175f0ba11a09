// Written by training/fit-chances.js.
export const CHANCE_WEIGHTS = {
  two: [1.371, 4.65, -0.356, 0.78, 5.602, 0.861],
  more: [1.413, 2.667, 4.431, 0.252, 4.584, 2.802],
};
