import { alphaOf, WHITE } from '../theme/colour.ts';
import { FELT_EDGE, FELT_MIDDLE, type FullTheme, fullTheme, LARGE_FELT } from '../theme/full-theme.ts';
import { groundOf } from '../theme/ground.ts';
import { type ColourReader, readColour } from '../theme/read-colour.ts';
import type { Theme } from '../theme/theme.ts';
import { variablesOf } from '../theme/variables.ts';
import { make, whenChanged } from './dom.ts';

const FELT = `radial-gradient(ellipse 85% 95% at 50% 45%, ${FELT_MIDDLE}, ${FELT_EDGE})`;
const ROPE = 'repeating-linear-gradient(55deg, #b8975f 0 2px, #dcc08a 4px 7px, #7d5f33 10px 11px)';

const weave = (light: boolean) => `repeating-linear-gradient(45deg, #ffffff08 0 2px, #0000 2px 5px),
  repeating-linear-gradient(-45deg, ${light ? '#00000005' : '#00000014'} 0 2px, #0000 2px 5px)`;

/** A theme as it turns out in its page, with the CSS backgrounds that lie on the felt. */
export interface Look extends FullTheme {
  readonly grain: string;
  readonly rim: string;
}

/** The element that this one is drawn in, through slots and shadow trees. */
const parentOf = ({ assignedSlot, parentElement, parentNode }: Element) =>
  assignedSlot ?? parentElement ?? (parentNode instanceof ShadowRoot ? parentNode.host : null);

function selfAndAncestors(element: Element | null): Element[] {
  return element ? [element, ...selfAndAncestors(parentOf(element))] : [];
}

/** Gives the function that puts a theme on a table. The browser reads each colour, so `var()` and `color-mix()` work. */
export function createLook(root: HTMLElement) {
  const probe = make('div', '', root, { hidden: '' });
  // Or high contrast would answer with the system's colours, which the canvas does not get.
  probe.style.setProperty('forced-color-adjust', 'none');

  function computed(background: string) {
    probe.style.background = background;
    const { backgroundColor, backgroundImage } = getComputedStyle(probe);
    return { backgroundColor, backgroundImage };
  }

  const read: ColourReader = (css) => {
    // Outside a page nothing is computed.
    const colour = readColour(computed(css).backgroundColor || css);
    const isUnsetVariable = colour && alphaOf(colour) === 0 && css.includes('var(');
    return isUnsetVariable ? undefined : colour;
  };

  const setFelt = whenChanged((felt: string) => Object.assign(root.style, { background: felt }));
  const setColours = whenChanged((theme: FullTheme) => {
    for (const [name, value] of Object.entries(variablesOf(theme))) root.style.setProperty(name, value);
    root.classList.toggle('light-felt', theme.felt.light);
    root.classList.toggle('panelled', theme.panel.given);
  });

  return (theme: Partial<Theme> | undefined, large: boolean): Look => {
    const { felt = FELT, grain, rim = ROPE } = large ? { felt: LARGE_FELT, grain: 'none', rim: 'none' } : (theme ?? {});
    // First, or a felt of `inherit` would be read as the felt before it.
    setFelt(felt);
    const pageStyles = selfAndAncestors(parentOf(root)).map((element) => getComputedStyle(element));
    // So `currentcolor` is the page's text, and not the table's own.
    probe.style.color = pageStyles[0]?.color ?? '';
    const ground = groundOf(
      [computed(grain ?? 'none'), computed(felt), ...pageStyles],
      read('Canvas') ?? WHITE,
      readColour,
    );
    const full = fullTheme(theme, { large, read, ground: root.isConnected ? ground : undefined });
    setColours(full);
    return { ...full, rim, grain: grain ?? weave(full.felt.light) };
  };
}

/** Calls back when the page may have changed its colours, as for a dark mode, until the signal aborts. */
export function watchPageColours(root: HTMLElement, onChange: () => void, signal: AbortSignal) {
  const observer = new MutationObserver(onChange);
  const attributeFilter = ['class', 'style', 'data-theme', 'data-bs-theme'];
  // The table may not be in the page yet.
  for (const element of [...selfAndAncestors(parentOf(root)), ...selfAndAncestors(document.body)])
    observer.observe(element, { attributeFilter });
  signal.addEventListener('abort', () => observer.disconnect());
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', onChange, { signal });
  function afterFade({ target, propertyName }: TransitionEvent) {
    if (propertyName === 'background-color' && selfAndAncestors(root).some((element) => element === target)) onChange();
  }
  document.addEventListener('transitionend', afterFade, { signal });
}
