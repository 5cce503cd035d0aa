// A scene laid out as a picture that stands on its own: panels, rulers and captions.

import { answerOf, goalOf } from '../engine/setup.ts';
import { addsUp } from '../engine/spec.ts';
import { END, momentAtStep, type Timeline } from '../engine/timeline.ts';
import { figureWords } from '../i18n/figure.ts';
import { letteredWords } from '../i18n/lettered.ts';
import { pictureWords } from '../i18n/pictures.ts';
import type { Excerpt } from '../model/excerpt.ts';
import type { Grain } from '../model/place.ts';
import type { UserSearch } from '../model/user-search.ts';
import { drawFaults } from '../scene/faults.ts';
import type { Palette } from '../scene/palette.ts';
import { type Panel, panelsOf, type Scene, sentenceOf } from '../scene/panels.ts';
import { rulerTicks, withRulers } from '../scene/rulers.ts';
import type { Shot } from '../scene/search.ts';
import { box, type Label, type Point, type Shape } from '../scene/shapes.ts';
import { type Extent, Sheet } from '../scene/sheet.ts';
import { codeShapes, codeWidth } from './code.ts';
import { legendOf } from './legend.ts';
import { LINE_HEIGHT, labelsOf, onOneLine, wrap } from './words.ts';

/** A scene of a finished search, and how it is to be shown. */
export interface Subject extends Scene {
  readonly palette: Palette;
  /** The author's own. */
  readonly caption?: string | undefined;
  /** Where the search is a solution's own, and the lines of it that are shown. */
  readonly own?: UserSearch | undefined;
  readonly excerpt?: Excerpt | undefined;
  readonly withQueue?: boolean;
  readonly withLegend?: boolean;
  /** Of a moving picture. */
  readonly grain?: Grain;
  readonly speed?: number;
}

/** Shapes, drawn with `scale` pixels a unit and their origin at the pixel `at`. */
export interface Layer {
  at: Point;
  scale: number;
  shapes: Shape[];
  /** The part of the board that is shown. */
  clip?: Extent | undefined;
  /** Whether its text is code, which begins at its point and is not centred on it. */
  isCode?: boolean;
}

export interface Picture {
  width: number;
  height: number;
  background: string;
  layers: Layer[];
}

export interface Frame {
  /** Drawn only when asked for, so that no more than one is held at a time. */
  draw(): Picture;
  ms: number;
}

const MARGIN = 32;
const LEAST_WIDTH = 420;
/** On a phone 360 px wide, text that takes so many ems to fill the width is 12 px high. */
const EMS_ACROSS = 30;
/** Every frame of a moving picture keeps room for so many lines. */
const SENTENCE_LINES = 3;
const MOST_QUEUED = 8;
const MOST_LISTED_MOVES = 30;

/** Whether a view shows the search itself, and so has a queue and a legend to go with it. */
export function hasQueue({ view }: Pick<Subject, 'view'>): boolean {
  return view === 'search' || view === 'distances';
}

export function shotAtStep(timeline: Timeline, step: number, grain: Grain = 'dequeue'): Shot {
  return { moment: momentAtStep(timeline, step), grain };
}

/** The whole number of pixels a cell at which so many rows and columns fill a box. */
export function cellSize(
  { rows, cols }: { rows: number; cols: number },
  width: number,
  height: number,
): number {
  return Math.max(1, Math.floor(Math.min(64, width / cols, height / rows)));
}

/** `detail` is how many times larger the picture will be looked at, which decides what is drawn. */
export function panelLayer(
  { timeline: { setup }, palette }: Subject,
  panel: Panel,
  [x, y]: Point,
  px: number,
  detail = 1,
): Layer {
  const { layer, extent } = panel;
  const sheet = new Sheet(setup, palette, { px: px * detail, isSearch: !extent, layer, extent });
  const clip = extent && withRulers(extent);
  const { top, left, bottom, right } = clip ?? sheet.extent;
  panel.draw(sheet);
  sheet.path(box([left, top], right - left, bottom - top), {
    stroke: extent ? palette.line : palette.wall,
    width: 1.5 / px,
  });
  return { at: [x - left * px, y - top * px], scale: px, shapes: sheet.shapes, clip };
}

