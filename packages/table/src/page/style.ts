import { paletteOf } from '../theme/variables.ts';

/** Thrice, to outrank the selectors of an ordinary page. */
const ROOT = '.skip-table-surface.skip-table-surface.skip-table-surface';

// `&` is the table's root. The first rule undoes whatever the page's own styles would do to the table's elements.
// The table is laid out from left to right in every language, and only its texts take the language's direction.
const TABLE = `
& :where(:not(.slot *, svg *)) { all: revert; box-sizing: border-box; margin: 0; }
& { position: relative; display: block; width: 100%; height: 100%; aspect-ratio: 16 / 10; overflow: clip; isolation: isolate;
  font: 700 16px / 1.3 var(--table-font); direction: ltr; text-align: left; text-transform: none;
  letter-spacing: normal; white-space: normal; overflow-wrap: normal; -webkit-user-select: none; user-select: none;
  -webkit-tap-highlight-color: transparent; }
&.column { aspect-ratio: 9 / 16; }
& [hidden], & .plate[hidden] { display: none; }
& b, & h2, & h3 { font-weight: 900; }
& :is(.who small, .figure, .caption, .remark, .unseen, .end, .sheet, .slot > *, :is(.prompt, .recap, .heading) > span) { direction: var(--table-direction); }
& .slot { text-align: start; }
& :is(.cards, .numbers) { direction: ltr; }
&:lang(ja) { line-break: strict; word-break: auto-phrase; }
& .layer, & .canvas, & .spots, & .shade { position: absolute; inset: 0; }
& .layer { transform-origin: 0 0; }
& .ruler { position: absolute; width: 1rem; }
& :is(.background, .rim) { position: absolute; inset: 0; pointer-events: none; }
& .seam { position: absolute; inset: 9px; border-radius: 26px; outline: 2px dashed #fff8ea45; outline-offset: -7px;
  box-shadow: 0 0 0 1.5px #000a, inset 0 2px 14px #0009; }
&.light-felt .seam { outline-color: var(--table-line); box-shadow: 0 0 0 1.5px #0005, inset 0 2px 12px #0003; }
& .canvas > canvas { display: block; width: 100%; height: 100%; }
& :is(.panel, .plate, .caption, .prompt, .recap, .race, .actions, .heading, .layer > .slot, .spots button) { position: absolute; }
& :is(.slot, .prompt, .recap, .heading, .actions, .arrows) { pointer-events: none; }
:where(& .slot > *) { pointer-events: auto; }
& .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }

& .spots { outline: none; }
&.playable .spots, &.playable .spots button { touch-action: none; }
& .spots button { padding: 0; border: 0; border-radius: 10px; background: none; forced-color-adjust: none; }
&.playable :is([data-offer], [data-card]) { cursor: pointer; }
& .spots .peek { cursor: zoom-in; }
& :where(:not(.slot *)):is(button, .sheet-body):focus-visible { outline: 3px solid var(--table-focus); outline-offset: 2px; }
& .spots button:focus-visible { z-index: 1; outline-offset: -1px; box-shadow: 0 0 0 5px var(--table-halo); }

& .panel { border-radius: 16px; background: var(--table-panel); box-shadow: inset 0 0 0 1px var(--table-line); }
&:where(:not(.panelled)) .panel.bare:not(.active) { background: none; box-shadow: none; }
& .panel.bare.active { box-shadow: inset 0 0 0 2px var(--table-mark); }
&:not(.panelled, .light-felt) .panel.bare.active { background: #04182433; }
& .panel.active { box-shadow: inset 0 0 0 3px var(--table-mark); }
&.distant .panel.active { box-shadow: inset 0 0 0 4px var(--table-mark), 0 0 16px var(--table-accent); }
& :is(.plate, .prompt, .recap, .heading) { display: grid; grid-template-columns: 100%; align-content: center; line-height: 1.12; }
& .cut .who { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
& .cut .who b { display: inline-block; max-width: 100%; overflow-x: clip; text-overflow: ellipsis; }
& .line { display: flex; gap: 8px; align-items: center; }
& .face { position: absolute; display: grid; place-items: center; border-radius: 50%; color: #14243a; font-weight: 900;
  line-height: 1; box-shadow: 0 0 0 max(1.5px, 0.07em) var(--team, #fff8ea), 0 0.12em 0.3em #0008; }
& .face.active { box-shadow: 0 0 0 max(2px, 0.12em) var(--table-mark), 0 0 0.5em 0.15em var(--table-accent); }
& .face img { position: absolute; inset: 0; width: 100%; height: 100%; border-radius: 50%; }
& .swapped img { animation: skip-table-bounce 0.35s; }
& .remark { position: absolute; width: max-content; padding: 5px 10px; border-radius: 13px; background: var(--table-bubble); color: var(--table-on-bubble);
  box-shadow: 0 2px 8px #0007; font-size: calc(14px * var(--text)); font-weight: 900; line-height: 1.15;
  pointer-events: none; animation: skip-table-speak 0.22s; }
& .remark::before { content: ""; position: absolute; left: var(--tail-x); top: var(--tail-y); z-index: -1; width: 12px; height: 12px;
  margin: -6px; border-radius: 2px; background: inherit; rotate: 45deg; }
& .remark.named::before { content: none; }
& .who { flex: 1; }
& .who small { unicode-bidi: isolate; }
&:lang(ar) .plate:not(.tight, .one-line) .who { line-height: 1.3; }
&:lang(ar) .prompt.said { line-height: 1.3; }
&.distant .who { white-space: nowrap; }
& .plate.centred { align-content: start; text-align: center; }
& .centred .line { display: grid; grid-template-columns: 100%; gap: 0; }
& :is(.who small, .figure, .heading) small, & .caption, & .note { color: var(--table-soft); }
& .caption { font-size: calc(13px * min(1.4, var(--text))); line-height: 18px; }
& .who small { display: block; font-size: min(13px * var(--text), 1em); }
& :is(.one-line, .tight) .who { direction: var(--table-direction); }
& :is(.one-line, .tight) .who small { display: inline-block; margin-inline-start: 2px; }
& .figure { white-space: nowrap; }
& .figure b { display: inline-block; color: var(--table-figure); font-size: max(32px, 1.3em); line-height: 1; }
& .figure small { font-size: min(15px * var(--text), 1.1em); }
& .grown .figure b { animation: skip-table-pop 0.4s; }
& :is(.one-line, .narrow, .tight) .line { gap: 5px; }
& :is(.one-line, .narrow) .figure b { font-size: max(22px, 1.15em); }
& .tight .figure b { font-size: 17px; }
& .narrow.one-line .figure small { display: none; }
& .narrow .figure { display: grid; justify-items: center; line-height: 1; }
& .narrow .figure small { font-size: max(12px, 0.7em); }
& [data-presence] .who b::before { content: ""; display: inline-block; box-sizing: border-box; width: 0.6em;
  height: 0.6em; margin-inline-end: 4px; border-radius: 50%; background: var(--table-green); }
& [data-presence="absent"] .who * { color: var(--table-absent); }
& [data-presence="absent"] .who b::before { border: 2px solid; background: none; }
& .caption { text-align: center; }
& .recap { color: var(--table-soft); text-align: center; }
& .recap.tight span { overflow-x: clip; white-space: nowrap; text-overflow: ellipsis; }

& [data-team="0"] { --team: var(--table-green); }
& [data-team="1"] { --team: var(--table-pink); }
& [data-team="2"] { --team: var(--table-violet); }
& .panel[data-team]:not(.bare) { background: linear-gradient(var(--team), var(--team)) 50% 0 / 40% 3px no-repeat var(--table-panel); }
&:not(.panelled, .light-felt) .panel[data-team="0"]:not(.bare) { background-color: #0a4a3a80; }
& .race { display: flex; gap: 0 12px; font-size: 13px; line-height: 1; white-space: nowrap; }
& .race.stacked { flex-direction: column; font-size: 15px; }
& .lane { display: flex; flex: 1; gap: 5px; align-items: center; justify-content: end; min-width: 0; }
& .stacked .lane > span:first-child { flex: 1; }
& .lane b { min-width: 1.2em; color: var(--team); font-size: 1.15em; }
& .bare .track { flex: 1; }
& .track { flex: none; width: calc(100% - 6em); min-width: 12px; height: 8px; border-radius: 4px; background: var(--table-well); forced-color-adjust: none; }
&.distant .race { font-size: calc(15px * var(--text)); }
& .track i { display: block; height: 100%; border-radius: 4px; background: var(--team); }

& .heading :is(b, small) { display: block; }
& .heading small { font-size: min(14px * var(--text), 1em); }
& .heading.low { text-align: right; }
& .prompt { font-weight: 900; text-align: center; text-wrap: balance; }
& .prompt > span { position: relative; max-width: 100%; }
& .prompt.quiet { font-weight: 700; }
& .prompt:is(.advice, .refused) > span { justify-self: center; padding: 0.25em 0.55em; border-radius: 12px;
  background: var(--table-bubble); box-shadow: 0 3px 12px #0006; color: var(--table-on-bubble); }
& .prompt.said > span { justify-self: start; padding: 0.4em 0.7em; border-radius: 18px; }
& .prompt.said:is(.advice, .refused)::before { content: ""; position: absolute; left: -5px; top: calc(50% - 7px); width: 14px; height: 14px;
  border-radius: 3px; background: var(--table-bubble); rotate: 45deg; }
& .speaker { position: absolute; border-radius: 50%; box-shadow: 0 0 0 3px #fff8ea, 0 3px 12px #0008; }
& .finger { position: absolute; width: 60px; height: 60px; overflow: visible; pointer-events: none; fill: #fff; stroke: #14243a;
  stroke-width: 2.5; stroke-linejoin: round; transition: translate 0.35s; forced-color-adjust: none; }
& .finger :first-child { fill: #fff5; stroke: #fff; animation: skip-table-ripple 1.2s infinite; }
& .finger :last-child { rotate: 12deg; animation: skip-table-tap 1.2s infinite; }
& .prompt.refused > span { color: var(--table-refused); animation: skip-table-shake 0.3s; }
& .arrows { position: absolute; width: 100%; height: 100%; fill: none; stroke-linecap: round;
  stroke-linejoin: round; color: var(--table-accent); forced-color-adjust: none; --line: 5px; --edge: var(--table-on-accent); }
& .arrows g { stroke: var(--edge); }
& .arrows .later { --line: 3px; }
& .arrows .played { color: #ff8672; --edge: #14243a; --line: 3px; }
& .arrows .head { --line: 1px; fill: currentcolor; }
& .arrows .edge { stroke-width: calc(var(--line) + 3.5px); }
& .arrows .fill { stroke: currentcolor; stroke-width: var(--line); }
& .arrows .played path:not(.head) { stroke-dasharray: 4 9; }
& .arrows g rect { fill: currentcolor; stroke-width: 1.75; }
& .arrows .choice { color: #fff8ea; --edge: #14243a; }
& .arrows text { fill: var(--edge); stroke: none; font-weight: 900; text-anchor: middle; }

& .actions { display: flex; gap: 8px; align-content: end; }
& .actions > .slot { display: contents; }
& .actions.stacked { flex-wrap: wrap; gap: 4px 2px; }
& :is(.end, .gold, .close, .magnify, .pan) { min-height: 46px; padding: 0 4px; border: 0; border-radius: 14px; background: var(--table-button);
  color: inherit; font: inherit; font-weight: 900; line-height: 1.1; cursor: pointer; touch-action: manipulation; }
& .end { flex: 1.7 1 auto; min-width: 0; pointer-events: auto; }
& .end.careful { flex-grow: 1; }
& .stacked .end { flex-basis: 100%; }
& .crowded .end { font-size: 0.94em; }
& .stacked.crowded .slot > * { min-width: 40%; }
& .stacked.crowded .end { flex-basis: 40%; padding: 0 2px; font-size: 0.82em; }
& .stacked.crowded .careful { flex-basis: auto; min-width: 40%; }
& :is(.magnify, .pan, .close) { display: grid; place-items: center; pointer-events: auto; }
& :is(.magnify, .pan, .close) svg { width: 24px; fill: none; stroke: currentcolor; stroke-linecap: round; stroke-linejoin: round; stroke-width: 2.8; }
& .magnify { flex: none; width: 46px; }
& .magnify[aria-pressed="true"] path + path { display: none; }
& .pan { position: absolute; min-height: 0; padding: 0; border: solid transparent; border-width: 0; background: #14243a padding-box; color: #fff8ea; }
& .pan[data-spot="up"] { border-bottom-width: 17px; }
& .pan[data-spot="down"] { border-top-width: 17px; }
& .pan[data-spot="left"] { border-right-width: 17px; }
& .pan[data-spot="right"] { border-left-width: 17px; }
& .pan:disabled { visibility: hidden; }
& .gold, & .end:not(.dull), & .magnify[aria-pressed="true"] { background: var(--table-accent); box-shadow: inset 0 -4px #0003; color: var(--table-on-accent); }
& .end.advised { box-shadow: 0 0 0 3px var(--table-bubble), 0 0 16px 4px var(--table-accent); }
& button.end:disabled { background: var(--table-idle); box-shadow: none; color: var(--table-disabled); pointer-events: none; }
& :is(.end, .gold, .close):active { translate: 0 1px; }

&.large :is(.who small, .figure small, .heading small, .caption, .recap, .note, h3) { color: #fff; }

@keyframes skip-table-tap { 0%, 70%, 100% { translate: 5px 10px; } 30%, 40% { translate: 0 0; } }
@keyframes skip-table-ripple { 0%, 30% { opacity: 0; scale: 0.4; } 35% { opacity: 1; } to { opacity: 0; scale: 1.7; } }
@keyframes skip-table-pop { from { scale: 1.8; } }
@keyframes skip-table-bounce { 35% { scale: 1.14 1.08; translate: 0 -6%; } 70% { scale: 0.97; } }
@keyframes skip-table-speak { from { opacity: 0; scale: 0.85; } }
@keyframes skip-table-shake { 25% { translate: -5px; } 75% { translate: 5px; } }
@media (prefers-reduced-motion: reduce) { & .prompt.refused > span, & .grown .figure b, & .swapped img, & .remark, & .finger, & .finger :nth-child(n) { animation: none; transition: none; } }
@media (forced-colors: active) {
  & :is(.end, .gold, .close, .magnify, .pan, .sheet, .panel) { border: 1px solid; }
  & .panel.active, & .end.advised, & .careful:not(.dull) { border: 4px solid Highlight; }
}`;

