import { writeFile } from 'node:fs/promises';
import { parse_board } from '../www/api/parse.ts';
import { render_svg } from '../www/api/render.ts';
import { LANGS } from '../www/i18n/lang.ts';
import { THEMES } from '../www/scene/palette.ts';
import { VIEWS } from '../www/scene/panels.ts';
import { type Command, choiceOption, parseCommandLine, UsageError } from './command.ts';
import { fileError, PUZZLE_CHOICES, puzzleFlag, readInput } from './input.ts';
import { noteLookalikes } from './lookalike.ts';

const OPTIONS = {
  step: { type: 'string' },
  view: { type: 'string' },
  run: { type: 'string' },
  caption: { type: 'string' },
  animate: { type: 'boolean' },
  theme: { type: 'string' },
  lang: { type: 'string' },
  puzzle: { type: 'string' },
  output: { type: 'string', short: 'o' },
} as const;

export const render: Command = {
  usage: 'render [FILE] [--view NAME] [--step N] [--animate] [--theme NAME] [-o OUT]',
  summary: 'Print a picture of the search as SVG',
  help: `Reads standard input without FILE.

  --view NAME    search (the default), path, moves, distances or compare
  --run TEXT     the wrong search for compare, as the page's Share writes it
  --caption TEXT your own words under the picture
  --step N       the search after N states have left the queue, or end (the default)
  --animate      play the whole search and then the path, in a loop
  --theme NAME   light (the default) or dark
  --lang NAME    en (the default) or ko
  --puzzle NAME  ${PUZZLE_CHOICES}; recognised from the board by default
  -o OUT         write to the file OUT`,

  async run(args) {
    const { values, positionals } = parseCommandLine(args, OPTIONS, 1);
    if (!/^(\d{1,15}|end)$/.test(values.step ?? 'end')) {
      throw new UsageError(`--step must be a whole number or end, not '${values.step}'`);
    }
    const step =
      values.step === 'end' || values.step === undefined ? values.step : Number(values.step);
    const view = choiceOption('--view', values.view, VIEWS);
    const theme = choiceOption('--theme', values.theme, THEMES);
    const lang = choiceOption('--lang', values.lang, LANGS);
    const wanted = puzzleFlag(values.puzzle);
    const { puzzle, rows, notes } = parse_board(await readInput(positionals[0]), {
      puzzle: wanted,
    });
    noteLookalikes(wanted, [puzzle]);
    for (const note of notes) console.error(`note: ${note}`);

    const { output, animate, run, caption } = values;
    let svg: string;
    try {
      svg = render_svg(rows, { puzzle, step, view, run, caption, animate, theme, lang });
    } catch (error) {
      throw error instanceof RangeError ? new UsageError(`--${error.message}`) : error;
    }
    if (output === undefined) process.stdout.write(svg);
    else
      await writeFile(output, svg).catch((error) =>
        Promise.reject(fileError('write', output, error)),
      );
    return 0;
  },
};
