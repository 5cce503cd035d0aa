// On a phone, the panel slides up over the element as far as its player, so the board stays in view.
import type { Page } from './page.ts';

export function measureSheet({ element }: Page): void {
  const edge = (selector: string, side: 'top' | 'bottom'): number =>
    (element.shadowRoot?.querySelector(selector)?.getBoundingClientRect()[side] ?? 0) -
    element.getBoundingClientRect().top;
  const measure = (): void => {
    const above = edge('.stage, .panels', 'top');
    const kept = Math.min(edge('.player .group', 'bottom') + 2 - above, innerHeight * 0.62);
    document.body.style.setProperty('--above', `${above}px`);
    document.body.style.setProperty('--kept', `${kept}px`);
  };
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(element);
}
