// A scene laid out as a picture that stands on its own: margins, rulers and a caption.

import type { Job } from '../engine/slices.ts';
import { END, momentAtStep, type Timeline } from '../engine/timeline.ts';
import type { Lang } from '../i18n/lang.ts';
import { pictureWords } from '../i18n/pictures.ts';
import { Narrator } from '../model/narrate.ts';
import type { Grain } from '../model/place.ts';
import { pathMoves } from '../model/player.ts';
import type { Palette } from '../scene/palette.ts';
import { rulerTicks } from '../scene/rulers.ts';
import { drawSearch, type Shot } from '../scene/search.ts';
import { box, type Label, type Point, type Shape } from '../scene/shapes.ts';
import { Sheet } from '../scene/sheet.ts';

/** A finished search, and how it is to be shown. */
export interface Subject {
  timeline: Timeline;
  palette: Palette;
  lang: Lang;
  origin: number;
}

/** Shapes, drawn with `scale` pixels a unit and their origin at the pixel `at`. */
export interface Layer {
  at: Point;
  scale: number;
  shapes: Shape[];
}

export interface Picture {
  width: number;
  height: number;
  background: string;
  layers: Layer[];
}

const MARGIN = 32;
const LEAST_WIDTH = 420;
const CAPTION = { size: 14, lineHeight: 20, lines: 3 };
const FILMSTRIP = { panels: 12, across: 4, side: 300, gap: 20, heading: 32, detail: 2 };

const narratorOf = ({ timeline, lang, origin }: Subject): Narrator =>
  new Narrator(timeline.setup, lang, origin);

export function shotAtStep(timeline: Timeline, step: number, grain: Grain = 'dequeue'): Shot {
  return { moment: momentAtStep(timeline, step), grain };
}

/** The whole number of pixels a cell at which the board fills a box. */
function cellSize({ timeline: { setup } }: Subject, width: number, height: number): number {
  return Math.max(1, Math.floor(Math.min(64, width / setup.cols, height / setup.rows)));
}

/** `detail` is how many times larger the picture will be looked at, which decides what is drawn. */
function boardLayer(subject: Subject, at: Point, px: number, shot: Shot, detail = 1): Layer {
  const { timeline, palette } = subject;
  const sheet = new Sheet(timeline.setup, palette, { px: px * detail, isSearch: true });
  drawSearch(sheet, timeline, shot);
  sheet.path(box([0, 0], timeline.setup.cols, timeline.setup.rows), {
    stroke: palette.wall,
    width: 1.5 / px,
  });
  return { at, scale: px, shapes: sheet.shapes };
}

export function pictureOf(subject: Subject, shot: Shot): Picture {
  const { timeline, palette, origin } = subject;
  const { rows, cols } = timeline.setup;
  const px = cellSize(subject, 720, 600);
  const width = Math.max(LEAST_WIDTH, cols * px + 2 * MARGIN);
  const [left, top] = [Math.floor((width - cols * px) / 2), 26];
  const bottom = top + rows * px;

  const number = (index: number, at: Point): Label => ({
    text: `${index + origin}`,
    at,
    size: 11,
    fill: palette.muted,
  });
  const lines = wrap(captionOf(subject, shot), (width - MARGIN) / CAPTION.size).slice(
    0,
    CAPTION.lines,
  );
  const firstLine = bottom + 6 + ((CAPTION.lines + 1 - lines.length) * CAPTION.lineHeight) / 2;
  const labels: Label[] = [
    ...rulerTicks(0, cols, px, origin).map((col) =>
      number(col, [left + (col + 0.5) * px, top - 11]),
    ),
    ...rulerTicks(0, rows, px, origin).map((row) =>
      number(row, [left - 15, top + (row + 0.5) * px]),
    ),
    ...lines.map((text, i): Label => {
      const at: Point = [width / 2, firstLine + i * CAPTION.lineHeight];
      return { text, at, size: CAPTION.size, fill: palette.ink };
    }),
  ];
  return {
    width,
    height: bottom + 10 + CAPTION.lines * CAPTION.lineHeight,
    background: palette.background,
    layers: [boardLayer(subject, [left, top], px, shot), { at: [0, 0], scale: 1, shapes: labels }],
  };
}

/** A panel for each depth, or for evenly spaced depths where there are more than twelve. */
export function* filmstripOf(subject: Subject): Job<Picture> {
  const { timeline, palette, lang } = subject;
  const { side, gap, heading } = FILMSTRIP;
  const depths = timeline.arrival ? pathMoves(timeline) + 1 : timeline.depthSteps.length;
  const count = Math.min(FILMSTRIP.panels, depths);
  const across = Math.ceil(count / Math.ceil(count / FILMSTRIP.across));
  const px = cellSize(subject, side, side);
  const boardWidth = timeline.setup.cols * px;
  const [width, height] = [
    Math.max(boardWidth, 200) + gap,
    timeline.setup.rows * px + heading + gap / 2,
  ];

  const layers: Layer[] = [];
  for (let panel = 0; panel < count; panel++) {
    yield panel / count;
    const depth = Math.round((panel * (depths - 1)) / Math.max(1, count - 1));
    const isLast = panel === count - 1;
    const shot = shotAtStep(
      timeline,
      isLast ? END : (timeline.depthSteps[depth] as number),
      'depth',
    );
    const [centre, top] = [
      (gap + width) / 2 + (panel % across) * width,
      Math.floor(panel / across) * height,
    ];
    const text = isLast
      ? outcomeOf(subject)
      : pictureWords[lang].depth(narratorOf(subject).count(depth));
    const title: Label = {
      text,
      at: [centre, top + heading * 0.6],
      size: CAPTION.size,
      fill: palette.ink,
    };
    layers.push(
      boardLayer(
        subject,
        [Math.floor(centre - boardWidth / 2), top + heading],
        px,
        shot,
        FILMSTRIP.detail,
      ),
      { at: [0, 0], scale: 1, shapes: [title] },
    );
  }
  return {
    width: across * width + gap,
    height: Math.ceil(count / across) * height + gap / 2,
    background: palette.background,
    layers,
  };
}

function outcomeOf(subject: Subject): string {
  return narratorOf(subject).answer(subject.timeline.arrival?.answer ?? -1);
}

function captionOf(subject: Subject, { moment, grain }: Shot): string {
  const { timeline } = subject;
  const sentence = narratorOf(subject).moment(timeline, moment, grain);
  return moment.ended && !timeline.arrival ? `${sentence} ${outcomeOf(subject)}.` : sentence;
}

/** What a picture shows, for those who cannot see it: one moment, or the whole search. */
export function altText(subject: Subject, shows: Shot | 'animation' | 'filmstrip'): string {
  const words = pictureWords[subject.lang];
  const board = narratorOf(subject).board();
  if (typeof shows === 'string') return `${words[shows]} ${board} ${outcomeOf(subject)}.`;
  return `${words.step(shows.moment.step, subject.timeline.steps)} ${board} ${captionOf(subject, shows)}`;
}

/** Breaks at spaces. Widths are estimated in ems, since there may be no browser to measure with. */
function wrap(text: string, ems: number): string[] {
  const widthOf = (line: string): number =>
    line.length * 0.58 + (line.match(/[가-힣]/g)?.length ?? 0) * 0.4;
  const lines: string[] = [];
  for (const word of text.split(/(?<!\d,) /)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && widthOf(longer) <= ems) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
