export { skippityHandDrawing as hand, skippityScreenDrawing as screen } from '@skiptable/table/skippity/shared-screen';
