// Loads "Check my code" when its tab is first opened, and shows what it finds on the board.
import { html } from 'lit-html';
import type { CheckHost } from '../../check/panel.ts';
import { readBoard } from '../../engine/read.ts';
import { END } from '../../model/session.ts';
import type { View } from '../../widget/views/parts.ts';
import type { Page } from '../page.ts';

// Kept outside the template, so that the editor and a run outlast a visit to another tab.
const container = document.createElement('div');
let state: 'unloaded' | 'loading' | 'failed' | { update(): void } = 'unloaded';
let shownFor = '';

export function checkPanel(page: Page): View {
  if (state === 'unloaded') void load(page);
  if (typeof state === 'string') {
    return html`<p class="note" role="status">${state === 'failed' ? page.words.notLoaded : page.words.loading}</p>`;
  }
  const surroundings = [page.lang, page.puzzle, page.viewer.theme].join();
  if (surroundings !== shownFor) state.update();
  shownFor = surroundings;
  return html`${container}`;
}

async function load(page: Page): Promise<void> {
  state = 'loading';
  const module = await import('../../check/panel.ts').catch(() => undefined);
  state = module?.mountCheckPanel(container, hostFor(page)) ?? 'failed';
  page.viewer.changed();
}

function hostFor(page: Page): CheckHost {
  const { viewer, element } = page;
  return {
    get lang() {
      return page.lang;
    },
    get puzzle() {
      return page.puzzle;
    },
    clearFinding() {
      viewer.remark = undefined;
      viewer.changed();
    },
    showBoard(puzzle, rows, finding) {
      element.setAttribute('mode', 'edit');
      page.load(readBoard(rows, puzzle));
      viewer.session.seek(END);
      viewer.remark = finding;
      viewer.playback.runPath();
      element.scrollIntoView({ block: 'nearest' });
    },
  };
}
