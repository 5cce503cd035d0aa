// Importing this defines the <bfs-puzzle> and <bfs-figure> elements.
import './tags.ts';
import { defineBothElements } from './widget/element.ts';

export type { BfsPuzzleElement } from './widget/interface.ts';

defineBothElements();
