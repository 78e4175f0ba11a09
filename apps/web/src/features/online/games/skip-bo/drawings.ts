export { skipBoHandDrawing as hand, skipBoScreenDrawing as screen } from '@skiptable/table/skip-bo/shared-screen';
