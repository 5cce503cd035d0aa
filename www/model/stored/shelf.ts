import { type Changes, Owner } from '../owner.ts';

export type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** `lasting` is shared by every tab and outlasts them; `tab` is one tab's, through its reloads. */
export type Where = 'lasting' | 'tab';

interface State {
  /** The keys whose last lasting write failed. */
  unsaved: string[];
  hasSetAside: boolean;
}

const PREFIX = 'bfs-puzzle.';
const PROBE = 'probe';

/** The browser's storage. It never throws, and knows whether it is letting the user down. */
export class Shelf extends Owner<State> {
  /** Blocked storage throws as soon as it is named, so each store is fetched by a function. */
  constructor(
    changes: Changes,
    private readonly stores: Record<Where, () => Store>,
  ) {
    super(changes, { unsaved: [], hasSetAside: false });
    // So that the warning comes before any work is done.
    this.write('lasting', PROBE, ' '.repeat(1024));
    this.remove('lasting', PROBE);
  }

  get trouble(): 'unsaved' | 'damaged' | undefined {
    if (this.state.unsaved.length > 0) return 'unsaved';
    return this.state.hasSetAside ? 'damaged' : undefined;
  }

  read(where: Where, key: string): string | undefined {
    return this.#use(where, (store) => store.getItem(PREFIX + key)) ?? undefined;
  }

  /** Returns whether it was written. */
  write(where: Where, key: string, text: string): boolean {
    const isWritten = this.#tryWrite(where, key, text);
    if (where === 'lasting') {
      const others = this.state.unsaved.filter((other) => other !== key && other !== PROBE);
      const unsaved = isWritten ? others : [...others, key];
      if (`${unsaved}` !== `${this.state.unsaved}`) this.set({ unsaved });
    } else if (!isWritten) {
      // A tab's copy wins over the lasting one, so an old one must not stay.
      this.remove(where, key);
    }
    return isWritten;
  }

  remove(where: Where, key: string): void {
    this.#use(where, (store) => store.removeItem(PREFIX + key));
  }

  /** Keeps a copy of text that could not be read, before its key is written over. */
  setAside(key: string, text: string): void {
    this.#tryWrite('lasting', `${key}.damaged`, text);
    this.set({ hasSetAside: true });
  }

  #tryWrite(where: Where, key: string, text: string): boolean {
    const write = (store: Store): true => {
      store.setItem(PREFIX + key, text);
      return true;
    };
    return this.#use(where, write) ?? false;
  }

  #use<T>(where: Where, use: (store: Store) => T): T | undefined {
    try {
      return use(this.stores[where]());
    } catch {
      return undefined;
    }
  }
}
