// Importing this defines the <bfs-puzzle> element.
import { defineWidget } from './widget/element.ts';

export type { BfsPuzzleElement } from './widget/interface.ts';

defineWidget();
