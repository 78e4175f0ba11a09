import { join } from 'node:path';
import { API, SymbolFlags } from 'typescript/sync';
import type { Package } from './packages.ts';

/** Each export of an installed package, types included, as the compiler sees it. */
export function publicApi(project: string, { name, entries }: Package) {
  const typed = entries.flatMap(({ specifier, types }) =>
    types ? { specifier, file: join(project, 'node_modules', name, types) } : [],
  );
  const api = new API({ cwd: project });
  try {
    const program = api.createProgram(
      typed.map(({ file }) => file),
      { types: [] },
    );
    const { checker } = program.getProject();
    return typed.flatMap(({ specifier, file }) => {
      const source = program.getSourceFile(file);
      const module = source && checker.getSymbolAtLocation(source);
      if (!module) throw new Error(`${specifier} has no types`);
      return checker.getExportsOfModule(module).map((symbol) => {
        const target = symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
        const kind = target.flags & SymbolFlags.Value ? 'value' : 'type';
        return { line: `${specifier} ${kind} ${symbol.name}`, doc: checker.getDocumentationCommentOfSymbol(target) };
      });
    });
  } finally {
    api.close();
  }
}
