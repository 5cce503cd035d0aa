// The user's boards that something has displaced, each as a small picture that brings it back.
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { View } from '../../figure/views/parts.ts';
import type { Setup } from '../../generated/types.ts';
import { paintShapes } from '../../scene/canvas.ts';
import type { Palette } from '../../scene/palette.ts';
import { drawSetup } from '../../scene/search.ts';
import { Sheet } from '../../scene/sheet.ts';
import type { Page } from '../page.ts';

/** In CSS pixels. It is drawn as if larger, so that a small board has its shapes and letters. */
const SIDE = 64;
const DETAIL = 3;

export function keptView({ desk, words, workspace, widget }: Page): View {
  if (desk.kept.length === 0) return nothing;
  const { palette } = widget.state;
  const buttons = desk.kept.map((work, index) => {
    const { setup, trail } = work;
    const size = `${setup.rows}×${setup.cols}`;
    const caption = trail.length ? `${size}, ${words.kept.game}` : size;
    return html`<button @click=${() => workspace.takeUp(work)}>
      ${guard([setup, palette], () => thumbnail(setup, palette))}<span class="unseen">${words.kept.board(index + 1)}</span> ${caption}
    </button>`;
  });
  return html`<h2>${words.kept.title}</h2><div class="row kept">${buttons}</div>`;
}

function thumbnail(setup: Setup, palette: Palette): HTMLCanvasElement {
  const px = (SIDE * DETAIL) / Math.max(setup.rows, setup.cols);
  const size = { width: Math.ceil(setup.cols * px), height: Math.ceil(setup.rows * px) };
  const canvas = Object.assign(document.createElement('canvas'), size);
  const [sheet, pen] = [
    new Sheet(setup, palette, { px, isSearch: false }),
    canvas.getContext('2d'),
  ];
  drawSetup(sheet);
  if (pen) paintShapes(pen, sheet.shapes, px, [0, 0]);
  return canvas;
}
