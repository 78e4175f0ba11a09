import { useLayoutEffect } from 'preact/hooks';

/**
 * Styles that come in a feature's script, since a stylesheet that failed once would not be asked for again. They are adopted
 * where a browser can do that: the documented Content-Security-Policy refuses a `<style>`.
 */
export function Styles({ css }: { css: string }) {
  const adopts = Boolean(document.adoptedStyleSheets);
  useLayoutEffect(() => {
    if (!adopts) return;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
    };
  }, [css]);
  return adopts ? null : <style>{css}</style>;
}
