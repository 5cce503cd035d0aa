// The reader's choices that outlast a visit. Storage throws in some frames, and is then done without.

type Name = 'lang' | 'theme' | 'code' | 'host';

export function preference<T extends string>(name: Name, allowed: readonly T[]): T | undefined {
  try {
    const stored = localStorage.getItem(`bfs-puzzle.${name}`);
    return allowed.find((value) => value === stored);
  } catch {
    return undefined;
  }
}

export function prefer(name: Name, value: string): void {
  try {
    localStorage.setItem(`bfs-puzzle.${name}`, value);
  } catch {
    // The choice still holds until the page is closed.
  }
}