// A wild's number is chosen with an eye on the building piles, so the picker stays above them: in one row, if it fits.
const PANELS = `
& .shade { z-index: 2; display: flex; align-items: center; justify-content: center; padding: 10px; background: #04121cb3; }
& .sheet { position: relative; display: flex; flex-direction: column; width: 100%; max-width: 31.25em; text-align: start; max-height: 100%;
  font-size: calc(16px * var(--font-scale)); padding: 10px 0; border-radius: 22px; outline: 1px solid var(--table-line); background: var(--table-sheet); box-shadow: 0 16px 50px #0009; }
& .sheet h2 { display: grid; flex: none; align-content: center; min-height: 50px; padding-inline: 18px 66px; font-size: 1.44em;
  line-height: 1.15; }
& .note { font-size: 0.82em; }
& .sheet h3 { margin-top: 8px; color: var(--table-soft); font-size: 0.88em; }
& .sheet-body { padding: 5px 18px; overflow-y: auto; overscroll-behavior: contain; }
& .cards { display: flex; width: fit-content; flex-wrap: wrap; }
& .close { position: absolute; top: 10px; inset-inline-end: 12px; width: 46px; }
& .number-picker { align-items: start; padding: 4px; background: #04121c55; }
& .number-picker .sheet { padding: 4px 0 10px; }
& .number-picker h2 { padding-inline-start: 12px; font-size: 1.13em; text-wrap: balance; }
& .number-picker .close { top: 5px; inset-inline-end: 8px; }
& .numbers { display: grid; grid-template-columns: repeat(6, 1fr); gap: 5px; padding: 2px 8px 0; }
& .numbers .gold { height: max(50px, 1.4em); padding: 0; font-size: min(1.56em, 40px); }
&.flat .number-picker { padding: 0; }
&.flat .number-picker .sheet { max-width: 780px; padding: 0 0 3px; border-radius: 0 0 16px 16px; }
&.flat .number-picker h2 { min-height: 16px; font-size: 0.82em; }
&.flat .numbers { grid-template-columns: repeat(12, 1fr); gap: 2px; padding: 0 4px; }
&.flat .numbers .gold { height: 44px; min-height: 0; font-size: 25px; }
&.flat .number-picker .close { top: calc(100% + 4px); inset-inline-end: 4px; background: var(--table-sheet); }`;

