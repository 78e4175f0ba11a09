import { options } from 'preact';

const isText = (child: unknown) => typeof child === 'string' || typeof child === 'number';

/**
 * A browser that translates the page swaps text nodes for its own, and Preact would go on editing those that are gone.
 * This writes an element's text afresh when that has happened. So a text that changes must be alone in its element.
 */
export function surviveTranslation() {
  const written = new WeakMap<Element, string>();
  const { vnode: earlier } = options;
  options.vnode = (vnode) => {
    earlier?.(vnode);
    const children: unknown[] = [vnode.props.children].flat().filter((child) => child !== false && child != null);
    if (typeof vnode.type !== 'string' || vnode.ref || children.length === 0 || !children.every(isText)) return;
    const text = children.join('');
    vnode.ref = (element: Element | null) => {
      if (!element || written.get(element) === text) return;
      written.set(element, text);
      if (element.textContent !== text) element.textContent = text;
    };
  };
}
