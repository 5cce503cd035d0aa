// The editor's toolbar.
import { html, nothing } from 'lit-html';
import { clear, type Edited, turnStart } from '../../engine/edit.ts';
import { allMarks, canTurn, markWords, specOf, wordsFor } from '../../engine/spec.ts';
import { icon, iconButton, toggleButton, type View } from '../../figure/views/parts.ts';
import { MAX_SIDE, PUZZLE_NAMES, type Setup } from '../../generated/types.ts';
import { capitalised } from '../../i18n/search.ts';
import type { Direction } from '../../model/board-history.ts';
import type { Tool } from '../../model/editor.ts';
import { groundColours } from '../../scene/ground.ts';
import type { Widget } from '../widget.ts';

export function toolsView(widget: Widget): View {
  const { editor, session } = widget;
  const words = widget.ownWords.tools;
  const spec = specOf(editor.workspace.setup ?? { puzzle: PUZZLE_NAMES[0] });
  const marks = allMarks(spec);
  const apply = (edit: (setup: Setup) => Edited): void => widget.edit(() => editor.apply(edit));
  const travel = (direction: Direction): View =>
    iconButton(
      direction,
      words[direction],
      () => widget.edit(() => editor.travel(direction)),
      editor.canTravel(direction),
    );

  const tool = (name: Tool, label: string, help: string, picture: View): View =>
    html`<button class=${name === 'brush' ? name : ''} aria-pressed=${editor.tool === name}
      title=${help} @click=${() => editor.pick(name)}><span aria-hidden="true">${picture}</span><span>${label}</span></button>`;
  const markTools = marks.map((mark, index) => {
    const { thing } = markWords(spec, mark, widget.state.lang);
    const swatch = html`<i class="swatch ${['robot', 'goal'][index] ?? 'mark'}" data-letter=${mark.letter}></i>`;
    return tool(mark.name, capitalised(thing), words.help.mark(thing, mark.letter), swatch);
  });
  const { wall, other } = wordsFor(spec, widget.state.lang).cells;
  const help = words.help.wall(marks.map(({ letter }) => letter));
  const grounds = groundColours(spec, widget.state.palette);
  const tileTool = (name: Tool, label: string, title: string, tile: number): View => {
    const swatch = html`<i class="swatch wall" .style=${`background:${grounds[tile]};outline:1px solid var(--line)`}></i>`;
    return tool(name, capitalised(label), title, swatch);
  };

  const side = (name: 'rows' | 'cols'): View => {
    const length = (): string => `${session.state.setup?.[name] ?? ''}`;
    const onChange = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      if (input.validity.valid) widget.edit(() => editor.resize({ [name]: input.valueAsNumber }));
      else apply(() => 'bad_size');
      input.value = length();
    };
    return html`<input type="number" min="1" max=${MAX_SIDE} required aria-label=${words[name]}
      title=${words[name]} .value=${length()} @change=${onChange}>`;
  };

  return html`<div class="bar tools" part="tools" role="group" aria-label=${words.label}>
    <div class="segments">
      ${tileTool('wall', wall, help, 1)}
      ${tool('brush', words.brush, words.help.brush, icon('brush'))}
      ${other ? tileTool('tile', other, words.help.tile, 2) : markTools}
      ${tool('pan', words.pan, words.help.pan, icon('look'))}
    </div>
    <div class="group">
      ${travel('undo')}
      ${travel('redo')}
      ${toggleButton('size', words.size, widget.showsSize, (is) => widget.showSize(is))}
    </div>
  </div>
  ${
    widget.showsSize
      ? html`<div class="bar size">
        ${side('rows')}×${side('cols')}
        <div class="group">
          ${canTurn(spec) ? iconButton('turn', words.turn, () => apply(turnStart)) : nothing}
          ${iconButton('clear', words.clear, () => apply(clear))}
        </div>
      </div>`
      : nothing
  }`;
}
