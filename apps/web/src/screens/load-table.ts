/** Fetches the table and Phaser, and gives the way to mount it. */
export async function loadTable() {
  const { mountTable, preloadTable } = await import('./table-code.ts');
  await preloadTable();
  return mountTable;
}