/** With what is pointed at in a solution's own search. */
function markedPanels(subject: Subject, shot: Shot): Panel[] {
  const marks = subject.own?.marksAt(shot.moment);
  return panelsOf(subject, shot).map((panel) => ({
    ...panel,
    draw(sheet) {
      panel.draw(sheet);
      if (marks) drawFaults(sheet, marks);
    },
  }));
}

/** A frame of a moving picture has a `sentence`, and may have `panels`, in place of the scene's. */
export function pictureOf(
  subject: Subject,
  shot: Shot,
  sentence?: string,
  panels: Panel[] = markedPanels(subject, shot),
): Picture {
  const { palette, narrator, timeline, own, excerpt } = subject;
  const part = panels[0]?.extent;
  const {
    top = 0,
    left = 0,
    bottom = timeline.setup.rows,
    right = timeline.setup.cols,
  } = part ? withRulers(part) : {};
  const rows = bottom - top;
  const cols = right - left;
  const across = Math.min(2, panels.length);
  const isPart = !!part;
  const px = isPart
    ? cellSize({ rows, cols }, 210, 190)
    : cellSize({ rows, cols }, 720 / across, excerpt ? 400 : 600);
  const column = Math.max(
    isPart ? 240 : Math.max(LEAST_WIDTH, excerpt ? codeWidth(excerpt) : 0) / across,
    cols * px + (across > 1 ? 1.3 : 2) * MARGIN,
  );
  const width = Math.ceil(across * column);
  const size = Math.round(width / EMS_ACROSS);
  const [layers, shapes]: [Layer[], Shape[]] = [[], []];
  const write = (lines: string[], at: Point, fill: string, scale = 1): number => {
    shapes.push(...labelsOf(lines, at, size * scale, fill));
    return at[1] + lines.length * size * scale * LINE_HEIGHT;
  };

  let y = 4;
  for (let first = 0; first < panels.length; first += across) {
    const ends = panels.slice(first, first + across).map((panel, index) => {
      const { title = '', notes = [], tone } = panel;
      const middle = (index + 0.5) * column;
      const colour = tone ? palette[tone] : palette.ink;
      const lines = (text: string) => wrap(text, (column - 12) / size / 0.95);
      const above = isPart ? y + 10 : write(lines(title), [middle, y + 2], colour) + size * 1.5;
      const corner: Point = [
        Math.floor(middle - (cols * px) / 2 + (across > 1 && !isPart ? 8 : 0)),
        Math.ceil(above),
      ];
      layers.push(panelLayer(subject, panel, corner, px));
      const below = corner[1] + rows * px + 6;
      if (isPart)
        return write(
          notes.flatMap(lines),
          [middle, write(lines(title), [middle, below], colour, 0.95)],
          palette.ink,
          0.85,
        );
      shapes.push(...rulersOf(subject, corner, px, size * 0.72));
      return below;
    });
    y = Math.max(...ends) + 2;
  }

  /** With `room`, it takes the height of so many lines, and is written smaller if it needs more. */
  const paragraph = (text: string, fill: string, room = 0, scale = 1): void => {
    const lines = wrap(text, (width - size) / size / scale);
    const height = lines.length * scale;
    if (room && height > room) {
      paragraph(text, fill, room, scale * 0.95);
      return;
    }
    const spare = room && ((room - height) * size * LINE_HEIGHT) / 2;
    y = write(lines, [width / 2, y + spare], fill, scale) + spare;
  };
  const isStill = sentence === undefined;
  if (isStill && timeline.path)
    for (const line of pathLines(subject, shot)) paragraph(line, palette.ink, 0, 0.9);
  else paragraph(sentence ?? captionOf(subject, shot), palette.ink, isStill ? 0 : SENTENCE_LINES);
  const isSearch = hasQueue(subject);
  if (subject.withQueue && isSearch)
    paragraph(queueLine(subject, shot), palette.accent, isStill ? 0 : SENTENCE_LINES, 0.85);
  if (subject.withLegend && isSearch) {
    const [legend, height] = legendOf(palette, narrator, width, y + 8, size * 0.85);
    shapes.push(...legend);
    y += height + 8;
  }
  if (excerpt && own) {
    const marks = own.linesAt(shot.moment, shot.grain);
    const [code, height] = codeShapes(excerpt, marks, palette, [width, Math.ceil(y) + 8]);
    layers.push({ at: [0, 0], scale: 1, shapes: code, isCode: true });
    y += height + 14;
  }
  if (subject.caption) paragraph(subject.caption, palette.muted);
  return {
    width,
    height: Math.ceil(y + 10),
    background: palette.background,
    layers: [...layers, { at: [0, 0], scale: 1, shapes }],
  };
}

