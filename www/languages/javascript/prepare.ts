// Turns JavaScript as people keep it into the body of a function, with every line where it was.
import {
  type AnyNode,
  type AssignmentExpression,
  type ImportDeclaration,
  type Options,
  Parser,
  type Program,
} from 'acorn';
import { SourceError } from '../../check/supervisor.ts';
import type { NewerFeature } from '../../generated/types.ts';
import { type Calling, isForLeetCode } from '../shared/calling.ts';
import { entryAmong } from './entry.ts';
import { JUDGE_NODE } from './harness/engine-gaps.ts';
import type { PreparedScript } from './harness/harness.ts';
import { rewriteJavaScript } from './rewrite.ts';
import { descendants, lineOf, namedFunctions, nameOf } from './syntax-tree.ts';

type TopLevel = Program['body'][number];
type Edit = { start: number; end: number; text: string };

const OPTIONS: Options = { ecmaVersion: 'latest', locations: true };

/** Code that mentions these reads input or sets up a test, and may well fail here. */
const HOST_NAMES = ['require', 'process', 'document', 'window'];

/** Methods that new browsers have, and the judge's Node does not. */
const NEWER_METHODS = ['getOrInsert', 'getOrInsertComputed', 'sumPrecise'];

/** How LeetCode's template says that the first argument is to be changed. */
const IN_PLACE = /@return\s*\{void\}[^\n]*in-place/;

/** Files often hold several attempts, each declaring the same names. */
class LenientParser extends Parser {
  raiseRecoverable(): void {}
}

/**
 * Leaves out the statements that call `solution`, since a test call would spoil the state that
 * the judge starts afresh, and every definition of it but the last. From the first sign of test
 * code on, a statement that fails is passed to the harness's `$guard` instead of ending the load.
 */
export function prepareJavaScript(source: string, calling: Calling): PreparedScript {
  const { body } = parse(LenientParser, source, { ...OPTIONS, allowImportExportEverywhere: true });
  const statements = body.map(withoutExport);
  const declared = statements.flatMap(declaredNames);
  const attempts = statements.map(definedName).filter((name) => /^solution/i.test(name ?? ''));
  const attempt =
    ([...declared, ...attempts].includes('solution') ? undefined : attempts.at(-1)) ?? 'solution';
  const defined = statements.map((node) => [definedName(node) ?? '', node] as const);
  const { entry, method } =
    'arity' in calling || calling.function !== 'solution'
      ? entryAmong(new Map(defined.filter(([name]) => name)), calling)
      : { entry: attempt, method: undefined };
  const lastSolution = statements.findLast((node) => definedName(node) === entry);
  const callers = new Set([entry, ...attempts]);
  const results = new Set<string>();
  const edits: Edit[] = [];
  const skippedLines: number[] = [];
  const blank = (start: number, end: number, text = '') =>
    edits.push({ start, end, text: `;${text}${source.slice(start, end).replace(/[^\n]/g, '')}` });
  let isGuarded = false;

  if (source.startsWith('#!')) edits.push({ start: 0, end: 2, text: '//' });
  for (const [index, outer] of body.entries()) {
    const node = statements[index] as AnyNode;
    if (node.type === 'ImportDeclaration') {
      blank(node.start, node.end, asDeclarations(node));
      isGuarded = true;
      continue;
    }
    const name = definedName(node);
    const mentioned = namesIn(node);
    const callsSolution = mentioned.some((used) => callers.has(used));
    const usesResult = mentioned.some(
      (used) => results.has(used) && !declaredNames(node).includes(used),
    );
    const isTest =
      (callsSolution || usesResult) && name === undefined && !declaredNames(node).includes(entry);
    const isSuperseded = name === entry && node !== lastSolution;
    if (name && callsSolution) callers.add(name);
    for (const own of declaredNames(node)) results[isTest ? 'add' : 'delete'](own);
    if (isTest || isSuperseded || node.type.startsWith('Export')) {
      blank(outer.start, outer.end);
      skippedLines.push(lineOf(outer));
      isGuarded = true;
      continue;
    }
    if (node !== outer) blank(outer.start, node.start);
    const isRepeated = (own: string) => declared.indexOf(own) !== declared.lastIndexOf(own);
    if (declaredNames(node).some(isRepeated)) edits.push(...asVar(node));
    if (name !== undefined) continue;
    isGuarded ||= mentioned.some((used) => HOST_NAMES.includes(used));
    if (isGuarded) edits.push(...guarded(node));
  }
  const code = applied(source, edits);
  // Now the errors that were let through count, and this parser can say on which line they are.
  const program = parse(Parser, code, OPTIONS);
  const newer = newerFeatures(descendants(program));
  const rewritten = rewriteJavaScript(code, program, false);
  const detailed = rewriteJavaScript(code, parse(Parser, code, OPTIONS), true).code;
  const called = {
    entry,
    method,
    judged: 'arity' in calling ? undefined : calling.function,
    isLeetCode: isForLeetCode(calling, entry),
    isInPlace: IN_PLACE.test(source),
  };
  return { code, called, skippedLines, newer, rewritten, detailed };
}

