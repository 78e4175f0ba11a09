import { paintSprites } from '../art/render-art.ts';
import type { Art } from '../art/sprite.ts';
import type { LegalWay, Spread } from '../drawing.ts';
import type { FullTheme } from '../theme/full-theme.ts';
import { make, makeSvg, whenChanged } from './dom.ts';

/** A question with numbers for answers, or a seat's cards spread out. */
export type Dialog = { readonly title: string; readonly close: string; readonly theme: FullTheme } & (
  | { readonly ways: readonly LegalWay[] }
  | { readonly spread: Spread }
);

function paintCard(row: HTMLElement, art: Art, theme: FullTheme) {
  const [w, h, ratio] = [art.w + 4, art.h + 5, 2 * Math.max(2, devicePixelRatio)];
  const canvas = make('canvas', '', row, { width: w * ratio, height: h * ratio });
  canvas.style.width = `${w / 16}em`;
  const pen = canvas.getContext('2d');
  pen?.scale(ratio, ratio);
  if (pen) paintSprites(Object.assign(pen, { theme }), [{ key: '', art, x: w / 2, y: h / 2 }]);
}

function showSpread(sheet: HTMLElement, { note, rows }: Spread, theme: FullTheme) {
  const body = make('div', 'sheet-body', sheet, { tabindex: 0 });
  make('p', 'note', body, { text: note });
  for (const { title, label, cards } of rows) {
    const section = make('section', '', body);
    make('h3', '', section, { text: title });
    const row = make('div', 'cards', section, { role: 'img', 'aria-label': label });
    for (const art of cards) paintCard(row, art, theme);
  }
}

/** The table's own dialogs. They lie over it at their real size, however it is zoomed. */
export function createDialogs(root: HTMLElement, on: { choose(way: LegalWay): void; close(): void }) {
  let backdrop: HTMLElement | null = null;

  function open({ title, close, theme, ...content }: Dialog) {
    const holder = make('div', 'ways' in content ? 'shade number-picker' : 'shade', root, { 'data-moment': '' });
    const sheet = make('div', 'sheet', holder, { role: 'dialog', 'aria-label': title, tabindex: -1 });
    make('h2', '', sheet, { text: title, translate: 'spread' in content ? 'no' : undefined });
    if ('spread' in content) showSpread(sheet, content.spread, theme);
    else {
      const numbers = make('div', 'numbers', sheet, { translate: 'no' });
      for (const way of content.ways) {
        const button = make('button', 'gold', numbers, {
          type: 'button',
          text: way.choice,
          'data-spot': `n${way.choice}`,
        });
        button.addEventListener('click', () => on.choose(way));
      }
    }
    const closer = make('button', 'close', sheet, { type: 'button', 'aria-label': close, title: close });
    closer.append(makeSvg('', ['M6 6l12 12M18 6 6 18'], { viewBox: '0 0 24 24' }));
    closer.addEventListener('click', on.close);
    // On the click and not the press, which would leave the click to what lies beneath.
    holder.addEventListener('click', ({ target }) => {
      if (target === holder) on.close();
    });
    return holder;
  }

  const show = whenChanged((dialog: Dialog | null) => {
    const scrolled = backdrop?.querySelector('.sheet-body')?.scrollTop ?? 0;
    backdrop?.remove();
    backdrop = dialog && open(dialog);
    backdrop?.querySelector('.sheet-body')?.scrollTo(0, scrolled);
  });

  return {
    show,
    focus() {
      const first = backdrop?.querySelector<HTMLElement>('.gold') ?? backdrop?.querySelector<HTMLElement>('.sheet');
      if (!backdrop?.matches(':focus-within')) first?.focus({ preventScroll: true });
    },
  };
}
