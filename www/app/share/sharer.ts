import type { Figure } from '../../figure/figure.ts';
import type { PuzzleName } from '../../generated/types.ts';
import type { Lang } from '../../i18n/lang.ts';
import type { pageWords } from '../../i18n/page.ts';
import type { CodeLanguage } from '../../languages/list.ts';
import type { LinkSettings } from '../../model/link.ts';
import type { Changes } from '../../model/owner.ts';
import type { BrowserStorage } from '../../model/stored/browser-storage.ts';
import type { Preferences } from '../preferences.ts';

/** What the share dialog needs of the page that opens it. */
export interface Sharer {
  readonly changes: Changes;
  readonly state: { readonly lang: Lang; readonly codeLanguage?: CodeLanguage };
  readonly words: (typeof pageWords)['en'];
  readonly preferences: Preferences;
  readonly storage: BrowserStorage;
  readonly widget: Figure;
  readonly puzzle: PuzzleName | 'any';
  readonly reason: 'watch' | 'play' | 'check';
  readonly linkSettings: LinkSettings;
}
