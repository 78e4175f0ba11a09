import type { Portal } from './portals.ts';

export type Files = Readonly<Record<string, Uint8Array>>;

/** itch.io's limit on paths, which is the strictest, holds for every zip. */
const PATH_LENGTH = 240;

/** How a zip's files break its portal's limits. */
export function breaches(
  { bytes = Infinity, files: most = Infinity, fileBytes = Infinity }: Portal['limits'],
  files: Files,
): string[] {
  const entries = Object.entries(files);
  const total = entries.reduce((sum, [, data]) => sum + data.length, 0);
  const page = files['index.html'];
  const addresses = [...new TextDecoder().decode(page).matchAll(/(?:src|href)="(?!https:)([^"]*)"/g)].map(
    ([, path = '']) => path,
  );
  return [
    !page && 'there is no index.html at its root',
    total >= bytes && `it has ${total} bytes, and must stay under ${bytes}`,
    entries.length > most && `it has ${entries.length} files, and may have ${most}`,
    ...entries.flatMap(([path, data]) => [
      data.length >= fileBytes && `${path} has ${data.length} bytes, and must stay under ${fileBytes}`,
      path.length > PATH_LENGTH && `${path} is a path of more than ${PATH_LENGTH} characters`,
      !/^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/.test(path) && `${path} is not a plain relative path`,
    ]),
    ...addresses.map((path) => !files[path.replace(/^\.\//, '')] && `index.html names ${path}, which is not in it`),
  ].filter((breach) => breach !== false);
}
