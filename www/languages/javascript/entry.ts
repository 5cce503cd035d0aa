// Which function solves a problem of LeetCode, or one that we do not know.
import type { AnyNode } from 'acorn';
import { SourceError } from '../../check/supervisor.ts';
import type { Calling } from '../shared/calling.ts';
import { descendants, nameOf } from './syntax-tree.ts';

/** The top-level name that a call begins with, and the method of it where that is a class. */
export interface Entry {
  readonly entry: string;
  readonly method?: string;
}

const CLASS = 'Solution';

/** `defined` has each top-level function and class, by its name. */
export function entryAmong(defined: Map<string, AnyNode>, calling: Calling): Entry {
  const [arity, judged] = 'arity' in calling ? [calling.arity, ''] : [1, calling.function];
  if (defined.has(judged)) return { entry: judged };
  const solution = defined.get('solution');
  const owner = solution ? undefined : defined.get(CLASS);
  const candidates = solution
    ? [['solution', solution] as const]
    : uncalled(owner ? methodsOf(owner) : functionsAmong(defined));
  const [name] = candidates.find(([, node]) => takes(node, arity)) ?? [];
  if (!name) throw new SourceError({ code: candidates.length > 0 ? 'unfit' : 'no_entry' });
  return owner ? { entry: CLASS, method: name } : { entry: name };
}

const codeOf = (node: AnyNode): AnyNode | undefined =>
  descendants(node).find((it) => /Function|Class/.test(it.type));

function functionsAmong(defined: Map<string, AnyNode>): [string, AnyNode][] {
  const isFunction = (node: AnyNode): boolean => !!codeOf(node)?.type.includes('Function');
  return [...defined].filter(([name, node]) => isFunction(node) && !/^(main$|test)/.test(name));
}

function methodsOf(owner: AnyNode): [string, AnyNode][] {
  const body = descendants(owner).find((it) => it.type === 'ClassBody');
  return (body?.body ?? []).flatMap((it): [string, AnyNode][] =>
    it.type === 'MethodDefinition' && it.kind === 'method' ? [[nameOf(it.key), it.value]] : [],
  );
}

function uncalled(functions: [string, AnyNode][]): [string, AnyNode][] {
  const called = functions.flatMap(([name, node]) =>
    descendants(node)
      .map(nameOf)
      .filter((it) => it !== name),
  );
  return functions.filter(([name]) => /^[^_]/.test(name) && !called.includes(name));
}

function takes(node: AnyNode, arity: number): boolean {
  const code = codeOf(node);
  const parameters = code && 'params' in code ? code.params : [];
  // Those after the first with a default are for its own recursive calls.
  const optional = parameters.findIndex(({ type }) => /Assignment|Rest/.test(type));
  const needed = optional < 0 ? parameters.length : optional;
  return (
    arity >= needed && (arity <= parameters.length || parameters.at(-1)?.type === 'RestElement')
  );
}
