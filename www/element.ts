// Importing this defines the <bfs-puzzle> element.
import { defineElement } from './widget/element.ts';

export type { BfsPuzzleElement } from './widget/interface.ts';

defineElement();
