// Where no height is given, the ruler gives one, by the element's own width: wide, or tall in a narrow column.
const style = (height: string) => `
:host{display:block;position:relative;container-type:inline-size;width:100%;height:${height};min-height:0;overflow:hidden;background:#0a2b40}
:host([hidden]){display:none}
div{height:62.5cqw}
@container (max-width:559.9px){div{height:min(177.78cqw,720px)}}
iframe{position:absolute;top:0;left:0;width:100%;height:100%;border:0}`;

const TOWERING = 100_000;

/** The nearest element round this one that has a box of its own. */
function boxAround(element: Element): Element | null {
  const root = element.getRootNode();
  const outer = element.assignedSlot ?? element.parentElement ?? (root instanceof ShadowRoot ? root.host : null);
  return outer && /^(contents|inline)$/.test(getComputedStyle(outer).display) ? boxAround(outer) : outer;
}

/**
 * Whether the page has given the element's box a height. CSS cannot tell that from a box which is only stretched to
 * the article beside it. But such a box, and its row, grow with their contents, so this tries it, between two frames.
 */
function isGivenHeight(element: HTMLElement, box: Element): boolean {
  const row = boxAround(box);
  const measured = row && /flex|grid/.test(getComputedStyle(row).display) ? row : box;
  if ([box, measured].some((outer) => getComputedStyle(outer).aspectRatio !== 'auto')) return true;
  const trial = element.animate({ minHeight: [`${TOWERING}px`, `${TOWERING}px`] }, 1000);
  const grows = measured.clientHeight >= TOWERING;
  trial.cancel();
  return !grows;
}

/** A Content-Security-Policy may refuse a `<style>`, so only Safari before 16.4, which has nothing else, gets one. */
function stylerOf(root: ShadowRoot): (text: string) => void {
  if (!root.adoptedStyleSheets) {
    const tag = root.appendChild(document.createElement('style'));
    return (text) => tag.replaceChildren(text);
  }
  const sheet = new CSSStyleSheet();
  root.adoptedStyleSheets = [sheet];
  return (text) => sheet.replaceSync(text);
}

/** Makes an element fill a box that has a height, and keep its own proportions in any other. */
export function createFit(element: HTMLElement, root: ShadowRoot) {
  const setStyle = stylerOf(root);
  let height = 'max-content';
  // A frame later, since a change of size inside an observer is reported to the page as an error.
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  setStyle(style(height));
  root.append(document.createElement('div'));

  function fit() {
    const box = element.isConnected && boxAround(element);
    const wanted = box && isGivenHeight(element, box) ? '100%' : 'max-content';
    if (wanted !== height) setStyle(style(wanted));
    height = wanted;
  }

  return {
    start() {
      fit();
      for (const watched of [element, boxAround(element)]) if (watched) observer.observe(watched);
    },
    stop: () => observer.disconnect(),
  };
}
