// A search in panels, one distance after another.
import type { Job } from '../engine/slices.ts';
import { END } from '../engine/timeline.ts';
import { type Panel, panelsOf } from '../scene/panels.ts';
import {
  cellSize,
  type Layer,
  outcomeOf,
  type Picture,
  panelLayer,
  type Subject,
  shotAtStep,
  stageOf,
} from './picture.ts';
import { LINE_HEIGHT, labelsOf, wrap } from './words.ts';

const MOST_PANELS = 12;
const SIDE = 300;
const GAP = 20;
const HEADING = 36;
const SIZE = 19;
const DETAIL = 2;

/** Where there are more than twelve distances, they are evenly spaced. */
export function* filmstripOf(given: Subject, columns: number): Job<Picture> {
  const subject = { ...given, view: 'search', isApart: false, excerpt: undefined } as const;
  const { timeline, palette, caption = '' } = subject;
  const goal = timeline.arrival?.path.at(-1);
  const depthSteps = timeline.depthSteps.slice(
    0,
    goal === undefined ? goal : timeline.depth(goal) + 1,
  );
  const stops = [...new Set(depthSteps)];
  const depths = Math.max(1, stops.length);
  const count = Math.min(MOST_PANELS, depths);
  const across = Math.min(count, columns);
  const px = cellSize(timeline.setup, SIDE, SIDE);
  const boardWidth = timeline.setup.cols * px;
  const width = Math.max(boardWidth, 260) + GAP;
  const height = timeline.setup.rows * px + HEADING + GAP / 2;

  const layers: Layer[] = [];
  for (let index = 0; index < count; index++) {
    yield index / count;
    const depth = Math.round((index * (depths - 1)) / Math.max(1, count - 1));
    const isLast = index === count - 1;
    const shot = shotAtStep(timeline, isLast ? END : (stops[depth] as number), 'depth');
    const centre = (GAP + width) / 2 + (index % across) * width;
    const top = Math.floor(index / across) * height;
    const title = isLast ? outcomeOf(subject) : stageOf(subject, shot);
    const panel = panelsOf(subject, shot)[0] as Panel;
    layers.push(
      panelLayer(subject, panel, [Math.floor(centre - boardWidth / 2), top + HEADING], px, DETAIL),
      {
        at: [0, 0],
        scale: 1,
        shapes: labelsOf([title], [centre, top + 8], SIZE, palette.ink),
      },
    );
  }
  const whole = across * width + GAP;
  const bottom = Math.ceil(count / across) * height;
  const lines = wrap(caption, whole / SIZE - 2);
  layers.push({
    at: [0, 0],
    scale: 1,
    shapes: labelsOf(lines, [whole / 2, bottom], SIZE, palette.muted),
  });
  return {
    width: whole,
    height: Math.ceil(bottom + lines.length * SIZE * LINE_HEIGHT + GAP / 2),
    background: palette.background,
    layers,
  };
}
