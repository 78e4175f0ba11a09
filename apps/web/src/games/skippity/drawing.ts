export { skippityDrawing as drawing } from '@skiptable/table/skippity';
