// Editors remove tags that they do not know, so `<div data-TAG>` becomes the element too.

/** Only the element's own attributes are taken over: `data-onclick` has passed a host's filter as data. */
export function adoptDivs(tag: string, names: string[]): void {
  const adopt = (): void => {
    for (const div of document.querySelectorAll(`div[data-${tag}]`)) {
      // The parser may not have come to the end of its content yet.
      if (document.readyState === 'loading' && !div.nextSibling) continue;
      const element = document.createElement(tag);
      for (const name of names) {
        const value = div.getAttribute(`data-${name}`);
        if (value !== null) element.setAttribute(name, value);
      }
      for (const { name, value } of div.attributes) {
        if (/^(id|class)$/.test(name)) element.setAttribute(name, value);
      }
      element.style.cssText = (div as HTMLElement).style.cssText;
      element.append(...div.childNodes);
      div.replaceWith(element);
    }
  };
  // Blogs that change their page without loading one bring their figures later.
  new MutationObserver(adopt).observe(document, { childList: true, subtree: true });
  document.addEventListener('DOMContentLoaded', adopt);
  adopt();
}
