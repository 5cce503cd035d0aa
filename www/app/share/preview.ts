// Live figures to look at in the dialog.
import { listingElement } from '../board-attributes.ts';
import { ownSite } from './site.ts';
import { attributesOf, embedLink, type Figure } from './snippets.ts';

const CODE_PANEL_HEIGHT = 240;
/** A wide board is tallest in a wide post, and the controls on a narrow phone. */
const POST_WIDTHS = [280, 340, 440, 560, 680];

export function elementFor(figure: Figure): HTMLElementTagNameMap['bfs-puzzle'] {
  const element = document.createElement('bfs-puzzle');
  for (const [name, value] of attributesOf(figure)) element.setAttribute(name, value);
  if (figure.excerpt) element.append(listingElement(figure.excerpt));
  return element;
}

/** Its height is what the figure needs at any of a post's widths, measured off screen with a finger's controls. */
export async function frameFor(figure: Figure): Promise<HTMLIFrameElement> {
  const probe = elementFor({ ...figure, site: ownSite() });
  probe.className = 'probe';
  await probe.ready;
  document.body.append(probe);
  probe.shadowRoot?.querySelector<HTMLElement>('.figure')?.style.setProperty('--target', '40px');
  const heights = POST_WIDTHS.map((width) => {
    probe.style.width = `${width}px`;
    return probe.getBoundingClientRect().height;
  });
  probe.remove();
  const height = Math.ceil(Math.max(...heights)) + (figure.settings.code ? CODE_PANEL_HEIGHT : 0);
  return Object.assign(document.createElement('iframe'), {
    src: embedLink(figure, ownSite()),
    height,
    title: figure.alt,
  });
}