/** All else takes its colours from the surface that it lies on. These outrank the rule that reverts every style. */
const surfaces = () => `
& { ${paletteOf('felt')} color: var(--table-ink); }
& [data-on-panel] { ${paletteOf('panel')} color: var(--table-ink); }
& .sheet { ${paletteOf('sheet')} color: var(--table-ink); }`;

/** Styles the document or shadow tree that the root is in, until the signal aborts. It needs no inline style in a CSP. */
export function adoptStyle(root: HTMLElement, signal: AbortSignal) {
  const text = (surfaces() + TABLE + PANELS).replaceAll('&', ROOT);
  // Safari before 16.4 has only the tag, which goes wherever the root does.
  if (!document.adoptedStyleSheets) {
    root.append(Object.assign(document.createElement('style'), { textContent: text }));
    return () => {};
  }
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  let styled: Document | ShadowRoot | undefined;
  const leave = () => {
    if (styled) styled.adoptedStyleSheets = styled.adoptedStyleSheets.filter((other) => other !== sheet);
  };
  signal.addEventListener('abort', leave);

  /** Call again when the root may have been put into another tree. */
  return () => {
    const top = root.getRootNode();
    const tree = top instanceof ShadowRoot ? top : document;
    if (tree === styled) return;
    leave();
    styled = tree;
    tree.adoptedStyleSheets = [...tree.adoptedStyleSheets, sheet];
  };
}
