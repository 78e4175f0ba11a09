import { useCallback } from 'preact/hooks';
import { type Explain, loadReasons } from '../games/reasons/reasons.ts';
import { useLate } from '../kit/use-late.ts';
import { useApp } from './app.ts';

/** The words for a game's reasons in the player's language, fetched when first `wanted`; `null` until they have come. */
export function useReasons(game: string, wanted = true): Explain | null {
  const { language } = useApp().locale.value;
  return useLate(
    useCallback(() => loadReasons(game, language), [game, language]),
    wanted,
  );
}
