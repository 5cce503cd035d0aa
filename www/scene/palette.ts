export const THEMES = ['light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

const light = {
  background: '#fbfaf7',
  cell: '#ffffff',
  line: '#dedbd3',
  wall: '#434a57',
  ink: '#1f2430',
  muted: '#626a78',
  robot: '#c9480c',
  goal: '#12784a',
  accent: '#4340c4',
  refused: '#d6336c',
  // The depth ramp runs from yellow to blue and from light to dark, so no one hue carries it.
  near: '#fdeea6',
  middle: '#9fdcc3',
  far: '#7fb0ec',
};

/** Colours as `#rrggbb`. A page sets any of them with the custom property `--bfs-<name>`. */
export type Palette = typeof light;

const dark: Palette = {
  background: '#16181d',
  cell: '#1f232b',
  line: '#383e4a',
  wall: '#8891a1',
  ink: '#eceef2',
  muted: '#a2aab8',
  robot: '#ff9457',
  goal: '#52d69a',
  accent: '#b0aeff',
  refused: '#ff6f9c',
  near: '#786a1c',
  middle: '#1b7361',
  far: '#3059bd',
};

export const PALETTES: Record<Theme, Palette> = { light, dark };

const SHADES = 32;
const ramps = new WeakMap<Palette, string[]>();

export function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

export function hex(rgb: Iterable<number>): string {
  return `#${Array.from(rgb, (value) => (256 + Math.round(value)).toString(16).slice(1)).join('')}`;
}

export function blend(from: string, to: string, share: number): string {
  const end = channels(to);
  return hex(channels(from).map((value, i) => value + ((end[i] as number) - value) * share));
}

/** The shades of depth, from the start's to the deepest. */
export function depthRamp(palette: Palette): string[] {
  const { near, middle, far } = palette;
  const ramp =
    ramps.get(palette) ??
    Array.from({ length: SHADES }, (_, shade) => {
      const share = (2 * shade) / (SHADES - 1);
      return share < 1 ? blend(near, middle, share) : blend(middle, far, share - 1);
    });
  ramps.set(palette, ramp);
  return ramp;
}

export function shadeOf<T>(ramp: readonly T[], depth: number, deepest: number): T {
  return ramp[Math.round(Math.min(1, depth / Math.max(1, deepest)) * (ramp.length - 1))] as T;
}
