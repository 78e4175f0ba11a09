export interface Portal {
  /** Names the zip, and the adapter in `src/platform/portals`. */
  readonly id: string;
  /** A script that must be the first thing in the page. Other SDKs are loaded by their adapters. */
  readonly firstScript?: string;
  readonly limits: { readonly bytes?: number; readonly files?: number; readonly fileBytes?: number };
  readonly covers: readonly (readonly [width: number, height: number])[];
}

export const PORTALS: readonly Portal[] = [
  { id: 'poki', limits: { bytes: 8_000_000 }, covers: [[1024, 1024]] },
  {
    id: 'crazygames',
    limits: { bytes: 20_000_000, files: 1500 },
    covers: [
      [1920, 1080],
      [800, 1200],
      [800, 800],
    ],
  },
  {
    id: 'gamedistribution',
    limits: {},
    covers: [
      [512, 512],
      [512, 384],
      [200, 120],
    ],
  },
  {
    id: 'youtube',
    firstScript: 'https://www.youtube.com/game_api/v1',
    limits: { fileBytes: 512 * 1024 },
    covers: [
      [1280, 720],
      [512, 512],
    ],
  },
  { id: 'itch', limits: { files: 1000 }, covers: [[630, 500]] },
];
