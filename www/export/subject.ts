import { DEFAULT_OPTIONS, type Search } from '../engine/search.ts';
import type { Lang } from '../i18n/lang.ts';
import { Narrator } from '../model/narrate.ts';
import { pathOf } from '../model/path-timeline.ts';
import { RunNarrator } from '../model/run-narrator.ts';
import { UserSearch } from '../model/user-search.ts';
import type { Subject } from './picture.ts';

type Wanted = Omit<Subject, 'timeline' | 'narrator' | 'order' | 'own'> & {
  lang: Lang;
  origin: number;
};

/** The search has to be complete. */
export function subjectOf(search: Search | UserSearch, wanted: Wanted): Subject {
  if (search instanceof UserSearch) {
    const narrator = new RunNarrator(search.run, wanted.lang);
    return {
      ...wanted,
      narrator,
      order: DEFAULT_OPTIONS.order,
      timeline: search.timeline,
      own: search,
    };
  }
  const narrator = new Narrator(search.setup, wanted.lang, wanted.origin);
  return {
    ...wanted,
    narrator,
    order: search.options.order,
    timeline: wanted.view === 'path' ? pathOf(search) : search,
  };
}
