// Rewrites Java, C++ or Kotlin so that it reports to `Bfs_`, the recorder in `runtime/`.
// Nothing here can compile it, so whatever might not take a call is left as it is.
import type { Node } from 'web-tree-sitter';
import type { CompiledLanguage } from '../../i18n/lang.ts';
import { PUT, RETURN, TAKE } from '../events.ts';
import type { Edits } from './edits.ts';
import { isStep, PUTS, Survey, TAKES } from './survey.ts';
import {
  ancestors,
  bodyOfLoop,
  type Call,
  callOf,
  descendants,
  eachOf,
  field,
  isAssignment,
  isBlock,
  isDeclared,
  isFunction,
  isIf,
  isIndex,
  isLambda,
  isLoop,
  isName,
  isReturn,
  lineOf,
  nameOf,
  partOf,
  partsOf,
  plainNames,
  type Routine,
  routineOf,
} from './syntax.ts';

/** These methods of a C++ container are the ones that `Watched` has. */
const WATCHED = /^((push|emplace)(_back|_front)?|front|back|top)$/;

/** Where a node stands. */
interface Place {
  /** The line of the outermost loop round it, or 0. */
  readonly loop: number;
  /** The function whose returns are noted. */
  readonly returnsFrom: Routine | undefined;
}

/** Returns the line and the outermost loop of each site. The first stands for none. */
export function instrument(root: Node, language: CompiledLanguage, edits: Edits): number[] {
  const rewriter = new Rewriter(language, edits, new Survey(root));
  const isOutermost = (node: Node) => isFunction(node) && !ancestors(node).some(isFunction);
  for (const node of descendants(root).filter(isOutermost)) rewriter.routine(node, 0);
  return rewriter.sites;
}

class Rewriter {
  readonly sites = [0, 0];

  constructor(
    private readonly language: CompiledLanguage,
    private readonly edits: Edits,
    private readonly survey: Survey,
  ) {}

  routine(node: Node, loop: number): void {
    const routine = routineOf(node);
    const { name, body } = routine;
    const [inside, head] = [
      descendants(node),
      node.text.slice(0, (body?.startIndex ?? 0) - node.startIndex),
    ];
    // A loop that is written as a macro looks like an error, or like a function in a function.
    const hasMacros =
      node.hasError || (this.language === 'cpp' && inside.filter(isFunction).length > 1);
    const isSpecial =
      !name || name === 'main' || /\b(consteval|constexpr|tailrec|inline fun)\b/.test(head);
    if (!body || !isBlock(body) || hasMacros || isSpecial) return;
    if (this.language === 'cpp') this.#open(body, 'bfs_puzzle::Frame bfs_frame; ');
    else this.edits.wrap(body, '{ Bfs_.enter(); try ', ' finally { Bfs_.leave(); } }');
    const place = {
      loop,
      returnsFrom: /solution/i.test(name) || inside.some(isLoop) ? routine : undefined,
    };
    const calls = inside.flatMap((it) => callOf(it) ?? []).filter((it) => it.name === name);
    // What is handed on unchanged, as the board is, is no part of the state.
    const changing = routine.parameters.flatMap((parameter, at) => {
      const own = descendants(parameter).find(isDeclared);
      return own && calls.some(({ values }) => values[at] && values[at].text !== own.text)
        ? own
        : [];
    });
    if (changing.length > 0)
      this.#open(body, `Bfs_.called(${this.#site(node, place)}${this.#listed(changing)}); `);
    this.#visit(body, place);
  }

  #visit(node: Node, outer: Place): void {
    if (isFunction(node)) this.routine(node, outer.loop);
    if (
      isFunction(node) ||
      /^(class_body|field_declaration_list|sizeof_expression|decltype)$/.test(node.type)
    )
      return;
    const call = callOf(node);
    const repeats = isLoop(node) || /^(repeat|forEach)\b/.test(call ? call.name || node.text : '');
    const place = {
      loop: outer.loop || (repeats ? lineOf(node) : 0),
      returnsFrom: isLambda(node) && this.language !== 'kotlin' ? undefined : outer.returnsFrom,
    };
    if (isLoop(node)) this.#loop(node, place);
    else if (isIf(node)) this.#if(node, place);
    else if (isReturn(node)) this.#return(node, place);
    else if (isAssignment(node)) this.#assignment(node, place);
    else if (isIndex(node)) this.#read(node, place);
    else if (call?.receiver) this.#call(node, call, call.receiver, place);
    for (const part of partsOf(node)) {
      if (isBlock(node) && !/^(case_statement|lambda_parameters|preproc.*)$/.test(part.type)) {
        this.edits.insert(part.startIndex, this.#ran(part, place));
      }
      this.#visit(part, place);
    }
  }

