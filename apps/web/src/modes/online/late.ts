// All of online play that is fetched late, as one script.
export { CodeField } from './home/code-field.tsx';
export { keepLookout } from './home/lookout.ts';
export { TableList } from './home/table-list.tsx';
export { search } from './quick/search.tsx';
export { visit } from './visit.ts';
export { Wishes } from './wishes.tsx';