function newerFeatures(nodes: AnyNode[]): NewerFeature[] {
  const keys = nodes.map((node) => (node.type === 'Property' ? nameOf(node.key) : ''));
  const own = new Set([...namedFunctions(nodes).values(), ...keys]);
  return nodes.flatMap((node) => {
    const feature = node.type === 'MemberExpression' ? nameOf(node) : '';
    if (!NEWER_METHODS.includes(feature) || own.has(feature)) return [];
    return [{ feature, line: lineOf(node), since: 'ECMAScript 2026', judge: JUDGE_NODE }];
  });
}

/** An import's names, declared with what the harness's `$import` finds. */
function asDeclarations(node: ImportDeclaration): string {
  const module = `$import(${lineOf(node)},${node.source.raw})`;
  const declarations = node.specifiers.map((it) => {
    const imported = it.type === 'ImportSpecifier' ? nameOf(it.imported) : 'default';
    return `var ${it.local.name}=${module}${/^(default)?$/.test(imported) ? '' : `.${imported}`};`;
  });
  return declarations.join('');
}

function parse(parser: typeof Parser, source: string, options: Options): Program {
  try {
    return parser.parse(source, options);
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    const detail = message.replace(/ \(\d+:\d+\)$/, '');
    throw new SourceError({ code: 'syntax', detail, line: loc?.line });
  }
}

function withoutExport(node: TopLevel): AnyNode {
  const inner = 'declaration' in node ? node.declaration : undefined;
  return inner && declaredNames(inner as AnyNode).length > 0 ? (inner as AnyNode) : node;
}

function declaredNames(node: AnyNode): string[] {
  if (node.type === 'VariableDeclaration')
    return node.declarations.flatMap(({ id }) => namesIn(id));
  return /^(Function|Class)Declaration$/.test(node.type) && 'id' in node ? namesIn(node.id) : [];
}

/** The name of the function or class that a statement only defines; '' if it is a property. */
function definedName(node: AnyNode): string | undefined {
  const isCode = (value: AnyNode | null | undefined) => /Function|Class/.test(value?.type ?? '');
  if (isCode(node)) return declaredNames(node)[0];
  if (node.type === 'VariableDeclaration' && node.declarations.length === 1) {
    return isCode(node.declarations[0]?.init) ? declaredNames(node)[0] : undefined;
  }
  if (node.type === 'ExpressionStatement' && node.expression.type === 'AssignmentExpression') {
    const { left, right } = node.expression;
    if (left.type === 'Identifier' && left.name === 'solution') return left.name;
    if (isCode(right)) return left.type === 'Identifier' ? left.name : '';
  }
  return undefined;
}

/** The variables that are mentioned anywhere in a node, except as what is assigned to. */
function namesIn(node: unknown): string[] {
  if (typeof node !== 'object' || node === null) return [];
  const { type, name, computed } = node as { type?: string; name: string; computed?: boolean };
  if (type === 'Identifier') return [name];
  const isLabel = (field: string) => !computed && (field === 'property' || field === 'key');
  if (type === 'AssignmentExpression') return namesIn((node as AssignmentExpression).right);
  return Object.entries(node).flatMap(([field, child]) => (isLabel(field) ? [] : namesIn(child)));
}

function asVar(node: AnyNode): Edit[] {
  if (node.type === 'VariableDeclaration') {
    return [{ start: node.start, end: node.start + node.kind.length, text: 'var' }];
  }
  return node.type === 'ClassDeclaration' ? around(node, `var ${node.id?.name}=`, ';') : [];
}

function guarded(node: AnyNode): Edit[] {
  if ('directive' in node) return [];
  if (node.type !== 'VariableDeclaration') {
    return around(node, `try{`, `}catch($error){$guard(${lineOf(node)},()=>{throw $error})}`);
  }
  return node.declarations.flatMap(({ init }) =>
    init ? around(init, `$guard(${lineOf(init)},()=>(`, '))') : [],
  );
}

function around({ start, end }: AnyNode, before: string, after: string): Edit[] {
  return [
    { start, end: start, text: before },
    { start: end, end, text: after },
  ];
}

/** `edits` are in the order of the source. */
function applied(source: string, edits: Edit[]): string {
  let result = '';
  let done = 0;
  for (const { start, end, text } of edits) {
    result += source.slice(done, start) + text;
    done = end;
  }
  return result + source.slice(done);
}
