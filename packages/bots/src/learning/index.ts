export { type Encoding, encoding } from './encoding.ts';
