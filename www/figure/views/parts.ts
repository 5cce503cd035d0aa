// The small pieces that the other views share.
import { html, type nothing, type TemplateResult } from 'lit-html';

export type View = TemplateResult | typeof nothing;

const ICONS = {
  first: 'M11 7l-5 5 5 5M18 7l-5 5 5 5',
  back: 'M15 6l-6 6 6 6',
  next: 'M9 6l6 6-6 6',
  last: 'M6 7l5 5-5 5M13 7l5 5-5 5',
  play: 'M8 6v12l10-6z',
  pause: 'M8 6h1.5v12H8zM14.5 6H16v12h-1.5z',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4',
  turn: 'M19 4v5h-5M19 9a7.5 7.5 0 10.5 5',
  clear: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  look: 'M2 12q10-13 20 0q-10 13-20 0zM12 10a2 2 0 100 4 2 2 0 000-4',
  in: 'M10 4a6 6 0 100 12 6 6 0 000-12M15 15l5 5M7.5 10h5M10 7.5v5',
  out: 'M10 4a6 6 0 100 12 6 6 0 000-12M15 15l5 5M7.5 10h5',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  more: 'M4 7h9M19 7h1M16 4.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5M4 17h1M11 17h9M8 14.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
  brush: 'M4 20c4 0 5-2 5-4l-2-1c-2 1-1 3-3 5zM9 15L20 4',
  size: 'M4 4h16v16H4zM4 12h16M12 4v16',
  keys: 'M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8',
};

export type Icon = keyof typeof ICONS;

export function icon(name: Icon): View {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]}></path></svg>`;
}

/** A button that is not `enabled` stays focusable, so that the keyboard never loses its place. */
export function iconButton(name: Icon, label: string, press: () => void, enabled = true): View {
  return html`<button class="icon" title=${label} aria-label=${label} aria-disabled=${!enabled} @click=${() => enabled && press()}>${icon(name)}</button>`;
}

/** A button that folds something out. */
export function toggleButton(
  name: Icon,
  label: string,
  isOut: boolean,
  set: (isOut: boolean) => void,
): View {
  return html`<button class="icon" title=${label} aria-label=${label} aria-expanded=${isOut} @click=${() => set(!isOut)}>${icon(name)}</button>`;
}

export function textButton(label: string, press: () => void, enabled = true): View {
  return html`<button aria-disabled=${!enabled} @click=${() => enabled && press()}>${label}</button>`;
}

export function choice<T extends string | number>(
  label: string,
  options: readonly (readonly [value: T, text: string])[],
  chosen: T,
  choose: (value: T) => void,
): View {
  const onChange = ({ target }: Event): void => {
    const option = options[(target as HTMLSelectElement).selectedIndex];
    if (option) choose(option[0]);
  };
  return html`<label class="choice"><span>${label}</span><select @change=${onChange}>${options.map(
    ([value, text]) => html`<option value=${value} .selected=${value === chosen}>${text}</option>`,
  )}</select></label>`;
}
