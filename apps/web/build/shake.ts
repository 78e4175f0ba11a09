// A bundler cannot shake CommonJS modules whose classes are object literals, as Phaser's are. This can, by name alone:
// a member stays if any code that stays mentions that name, on whatever object.
import { parseSync } from 'vite';

interface Node {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly [field: string]: unknown;
}

interface Module {
  readonly id: string;
  readonly code: string;
  /** The parts that nothing has asked for so far. */
  readonly unasked: Set<Node>;
}

export interface Sources {
  read(id: string): string;
  /** The module that a `require` names; `null` for one that is left as it is. */
  resolve(request: string, importer: string): string | null;
}

const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null && 'type' in value;
const nodesIn = (value: unknown) => [value].flat().filter(isNode);
const nameOf = (value: unknown) => (isNode(value) ? String(value.name ?? value.value) : '');

const requestOf = (node: unknown) =>
  isNode(node) && node.type === 'CallExpression' && nameOf(node.callee) === 'require'
    ? nameOf(nodesIn(node.arguments)[0])
    : null;

/** Whether a property is a method, an accessor or an entry of an index. Plain data always stays. */
function isMember({ type, value }: Node): boolean {
  if (type !== 'Property' || !isNode(value)) return false;
  const accessors = nodesIn(value.properties).filter(({ key }) => /^[gs]et$/.test(nameOf(key)));
  return value.type === 'FunctionExpression' || accessors.length > 0 || requestOf(value) !== null;
}

const isNeverTaken = ({ type, test }: Node) => type === 'IfStatement' && isNode(test) && test.value === false;

function withoutUnasked({ code, unasked }: Module): string {
  return [...unasked]
    .sort((a, b) => b.start - a.start)
    .reduce((text, { start, end }) => text.slice(0, start) + text.slice(end).replace(/^\s*,/, ''), code);
}

/**
 * The code of every module that the entries need, without the members that are never named, and without the
 * `require`s that only those used. `used` are the names that code outside mentions.
 */
export function shake(entries: readonly string[], used: readonly string[], sources: Sources): Map<string, string> {
  const modules = new Map<string, Module>();
  const mentioned = new Set(used);
  const waiting = new Map<string, (() => void)[]>();

  function mention(name: string) {
    if (mentioned.has(name)) return;
    mentioned.add(name);
    for (const keep of waiting.get(name) ?? []) keep();
  }

  function keepOnceMentioned(name: string, part: Node, content: unknown, module: Module) {
    if (mentioned.has(name)) return visit(content, module, false);
    module.unasked.add(part);
    const keep = () => {
      module.unasked.delete(part);
      visit(content, module, false);
    };
    waiting.set(name, [...(waiting.get(name) ?? []), keep]);
  }

  /** Only what lies outside every function, at the `top`, is ever left out. */
  function visit(value: unknown, module: Module, top: boolean) {
    for (const node of nodesIn(value)) {
      const [first, second] = nodesIn(node.declarations);
      const request = requestOf(node);
      if (request !== null) enter(sources.resolve(request, module.id));
      else if (top && first && !second && requestOf(first.init) !== null)
        keepOnceMentioned(`${module.id} ${nameOf(first.id)}`, node, first.init, module);
      else if (top && isMember(node)) keepOnceMentioned(nameOf(node.key), node, node.value, module);
      else if (isNeverTaken(node)) visit(node.alternate, module, top);
      else if (node.type === 'Identifier') mention(`${module.id} ${node.name}`);
      else if (node.type === 'Literal') mention(nameOf(node));
      else if (node.type === 'Property') visit(node.value, module, top);
      else if (node.type === 'MemberExpression' && !node.computed) {
        mention(nameOf(node.property));
        visit(node.object, module, top);
      } else for (const child of Object.values(node)) visit(child, module, top && !node.type.includes('Function'));
    }
  }

  function enter(id: string | null) {
    if (id === null || modules.has(id)) return;
    const module = { id, code: sources.read(id), unasked: new Set<Node>() };
    modules.set(id, module);
    visit(parseSync(id, module.code).program, module, true);
  }

  entries.forEach(enter);
  return new Map([...modules].map(([id, module]) => [id, withoutUnasked(module)]));
}