  #loop(node: Node, place: Place): void {
    const [body, each] = [bodyOfLoop(node), eachOf(node)];
    if (!body) return;
    const takes =
      each?.names.length && this.survey.filled.has(nameOf(each.container))
        ? `Bfs_.each(${this.#site(node, place)}, ${this.#container(each.container)}${this.#listed(each.names)}); `
        : '';
    // Even an empty body counts, so that an endless loop can be ended.
    const counts = isBlock(body) && partsOf(body).length > 0 ? '' : this.#ran(body, place);
    if (isBlock(body)) this.#open(body, takes + counts);
    else this.edits.wrap(body, `{ ${takes}${counts}`, ' }');
  }

  #if(node: Node, place: Place): void {
    const clause = field(node, 'condition');
    const test = this.language === 'kotlin' ? clause : partsOf(clause).at(-1);
    // Wrapped, these would lose what the compiler concludes from them.
    const concludes =
      /(?<![=!<>])=(?!=)|\b(instanceof|is|as|null|constexpr)\b|isNull|^true$|^false$/;
    if (test && !concludes.test(test.text) && !/^if\s*constexpr/.test(node.text)) {
      const isCaptured = this.language !== 'cpp' || !ancestors(node).some(isLambda);
      const names = plainNames(test).filter(
        (it) => isCaptured && this.survey.variables.has(it.text),
      );
      const values = this.#listed(
        names.filter((it, at) => names.findIndex(({ text }) => text === it.text) === at),
      );
      const closing = {
        cpp: `)${values})`,
        java: `), Bfs_.isDetailed ? new Object[] {${values.slice(2)}} : null)`,
        kotlin: `), if (Bfs_.isDetailed) arrayOf<Any?>(${values.slice(2)}) else null)`,
      }[this.language];
      this.edits.wrap(
        test,
        `Bfs_.test(${this.#site(node, place)}, ${this.language === 'cpp' ? '!!' : ''}(`,
        closing,
      );
    }
    const other = field(node, 'alternative');
    for (const branch of [
      field(node, 'consequence'),
      other?.type === 'else_clause' ? partsOf(other)[0] : other,
    ]) {
      if (branch && !isBlock(branch))
        this.edits.wrap(branch, `{ ${this.#ran(branch, place)}`, ' }');
    }
  }

  #return(node: Node, place: Place): void {
    if (!place.returnsFrom || node.text.startsWith('return@')) return;
    const [[value], site] = [partsOf(node), this.#site(node, place)];
    const opening = `Bfs_.pass(${RETURN}, ${site}, ${this.#container(undefined)}, `;
    if (this.language === 'kotlin') {
      if (!value) this.edits.wrap(node, '', ` ${opening}Unit)`);
      else if (lineOf(value) === lineOf(node)) this.edits.wrap(value, opening, ')');
    } else if (
      value &&
      field(place.returnsFrom.node, 'type')?.text === 'int' &&
      !/initializer_list|comma/.test(value.type)
    ) {
      this.edits.wrap(value, opening, ')');
    } else {
      this.edits.wrap(node, `{ Bfs_.returns(${site}); `, ' }');
    }
  }

  #assignment(node: Node, place: Place): void {
    const [left, right, array] = [
      field(node, 'left'),
      field(node, 'right'),
      this.survey.storeOf(node),
    ];
    const isAdded = field(node, 'operator')?.text === '+=' && this.survey.filled.has(nameOf(left));
    // In Kotlin an assignment has no value.
    if (this.language === 'kotlin' && right && (array || isAdded))
      this.#pass(PUT, right, array ?? left, place);
    else if (array) this.#pass(PUT, node, array, place);
  }

  #read(node: Node, place: Place): void {
    const [[array], { parent }] = [partsOf(node), node];
    const isTarget =
      parent && (isStep(parent) || (isAssignment(parent) && field(parent, 'left')?.equals(node)));
    if (!isTarget && this.survey.filled.has(nameOf(array))) this.#pass(TAKE, node, array, place);
  }

  #call(node: Node, { name, values }: Call, receiver: Node, place: Place): void {
    if (this.language === 'cpp') {
      const isOnValue =
        (isName(receiver) || isIndex(receiver)) && field(receiver.parent, 'operator')?.text === '.';
      const isMadeEmpty = name.startsWith('emplace') && values.length === 0;
      if (WATCHED.test(name) && isOnValue && !isMadeEmpty)
        this.edits.wrap(receiver, `Bfs_.watch(${this.#site(node, place)}, `, ')');
      return;
    }
    const [value] = values;
    if (
      PUTS.test(name) &&
      value &&
      values.length === 1 &&
      !value.children.some((it) => it.type === '=')
    ) {
      this.#pass(PUT, value, receiver, place);
    }
    // A method whose result is not used may have none.
    const isUsed = !/expression_statement|lambda_expression|for_statement/.test(
      node.parent?.type ?? '',
    );
    const hasResult =
      isUsed || (/^(poll|pop|removeFirst)/.test(name) && !this.survey.functions.has(name));
    const takes = TAKES.test(name) || (name === 'get' && this.survey.filled.has(nameOf(receiver)));
    if (
      takes &&
      hasResult &&
      !partOf(node, 'annotated_lambda') &&
      !partOf(node.parent ?? undefined, 'annotated_lambda')
    ) {
      this.#pass(TAKE, node, receiver, place);
    }
  }

  #pass(kind: number, value: Node, container: Node | undefined, place: Place): void {
    this.edits.wrap(
      value,
      `Bfs_.pass(${kind}, ${this.#site(value, place)}, ${this.#container(container)}, `,
      ')',
    );
  }

  /** A container is named a second time only where that can have no effect. */
  #container(node: Node | undefined): string {
    const text =
      node && /^(this\.)?[\p{L}\p{N}_]+$/u.test(node.text) ? this.edits.textOf(node) : '';
    if (this.language === 'cpp') return text ? `&${text}` : 'nullptr';
    return this.survey.variables.has(nameOf(node)) && text ? text : 'null';
  }

  #listed(names: Node[]): string {
    return names.map((it) => `, ${this.edits.textOf(it)}`).join('');
  }

  #open(block: Node, statements: string): void {
    this.edits.insert(block.startIndex + 1, statements);
  }

  #ran(node: Node, place: Place): string {
    return `Bfs_.ran(${this.#site(node, place)}); `;
  }

  #site(node: Node, { loop }: Place): number {
    return this.sites.push(lineOf(node), loop) / 2 - 1;
  }
}
