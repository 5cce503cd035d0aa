// The buttons and the timeline that move through the search.
import { html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import type { Search } from '../../engine/search.ts';
import { GRAINS, lastTick, tickAfter, tickOf } from '../../model/moment.ts';
import { END } from '../../model/session.ts';
import type { Viewer } from '../viewer.ts';
import { choice, icon, iconButton, type View } from './parts.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const CHART_WIDTH = 240;
const MAX_DEPTH_MARKS = 50;

export function playerView(viewer: Viewer): View {
  const { session, playback } = viewer;
  const words = viewer.words.player;
  const { moment } = session;
  const [canGoBack, canGoOn] = [(moment?.current ?? -1) >= 0, moment?.ended === false];
  const action = playback.playing ? 'pause' : 'play';
  return html`<div class="bar player">
    <div class="group">
      ${iconButton('first', words.first, () => viewer.seek(0), canGoBack)}
      ${iconButton('back', words.back, () => viewer.stepBy(-1), canGoBack)}
      <button class="main" aria-disabled=${!moment} @click=${() => viewer.togglePlay()}>
        ${icon(action)}${words[action]}
      </button>
      ${iconButton('next', words.next, () => viewer.stepBy(1), canGoOn)}
      ${iconButton('last', words.last, () => viewer.seek(END), canGoOn)}
    </div>
    ${timeline(viewer)}
  </div>`;
}

export function paceView(viewer: Viewer): View {
  const { session, playback } = viewer;
  const words = viewer.words.player;
  const speeds = [...new Set([...SPEEDS, playback.speed])].sort((a, b) => a - b);
  const setSpeed = (speed: number): void => {
    playback.speed = speed;
    viewer.changed();
  };
  const grains = GRAINS.map((grain) => [grain, words.grains[grain]] as const);
  return html`${choice(words.grain, grains, session.grain, (grain) => viewer.act(() => session.setGrain(grain)))}
    ${choice(
      words.speed,
      speeds.map((speed) => [speed, `${speed}×`] as const),
      playback.speed,
      setSpeed,
    )}`;
}

function timeline(viewer: Viewer): View {
  const { search, moment, grain, tick } = viewer.session;
  const words = viewer.words.player;
  const [step, steps] = [moment?.step ?? 0, search?.steps ?? 0];
  const byMove = search && grain === 'move';
  const max = byMove ? lastTick(search) : steps;
  const value = byMove ? Math.min(tick, max) : step;

  const onInput = ({ target }: Event): void => {
    if (!search) return;
    const wanted = (target as HTMLInputElement).valueAsNumber;
    const exact = byMove ? wanted : tickOf(search, wanted);
    viewer.seek(
      grain === 'depth' && wanted < max ? tickAfter(search, exact + 1, grain, -1) : exact,
    );
  };
  // The slider's own keys would move by one unit, which is less than a depth.
  const onKeyDown = (event: KeyboardEvent): void => {
    const count = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!count) return;
    event.preventDefault();
    viewer.stepBy(count);
  };
  // A slider that has the focus is read out on every change.
  const spoken = viewer.playback.playing ? words.timeline : words.position(step, steps);
  return html`<div class="timeline">
    <div class="track" title=${words.timelineHelp} .style=${`--done:${max && value / max}`}>
      ${guard([search, steps], () => chart(search))}
      <input type="range" min="0" max=${max} .value=${live(`${value}`)} aria-label=${words.timeline}
        aria-valuetext=${spoken} @input=${onInput} @keydown=${onKeyDown}>
    </div>
    <span class="count" .style=${`--digits:${`${steps}`.length}`}>${step}/${steps}</span>
  </div>`;
}

/** The queue's length at each step, and a line where each depth begins. */
function chart(search: Search | undefined): View {
  let [area, marks] = ['', ''];
  if (search?.steps) {
    const { steps, depthStarts } = search;
    const lengths = Array.from({ length: CHART_WIDTH }, (_, x) => {
      const step = Math.floor((x * steps) / CHART_WIDTH);
      return search.visitedAt(step) - step;
    });
    const longest = Math.max(...lengths);
    area = `M0 20${lengths.map((length) => `V${(20 - (18 * length) / longest).toFixed(1)}h1`).join('')}V20z`;
    const stride = Math.ceil(depthStarts.length / MAX_DEPTH_MARKS);
    for (let depth = stride; depth < depthStarts.length; depth += stride) {
      const start = depthStarts[depth] as number;
      if (start < steps) marks += `M${((start * CHART_WIDTH) / steps).toFixed(1)} 0v20`;
    }
  }
  return html`<svg viewBox="0 0 ${CHART_WIDTH} 20" preserveAspectRatio="none" aria-hidden="true">
    <path class="area" d=${area}></path><path class="marks" d=${marks}></path>
  </svg>`;
}
