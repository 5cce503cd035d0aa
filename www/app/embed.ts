// The page without its chrome, for iframes. The address says what to show.
import { html, render } from 'lit-html';
import { CODE_LANGUAGES } from '../code/listing.ts';
import { langOf } from '../i18n/lang.ts';
import { pageWords } from '../i18n/page.ts';
import { decodeLink } from '../model/read-link.ts';
import { defineElement, viewerOf } from '../widget/element.ts';
import type { Viewer } from '../widget/viewer.ts';
import { afterChanges } from './after-changes.ts';
import { boardAttributes } from './board-attributes.ts';
import { listingView, showRunningLine } from './panels/listing.ts';

const LEAST_BOARD_HEIGHT = 120;

defineElement();
const main = document.querySelector('main') as HTMLElement;
const element = document.createElement('bfs-puzzle');
addEventListener('hashchange', () => location.reload());
void element.ready.then(start);

function start(): void {
  const viewer = viewerOf(element);
  if (!viewer) {
    main.append(element);
    return;
  }
  const link = decodeLink(location.hash);
  const {
    code,
    lang = navigator.language,
    theme,
    ...settings
  } = typeof link === 'string' ? {} : link.settings;
  document.documentElement.lang = langOf(lang);
  if (theme) document.documentElement.dataset.theme = theme;
  if (typeof link === 'string') {
    render(
      html`<p class="error" role="alert">${pageWords[langOf(lang)].linkFaults[link]}</p>`,
      main,
    );
    return;
  }
  const attributes = {
    ...settings,
    page: new URL('.', location.href).href,
    ...boardAttributes(link.setup),
  };
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, value);
  }
  const language = CODE_LANGUAGES.find((known) => known === code);
  main.append(element);
  if (language) {
    afterChanges(viewer, () => {
      render(listingView(viewer, language), main);
      showRunningLine(main);
    });
  }
  fitToFrame(viewer);
  addEventListener('resize', () => fitToFrame(viewer));
  new ResizeObserver(() => requestAnimationFrame(() => fitToFrame(viewer))).observe(main);
}

/** Gives the board whatever height the rest leaves, since the host chooses the frame's. */
function fitToFrame(viewer: Viewer): void {
  const board = element.shadowRoot?.querySelector('[part=board]');
  const rest = main.getBoundingClientRect().height - (board?.getBoundingClientRect().height ?? 0);
  const height = Math.max(LEAST_BOARD_HEIGHT, Math.floor(innerHeight - rest));
  element.style.setProperty('--bfs-max-height', `${height}px`);
  viewer.changed();
}
