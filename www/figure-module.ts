// `bfs-puzzle/figure`: importing this defines the <bfs-figure> element. On a server it does nothing.
import './tags.ts';
import { fromCanonical } from './engine/canonical.ts';
import { defineFigure } from './figure/define-figure.ts';
import css from './figure/styles/index.css';

export type { BfsFigureElement } from './tags.ts';

defineFigure(css, fromCanonical);
