// The post that people really write: my first attempt failed, here is why, and here is the fix.
import { changedLines, linesOf } from '../../code/difference.ts';
import { writeLiteral } from '../../code/literal.ts';
import { sameSetup } from '../../engine/setup.ts';
import { shareWords } from '../../i18n/share.ts';
import { RunNarrator } from '../../model/run-narrator.ts';
import { UserSearch } from '../../model/user-search.ts';
import { OWN_RUN, type OwnSearch, ownSearchOf, usualLines } from './choices.ts';
import type { Section, Wanted } from './post.ts';
import type { Sharer } from './sharer.ts';
import type { Checked, Story } from './story-source.ts';

export function storySections({ state: { lang } }: Sharer, { wrong, right }: Story): Section[] {
  const words = shareWords[lang].post.story;
  const { setup, run, isSure } = wrong.on;
  const { title, answers, lead, cause, details } = wrong.result.summary[lang];
  const searchOf = ({ attempt, result: { on, cause: found } }: Checked): OwnSearch | undefined =>
    on?.run && on.isSure && sameSetup(on.setup, setup)
      ? ownSearchOf(new UserSearch(on.run, found), attempt)
      : undefined;
  // Where a solution's search was not read, ours is shown.
  const figure = (own: OwnSearch | undefined, name: string): Wanted => ({
    setup,
    own,
    name,
    moves: true,
    choices: {
      view: own ? OWN_RUN : 'search',
      lines: usualLines(own),
      place: { step: own?.search.tellingStep ?? 0 },
    },
  });
  const codeOf = ({ attempt }: Checked) => ({
    language: attempt.language,
    lines: linesOf(attempt.source),
  });
  const outcome =
    run && isSure && run.ending === 'returned' ? new RunNarrator(run, lang).ending : answers;
  const blamed = (wrong.result.cause?.lines ?? [])
    .toSorted((a, b) => a - b)
    .map((it) => `${it}: ${codeOf(wrong).lines[it - 1]?.trim()}`);
  const wrongSearch = searchOf(wrong);
  const sections: Section[] = [
    { heading: words.attempt, blocks: [codeOf(wrong)] },
    {
      heading: words.board,
      blocks: [
        [`${title}.`, outcome].filter(Boolean).join(' '),
        { language: 'json', lines: [writeLiteral(setup, 'json')] },
        ...(wrongSearch ? [figure(wrongSearch, 'wrong')] : []),
      ],
    },
    {
      heading: words.cause,
      blocks: [
        ...(lead || cause ? [lead ?? [], cause ?? []].flat() : details),
        ...(blamed.length > 0 ? [{ language: 'text', lines: blamed }] : []),
      ],
    },
  ];
  if (right) {
    const lines = changedLines(wrong.attempt.source, right.attempt.source);
    sections.push({ heading: words.change, blocks: [{ language: 'diff', lines }] });
  }
  const last = figure(right && searchOf(right), 'right');
  return [...sections, { heading: words.right, blocks: right ? [last, codeOf(right)] : [last] }];
}
