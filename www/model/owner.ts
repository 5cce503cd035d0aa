// How every fact is held: by one owner, which changes it in its commands and tells once.

/** Tells its listeners when the owners that share it have changed. */
export class Changes {
  readonly #listeners: (() => void)[] = [];
  #depth = 0;

  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Runs a command. However many others it calls, the listeners hear once, after all of them. */
  make(command: () => void): void {
    this.#depth++;
    try {
      command();
    } finally {
      if (--this.#depth === 0) for (const listener of this.#listeners) listener();
    }
  }
}

/** Anyone may read `state`. Only the owner's own commands replace it. */
export class Owner<State> {
  #state: Readonly<State>;

  constructor(
    readonly changes: Changes,
    state: State,
  ) {
    this.#state = state;
  }

  get state(): Readonly<State> {
    return this.#state;
  }

  protected set(changed: Partial<State>): void {
    this.changes.make(() => {
      this.#state = { ...this.#state, ...changed };
    });
  }
}
