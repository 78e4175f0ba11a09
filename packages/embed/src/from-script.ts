import { define } from './element.ts';

const script = typeof document === 'undefined' ? null : document.currentScript;
define(script && 'src' in script && script.src ? new URL('.', script.src).href : undefined);
