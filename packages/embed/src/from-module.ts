import { define } from './element.ts';

define(import.meta.url.replace(/[?#].*/, '').replace(/[^/]*$/, ''));
