// Where no height is given, the ruler gives one, by the element's own width: wide, or tall in a narrow column.
const style = (size: string) => `
:host{display:block;position:relative;container-type:inline-size;width:100%;${size};min-height:0;overflow:hidden;background:#0a2b40}
:host([hidden]){display:none}
div{height:62.5cqw}
@container (max-width:559.9px){div{height:min(177.78cqw,720px)}}
iframe{position:absolute;top:0;left:0;width:100%;height:100%;border:0}`;

const OWN_HEIGHT = 'height:max-content';
/** For a box that shrinks to its contents, such as a dialog. In any other it would keep the box from shrinking. */
const OWN_WIDTH = 'contain-intrinsic-width:min(800px,85vw)';
const TOWERING = 100_000;

/** The nearest element round this one that has a box of its own. */
function boxAround(element: Element): Element | null {
  const root = element.getRootNode();
  const outer = element.assignedSlot ?? element.parentElement ?? (root instanceof ShadowRoot ? root.host : null);
  return outer && /^(contents|inline)$/.test(getComputedStyle(outer).display) ? boxAround(outer) : outer;
}

/** One element's height while another has a style. An animation that is cancelled at once leaves no trace in the page. */
function heightWith(styled: Element, trial: Keyframe, measured: Element): number {
  const animation = styled.animate([trial, trial], 1000);
  const height = measured.clientHeight;
  animation.cancel();
  return height;
}

const growsWith = (outer: Element, inner: Element) =>
  heightWith(inner, { minHeight: `${TOWERING}px` }, outer) >= TOWERING;

/**
 * Whether the page has given the element's box a height. CSS cannot tell that from a box which is only stretched to
 * the article beside it. But then the box, or its row, follows its contents, which can be tried.
 */
function isGivenHeight(element: Element, box: Element): boolean {
  const hasRatio = (outer: Element) => getComputedStyle(outer).aspectRatio !== 'auto';
  const row = boxAround(box);
  if (hasRatio(box)) return true;
  if (!row || !/flex|grid/.test(getComputedStyle(row).display)) return !growsWith(box, element);
  if (hasRatio(row)) return true;
  const isStretched = heightWith(box, { alignSelf: 'start' }, box) !== box.clientHeight;
  if (!isStretched) return !growsWith(row, element);
  const spills = (other: Element) =>
    other !== box && other.scrollHeight > row.clientHeight + 1 && getComputedStyle(other).overflowY === 'visible';
  return !growsWith(row, box) && ![...row.children].some(spills);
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
  let [height, size] = [OWN_HEIGHT, ''];
  // A frame later, since a change of size inside an observer is reported to the page as an error.
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  setSize(height);
  root.append(document.createElement('div'));

  function setSize(wanted: string) {
    if (wanted !== size) setStyle(style(wanted));
    size = wanted;
  }

  function fit() {
    const box = element.isConnected && boxAround(element);
    if (!box) return;
    setSize(height);
    const hasNoWidth = element.offsetWidth === 0 && element.getClientRects().length > 0;
    height = isGivenHeight(element, box) ? 'height:100%' : OWN_HEIGHT;
    setSize(hasNoWidth ? `${height};${OWN_WIDTH}` : height);
  }

  return {
    start() {
      fit();
      for (const watched of [element, boxAround(element)]) if (watched) observer.observe(watched);
    },
    stop: () => observer.disconnect(),
  };
}
