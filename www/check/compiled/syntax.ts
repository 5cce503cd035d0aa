// What is asked of a syntax tree of Java, C++ or Kotlin. Their grammars name the same things apart.
import type { Node } from 'web-tree-sitter';

const is =
  (types: string) =>
  (node: Node | null | undefined): boolean =>
    !!node && node.isNamed && types.split(' ').includes(node.type);

export const isName = is('identifier field_identifier');
export const isBlock = is('block compound_statement lambda_literal');
export const isFunction = is('method_declaration function_definition function_declaration');
export const isLambda = is('lambda_expression lambda_literal anonymous_function');
export const isIf = is('if_statement if_expression');
export const isReturn = is('return_statement return_expression');
const isMember = is('field_access field_expression navigation_expression');
export const isIndex = is('array_access subscript_expression index_expression');
export const isAssignment = is('assignment assignment_expression');
export const isLoop = is(
  'for_statement enhanced_for_statement for_range_loop while_statement do_statement do_while_statement',
);
const isComment = is('comment line_comment block_comment');
const isDeclaring = is(
  'variable_declaration parameter class_parameter reference_declarator structured_binding_declarator',
);
const hasNameField = is('variable_declarator formal_parameter enhanced_for_statement');

export const field = (node: Node | null | undefined, name: string): Node | undefined =>
  node?.childForFieldName(name) ?? undefined;

export const partsOf = (node: Node | undefined): Node[] =>
  node?.namedChildren.filter((it) => !isComment(it)) ?? [];

export const partOf = (node: Node | undefined, type: string): Node | undefined =>
  partsOf(node).find((it) => it.type === type);

export function descendants(node: Node): Node[] {
  return [node, ...partsOf(node).flatMap(descendants)];
}

export function ancestors(node: Node): Node[] {
  return node.parent ? [node.parent, ...ancestors(node.parent)] : [];
}

export const lineOf = (node: Node): number => node.startPosition.row + 1;

/** `queue` for `queue` and `this.queue`, and nothing for any other expression. */
export function nameOf(node: Node | undefined): string {
  if (isMember(node) || node?.type === 'qualified_identifier') return nameOf(partsOf(node).at(-1));
  return node && isName(node) ? node.text : '';
}

export interface Call {
  readonly name: string;
  readonly receiver: Node | undefined;
  readonly values: Node[];
}

export function callOf(node: Node): Call | undefined {
  if (node.type === 'method_invocation') {
    const values = partsOf(field(node, 'arguments'));
    return { name: nameOf(field(node, 'name')), receiver: field(node, 'object'), values };
  }
  if (node.type !== 'call_expression') return undefined;
  const [callee, ...rest] = partsOf(node);
  const list = rest.find((it) => /argument_list|value_arguments/.test(it.type));
  const receiver = isMember(callee) ? partsOf(callee)[0] : undefined;
  return { name: nameOf(callee), receiver, values: partsOf(list) };
}

/** Whether a name is the place where a variable is declared. A C++ array is left out. */
export function isDeclared(name: Node): boolean {
  const { parent } = name;
  if (!parent || !isName(name) || /function|array/.test(parent.type)) return false;
  const declared = parent.childrenForFieldName(hasNameField(parent) ? 'name' : 'declarator');
  return isDeclaring(parent) || declared.some((it) => it.equals(name));
}

export interface Routine {
  readonly node: Node;
  readonly name: string;
  readonly parameters: Node[];
  /** None where it is one expression, or only declared. */
  readonly body: Node | undefined;
}

export function routineOf(node: Node): Routine {
  let head = node;
  while (head.type !== 'function_declarator' && /definition|declarator/.test(head.type)) {
    const inner = field(head, 'declarator') ?? partsOf(head)[0];
    if (!inner) break;
    head = inner;
  }
  const list = field(head, 'parameters') ?? partOf(node, 'function_value_parameters');
  return {
    node,
    name: nameOf(field(head, 'name') ?? field(head, 'declarator')),
    parameters: partsOf(list).filter(
      (it) => /parameter/.test(it.type) && !/modifiers/.test(it.type),
    ),
    body: field(node, 'body') ?? partOf(partOf(node, 'function_body'), 'block'),
  };
}

export function bodyOfLoop(loop: Node): Node | undefined {
  return field(loop, 'body') ?? partOf(loop, 'block');
}

/** What a loop over a container goes through, and the variables that take each entry. */
export function eachOf(loop: Node): { container: Node; names: Node[] } | undefined {
  const [first, second] = partsOf(loop).filter((it) => it.type !== 'label');
  const isKotlin =
    /variable_declaration$/.test(first?.type ?? '') && !/^local/.test(first?.type ?? '');
  const container = isKotlin ? second : (field(loop, 'value') ?? field(loop, 'right'));
  const declared = isKotlin ? first : (field(loop, 'name') ?? field(loop, 'declarator'));
  const names = declared ? descendants(declared).filter(isDeclared) : [];
  return container && { container, names: names.filter((it) => it.text !== '_') };
}

/** The names that an expression uses whole, and not as a container or a function. */
export function plainNames(node: Node): Node[] {
  if (isName(node)) return [node];
  const [parts, call] = [partsOf(node), callOf(node)];
  const within = (it: Node | undefined) => (it && !isName(it) ? plainNames(it) : []);
  if (call) return [...within(call.receiver), ...call.values.flatMap(plainNames)];
  if (isIndex(node)) return [...within(parts[0]), ...parts.slice(1).flatMap(plainNames)];
  if (isMember(node) && /^(length|size|indices|lastIndex)$/.test(nameOf(node)))
    return within(parts[0]);
  if (isMember(node)) return parts.slice(0, 1).flatMap(plainNames);
  return isLambda(node) ? [] : parts.flatMap(plainNames);
}