function rulersOf(
  { narrator: { setup, origin }, palette }: Subject,
  [left, top]: Point,
  px: number,
  size: number,
): Label[] {
  const number = (index: number, at: Point): Label => ({
    text: `${index + origin}`,
    at,
    size,
    fill: palette.muted,
  });
  const ticks = (length: number) => rulerTicks(0, length, (px * 11) / size, origin);
  return [
    ...ticks(setup.cols).map((col) => number(col, [left + (col + 0.5) * px, top - size * 0.9])),
    ...ticks(setup.rows).map((row) => number(row, [left - 15, top + (row + 0.5) * px])),
  ];
}

/** A sentence for each move so far, or for the last few of a long path. */
function pathLines({ timeline, narrator }: Subject, { moment: { step } }: Shot): string[] {
  const first = Math.max(1, step - MOST_LISTED_MOVES + 1);
  const steps = [0, ...Array.from({ length: step - first + 1 }, (_, i) => first + i)];
  return steps.map((it) => narrator.onPath(timeline, timeline.path ?? [], it));
}

function queueLine({ timeline, narrator }: Subject, { moment: { queue } }: Shot): string {
  const words = figureWords[narrator.lang].queue;
  const states = Array.from({ length: Math.min(queue.length, MOST_QUEUED) }, (_, i) =>
    narrator.state(timeline.entries.piece(queue.at(i))),
  );
  const more = queue.length > MOST_QUEUED ? ` +${queue.length - MOST_QUEUED}` : '';
  return `${words.title}: ${states.join(' · ') || words.empty}${more}`;
}

/** How far the search has got: between two depths, with the one that is waiting. */
export function stageOf({ timeline, narrator }: Subject, { moment, grain }: Shot): string {
  const { queue, current } = moment;
  const isNext = (grain === 'depth' && !addsUp(narrator.spec)) || current < 0;
  return narrator.stage(timeline, isNext && queue.length > 0 ? queue.at(0) : current);
}

export function outcomeOf({ timeline, narrator }: Subject): string {
  const { setup } = timeline;
  return setup.puzzle === 'any'
    ? letteredWords[narrator.lang].end
    : narrator.answer(answerOf(setup));
}

export function captionOf(subject: Subject, shot: Shot): string {
  const sentence = sentenceOf(subject, shot);
  const isLost = shot.moment.ended && !subject.timeline.arrival && hasQueue(subject);
  return isLost && !subject.own && goalOf(subject.timeline.setup)
    ? `${sentence} ${outcomeOf(subject)}.`
    : sentence;
}

/** What a picture shows, for those who cannot see it: one moment, or the whole search. */
export function altText(subject: Subject, shows: Shot | 'animation' | 'filmstrip'): string {
  const { narrator, view, timeline, caption } = subject;
  // Moving or still, a comparison is told by its two answers and its wrong step.
  if (view === 'compare' && shows === 'animation') return altText(subject, shotAtStep(timeline, 0));
  const words = pictureWords[narrator.lang];
  const board = narrator.board();
  const own = view === 'search' ? undefined : words.views[view];
  const parts =
    typeof shows === 'string'
      ? [
          own ?? words[shows],
          board,
          subject.own ? captionOf(subject, shotAtStep(timeline, END)) : `${outcomeOf(subject)}.`,
        ]
      : [
          own ?? words.step(shows.moment.step, timeline.steps),
          board,
          ...panelsOf(subject, shows).flatMap(({ title, tone }) => (tone ? `${title}.` : [])),
          captionOf(subject, shows),
        ];
  return onOneLine([...parts, caption ?? ''].join(' '));
}
