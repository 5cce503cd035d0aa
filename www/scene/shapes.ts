// What a picture is made of. One unit is one cell; the board's top-left corner is (0, 0).

export type Point = readonly [x: number, y: number];

export interface Paint {
  fill?: string;
  stroke?: string;
  width?: number;
  /** The length of a dash; the gap follows from it. */
  dash?: number;
  alpha?: number;
  /** Of a small shape that moves in every frame: a point, and how far from it the shape reaches. */
  within?: [Point, number];
}

export interface Path extends Paint {
  /** SVG path data. Ends and joins are round. */
  d: string;
}

/** Text centred on a point. */
export interface Label {
  text: string;
  at: Point;
  size: number;
  fill: string;
}

/** One colour a cell, for boards too large to draw cell by cell. */
export interface Pixels {
  /** Row by row, as a little-endian view of RGBA bytes. */
  pixels: Int32Array<ArrayBuffer>;
  at: Point;
  cols: number;
  /** Where only some squares differ from the last picture on its canvas: the first pixel of each. */
  patches?: Set<number>;
}

/** The side of such a square. */
export const PATCH = 32;

export type Shape = Path | Label | Pixels;

export const FONT = 'system-ui, -apple-system, "Segoe UI", "Malgun Gothic", sans-serif';
/** How far below its centre a label's baseline lies, as a share of its size. */
export const BASELINE = 0.35;
export const GAP_PER_DASH = 1.3;

export const round = (value: number): number => Math.round(value * 1000) / 1000;
const pair = ([x, y]: Point): string => `${round(x)} ${round(y)}`;

export function mix(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}

export function angleTo(from: Point, to: Point): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]);
}

export function along([x, y]: Point, angle: number, length: number): Point {
  return [x + Math.cos(angle) * length, y + Math.sin(angle) * length];
}

export function line(...points: Point[]): string {
  return `M${points.map(pair).join('L')}`;
}

export function box([x, y]: Point, width: number, height: number): string {
  return `M${pair([x, y])}h${round(width)}v${round(height)}h${round(-width)}z`;
}

/** A square with round corners. */
export function tile([x, y]: Point, half: number, radius: number): string {
  const r = round(radius);
  const side = round(2 * (half - radius));
  const turn = `a${r} ${r} 0 0 1`;
  return (
    `M${pair([x - half + radius, y - half])}h${side}${turn} ${r} ${r}v${side}${turn} -${r} ${r}` +
    `h-${side}${turn} -${r} -${r}v-${side}${turn} ${r} -${r}z`
  );
}

/** All within `radius` of the line from `a` to `b`: a disc where they are the same point. */
export function capsule(a: Point, b: Point, radius: number): string {
  const angle = angleTo(a, b) + Math.PI / 2;
  const side = (end: Point, sign: number): string => pair(along(end, angle, sign * radius));
  const cap = `A${round(radius)} ${round(radius)} 0 0 0 `;
  return `M${side(a, 1)}L${side(b, 1)}${cap}${side(b, -1)}L${side(a, -1)}${cap}${side(a, 1)}z`;
}

export function disc(centre: Point, radius: number): string {
  return capsule(centre, centre, radius);
}

export function cross([x, y]: Point, half: number): string {
  return (
    line([x - half, y - half], [x + half, y + half]) +
    line([x + half, y - half], [x - half, y + half])
  );
}

export function arrowhead(tip: Point, angle: number, size: number): string {
  return line(along(tip, angle + 2.5, size), tip, along(tip, angle - 2.5, size));
}

/** An arc of less than half a circle, clockwise where `to` is the greater angle. */
export function arc(centre: Point, radius: number, from: number, to: number): string {
  const [start, end] = [from, to].map((angle) => pair(along(centre, angle, radius)));
  return `M${start}A${round(radius)} ${round(radius)} 0 0 ${to > from ? 1 : 0} ${end}`;
}
