// The two elements' tags, for TypeScript's DOM and for React's JSX.
import type { PuzzleName } from './generated/types.ts';
import type { BfsPuzzleElement } from './widget/interface.ts';

/** The `<bfs-figure>` element. It reads only canonical rows, and is never edited. */
export type BfsFigureElement = BfsPuzzleElement;

type Count = number | `${number}`;

interface FigureAttributes {
  board?: string;
  puzzle?: PuzzleName | 'any';
  order?: string;
  'goal-test'?: 'dequeue' | 'discovery';
  view?: 'search' | 'path' | 'moves' | 'distances' | 'compare';
  run?: string;
  caption?: string;
  layers?: 'together' | 'apart';
  step?: Count | 'end';
  move?: Count;
  'step-by'?: 'distance' | 'dequeue' | 'move';
  origin?: 0 | 1 | '0' | '1';
  panels?: string;
  /** Never `false`, which React 18 would write as an attribute that is present. */
  autoplay?: true | '' | undefined;
  /** Never `false`, as for `autoplay`. */
  loop?: true | '' | undefined;
  speed?: Count;
  page?: string;
  theme?: 'auto' | 'light' | 'dark';
}

interface PuzzleAttributes extends FigureAttributes {
  mode?: 'watch' | 'play' | 'edit';
}

/** What React takes on any element, found without importing React, which a project may not have. */
type Common<Tags> = (Tags extends { div: infer Props } ? Omit<Props, 'ref'> : unknown) & {
  ref?: { current: BfsPuzzleElement | null } | ((element: BfsPuzzleElement | null) => void) | null;
  /** React 18 does not turn `className` into this on a custom element. */
  class?: string;
};

declare global {
  interface HTMLElementTagNameMap {
    'bfs-figure': BfsFigureElement;
    'bfs-puzzle': BfsPuzzleElement;
  }
}

// @ts-expect-error React is not installed here. In the declaration file, that is no error.
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'bfs-figure': FigureAttributes & Common<IntrinsicElements>;
      'bfs-puzzle': PuzzleAttributes & Common<IntrinsicElements>;
    }
  }
}
