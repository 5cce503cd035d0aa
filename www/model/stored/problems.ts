// The problems that the user has brought: see docs/formats.md. Every tab works on the one stored copy.
import type { Choices, Limits } from '../../generated/types.ts';
import { type Changes, Owner } from '../owner.ts';
import type { Solution } from '../page-workspace.ts';
import type { BrowserStorage } from './browser-storage.ts';
import { fieldsOf, parse, readSolution } from './forms.ts';

export interface OwnProblem {
  readonly name: string;
  readonly examples: string;
  readonly choices: Choices;
  readonly own: Solution;
  readonly other: Solution;
  /** The input that the user has painted: each argument as JSON. */
  readonly painted?: string[] | undefined;
}

const VERSION = 1;
const LIST_KEY = 'v2.problems';
const OPEN_KEY = 'v2.open-problem';
const keyOf = (id: string): string => `v2.problem.${id}`;

const NO_CODE = { source: '', language: 'python' };
const BLANK: OwnProblem = { name: '', examples: '', choices: {}, own: NO_CODE, other: NO_CODE };

interface State {
  /** In the order in which they were made. A blank one is stored only once it is changed. */
  all: ReadonlyMap<string, OwnProblem>;
  id: string;
  removed?: [string, OwnProblem] | undefined;
}

export class Problems extends Owner<State> {
  /** Those that storage has refused, or not been given, which exist only here. */
  readonly #unstored = new Set<string>();

  constructor(
    changes: Changes,
    private readonly storage: BrowserStorage,
  ) {
    super(changes, { all: new Map(), id: '' });
    this.set({ id: storage.read('tab', OPEN_KEY) ?? storage.read('lasting', OPEN_KEY) ?? '' });
    this.refresh();
  }

  get open(): OwnProblem {
    return this.state.all.get(this.state.id) ?? BLANK;
  }

  /** Takes up what other tabs have stored. The open problem stays, even if one has deleted it. */
  refresh(): void {
    const { all: before, id: open } = this.state;
    const all = new Map<string, OwnProblem>();
    for (const id of new Set([...this.#listed(), ...before.keys()])) {
      const problem = this.#latest(id) ?? (id === open ? before.get(id) : undefined);
      if (problem) all.set(id, problem);
    }
    this.changes.make(() => {
      this.set({ all });
      if (!all.has(open)) this.#openLast();
    });
  }

  choose(id: string): void {
    for (const where of ['tab', 'lasting'] as const) this.storage.writeIfRoom(where, OPEN_KEY, id);
    this.set({ id });
  }

  add(): void {
    const id = Array.from(crypto.getRandomValues(new Uint32Array(2)), (it) => it.toString(32)).join(
      '',
    );
    this.#unstored.add(id);
    this.changes.make(() => {
      this.set({ all: new Map(this.state.all).set(id, BLANK) });
      this.choose(id);
    });
  }

  change(changed: Partial<OwnProblem>): void {
    const { id } = this.state;
    this.#store(id, { ...(this.#latest(id) ?? this.open), ...changed });
  }

  remove(): void {
    const { id, all } = this.state;
    this.changes.make(() => {
      this.set({ removed: [id, this.open], all: new Map([...all].filter(([it]) => it !== id)) });
      this.#list(this.#listed().filter((it) => it !== id));
      this.storage.remove('lasting', keyOf(id));
      this.#openLast();
    });
  }

  restore(): void {
    const { removed } = this.state;
    if (!removed) return;
    this.changes.make(() => {
      this.#store(...removed);
      this.choose(removed[0]);
      this.set({ removed: undefined });
    });
  }

  #openLast(): void {
    const last = [...this.state.all.keys()].at(-1);
    if (last) this.choose(last);
    else this.add();
  }

  #store(id: string, problem: OwnProblem): void {
    this.changes.make(() => {
      const isWritten = this.storage.write(
        'lasting',
        keyOf(id),
        JSON.stringify({ version: VERSION, ...problem }),
      );
      this.#unstored[isWritten ? 'delete' : 'add'](id);
      const listed = this.#listed();
      if (isWritten && !listed.includes(id)) this.#list([...listed, id]);
      this.set({ all: new Map(this.state.all).set(id, problem) });
    });
  }

  #listed(): string[] {
    return this.storage.read('lasting', LIST_KEY)?.match(/\w+/g) ?? [];
  }

  #list(ids: string[]): void {
    this.storage.write('lasting', LIST_KEY, ids.join(' '));
  }

  #latest(id: string): OwnProblem | undefined {
    if (this.#unstored.has(id)) return this.state.all.get(id);
    const text = this.storage.read('lasting', keyOf(id));
    return text === undefined
      ? text
      : readProblem(text, () => this.storage.setAside(keyOf(id), text));
  }
}

const isText = (value: unknown): value is string => typeof value === 'string';
const isTexts = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);
const isSide = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;

function isLimits(value: unknown): value is Limits {
  const {
    isSquare,
    leastSide,
    mostSide = 0,
    firstCorner = '',
    lastCorner = '',
    wall = '',
    required,
    once,
  } = fieldsOf(value);
  return (
    typeof isSquare === 'boolean' &&
    [leastSide, mostSide].every(isSide) &&
    [[firstCorner, lastCorner, wall], required, once].every(isTexts)
  );
}

/** What can be read of a damaged one is kept. */
function readProblem(text: string, onDamage: () => void): OwnProblem {
  const { version, name, examples, choices, own, other, painted } = fieldsOf(parse(text));
  const { grid, limits, isAnyOrder } = fieldsOf(choices);
  const sound = <T>(value: T | undefined | false, otherwise: T): T => {
    if (value === undefined || value === false) onDamage();
    return value || otherwise;
  };
  if (version !== VERSION || (limits !== undefined && !isLimits(limits))) onDamage();
  return {
    name: sound(isText(name) && name, ''),
    examples: sound(isText(examples) && examples, ''),
    choices: {
      ...(isText(grid) && { grid }),
      ...(isLimits(limits) && { limits }),
      ...(isAnyOrder === true && { isAnyOrder }),
    },
    own: sound(readSolution(own), NO_CODE),
    other: sound(readSolution(other), NO_CODE),
    ...(isTexts(painted) && { painted }),
  };
}
