// Importing this defines the <bfs-figure> element.
import { fromCanonical } from './engine/canonical.ts';
import { defineElement } from './figure/element.ts';
import { Figure } from './figure/figure.ts';
import { watchFace } from './figure/keys.ts';
import css from './figure/styles/index.css';

defineElement<Figure>({
  tag: 'bfs-figure',
  css,
  create: (_, settings) => new Figure(settings),
  load: (figure, input, puzzle) => figure.open(fromCanonical(input, puzzle)),
  face: watchFace,
});
