// Imported by the diagram itself, the table would be put in the game's first script.
export { mountTable } from '@skiptable/table';
