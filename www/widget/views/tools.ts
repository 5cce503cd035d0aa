// The editor's toolbar.
import { html, nothing } from 'lit-html';
import { clear, resize, turnStart } from '../../engine/edit.ts';
import { MAX_SIDE } from '../../engine/setup.ts';
import type { Edited, Setup } from '../../engine/types.ts';
import type { Tool } from '../../model/editor.ts';
import { canTurn } from '../keys.ts';
import type { Viewer } from '../viewer.ts';
import { icon, iconButton, type View } from './parts.ts';

export function toolsView(viewer: Viewer): View {
  const { editor, session } = viewer;
  const words = viewer.words.tools;
  const apply = (edit: (setup: Setup) => Edited): void => viewer.edit(() => editor.apply(edit));
  const travel = (direction: 'undo' | 'redo', enabled: boolean): View =>
    iconButton(
      direction,
      words[direction],
      () => viewer.edit(() => editor.travel(direction)),
      enabled,
    );

  const tool = (name: Tool, picture: View): View => {
    const pick = (): void => {
      editor.tool = name;
      viewer.changed();
    };
    return html`<button aria-pressed=${editor.tool === name}
      title=${words.help[name]} @click=${pick}><span aria-hidden="true">${picture}</span><span>${words[name]}</span></button>`;
  };

  const side = (name: 'rows' | 'cols'): View => {
    const onChange = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      apply((setup) => {
        const size = { ...setup, [name]: input.valueAsNumber };
        return input.validity.valid ? resize(setup, size.rows, size.cols) : 'bad_size';
      });
      input.value = `${session.setup?.[name] ?? ''}`;
    };
    return html`<input type="number" min="1" max=${MAX_SIDE} required aria-label=${words[name]}
      title=${words[name]} .value=${`${session.setup?.[name] ?? ''}`} @change=${onChange}>`;
  };

  return html`<div class="bar tools" role="group" aria-label=${words.label}>
    <div class="segments">
      ${tool('wall', html`<i class="swatch wall"></i>`)}
      ${tool('start', html`<i class="swatch robot"></i>`)}
      ${tool('goal', html`<i class="swatch goal"></i>`)}
      ${tool('pan', icon('look'))}
    </div>
    <div class="group">
      ${canTurn(viewer) ? iconButton('turn', words.turn, () => apply(turnStart)) : nothing}
      ${travel('undo', editor.history.canUndo)}
      ${travel('redo', editor.history.canRedo)}
    </div>
    <div class="group size">
      ${side('rows')}×${side('cols')}
      ${iconButton('clear', words.clear, () => apply(clear))}
    </div>
  </div>`;
}
