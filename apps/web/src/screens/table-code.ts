// The part of the table that the home screen can do without.
export { mountTable, preloadTable } from '@skiptable/table';
