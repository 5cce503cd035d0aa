import type { Search } from '../engine/search.ts';
import type { Lang } from '../i18n/lang.ts';
import { Narrator } from '../model/narrate.ts';
import { pathOf } from '../model/path-timeline.ts';
import type { Subject } from './picture.ts';

type Wanted = Omit<Subject, 'timeline' | 'narrator' | 'order'> & { lang: Lang; origin: number };

/** The search has to be complete. */
export function subjectOf(search: Search, wanted: Wanted): Subject {
  const narrator = new Narrator(search.setup, wanted.lang, wanted.origin);
  return {
    ...wanted,
    narrator,
    order: search.options.order,
    timeline: wanted.view === 'path' ? pathOf(search) : search,
  };
}
