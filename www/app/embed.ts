// The page without its chrome, for iframes. The address says what to show.
import { html, render } from 'lit-html';
import { decodeExcerpt } from '../code/excerpt-link.ts';
import { langOf } from '../i18n/lang.ts';
import { pageWords } from '../i18n/page.ts';
import { CODE_LANGUAGES } from '../languages/list.ts';
import { decodeAnyLink } from '../model/read-link.ts';
import { defineWidget, widgetOf } from '../widget/element.ts';
import { afterChanges } from './after-changes.ts';
import { boardAttributes, listingElement } from './board-attributes.ts';
import { Listings } from './panels/listing.ts';

const LEAST_BOARD_HEIGHT = 120;

defineWidget();
const main = document.querySelector('main') as HTMLElement;
const element = document.createElement('bfs-puzzle');
addEventListener('hashchange', () => location.reload());
addEventListener('message', ({ source, data }) => {
  const [red, green = 0, blue = 0] = (/^rgba?\((.*)\)$/.exec(`${data}`)?.[1] ?? '')
    .split(',')
    .map(Number.parseFloat);
  if (source !== parent || !Number.isFinite(red) || /theme=(light|dark)/.test(location.hash))
    return;
  document.documentElement.dataset.theme = (red ?? 0) + green + blue > 384 ? 'dark' : 'light';
});
void element.ready.then(start);

function start(): void {
  const widget = widgetOf(element);
  if (!widget) {
    main.append(element);
    return;
  }
  const link = decodeAnyLink(location.hash);
  const {
    code,
    source,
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
  const excerpt = source && decodeExcerpt(source);
  if (typeof excerpt === 'object') element.append(listingElement(excerpt));
  main.append(element);
  if (language && link.setup.puzzle !== 'any') {
    const listings = new Listings(widget);
    afterChanges(widget.changes, () => {
      render(listings.view(language), main);
      listings.showRunningLine(main);
    });
  }
  fitToFrame();
  addEventListener('resize', fitToFrame);
  new ResizeObserver(() => requestAnimationFrame(fitToFrame)).observe(main);
}

/** Gives the board whatever height the rest leaves, since the host chooses the frame's. */
function fitToFrame(): void {
  const board = element.shadowRoot?.querySelector('[part=board]');
  const rest = main.getBoundingClientRect().height - (board?.getBoundingClientRect().height ?? 0);
  const height = Math.max(LEAST_BOARD_HEIGHT, Math.floor(innerHeight - rest));
  element.style.setProperty('--bfs-max-height', `${height}px`);
}
