/**
 * The JavaScript and TypeScript blocks of a Markdown page. Each is a whole module. A first line such as `// nim.ts`
 * names its file, for other blocks to import, and each `// → text` is a line that it prints. One that starts with
 * `// In a page` needs a browser, and is run by the web app's tests.
 */
export function examplesOf(page: string) {
  return Array.from(page.matchAll(/^```(tsx?|js)\r?\n(.*?)^```/gms), ([, language, code = ''], index) => ({
    file: /^\/\/ ([\w-]+\.[jt]s)\s/.exec(code)?.[1] ?? `example-${index + 1}.${language}`,
    code,
    inPage: code.startsWith('// In a page'),
    prints: Array.from(code.matchAll(/\/\/ → (.*)/g), ([, line]) => line),
  }));
}
