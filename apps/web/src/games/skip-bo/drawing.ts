export { skipBoDrawing as drawing } from '@skiptable/table/skip-bo';
