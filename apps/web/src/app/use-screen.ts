import { useFirstFocus } from '../ui/use-first-focus.ts';
import { useApp } from './app.ts';

/** For a screen's root. Its first match of `selector` takes the focus, and Escape leads back. */
export function useScreen(selector: string) {
  const { goBack } = useApp();
  const ref = useFirstFocus(selector);
  return { ref, onKeyDown: ({ key, repeat }: KeyboardEvent) => key === 'Escape' && !repeat && goBack() };
}
