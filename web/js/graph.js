// Lays the layers of a search out as a graph: a row for each distance.
import { make } from './dom.js';
import { engine } from './engine.js';
import { moveInSymbols } from './words.js';

/** @import {State} from './engine.js' */
/** @import {Query} from './query.js' */

export const ROW = 64;
const NODE_HEIGHT = 26;
const MOST_LABELS = 8; // in a row

/**
 * @param {Query} query @param {State[][]} layers
 * @returns {{pitch: number, rows: Element[]}} each row centred on 0, with the edges that lead to it
 */
export function drawGraph({ puzzle, goal, classic }, layers) {
  const nodeWidth = 8 * Math.max(...layers.flat().map((state) => String(state).length)) + 24;
  const pitch = nodeWidth + 14;
  /** @type {{state: State, x: number}[]} */
  let above = [];

  const rows = layers.map((layer, depth) => {
    const y = depth * ROW + 12;
    const names = new Set(layer.map(String));
    const edges = above.flatMap(({ state, x }) =>
      engine
        .moves(puzzle, state)
        .filter((move) => names.has(String(move.state)))
        .map((move) => ({ move, x })),
    );
    // Under their parents, so that few edges cross.
    /** @param {State} state */
    const meanParentX = (state) => {
      const parents = edges.filter(({ move }) => String(move.state) === String(state));
      return parents.reduce((sum, { x }) => sum + x / parents.length, 0);
    };
    const ordered = layer
      .map((state) => ({ state, x: meanParentX(state) }))
      .sort((a, b) => a.x - b.x);
    above = ordered.map(({ state }, index) => ({
      state,
      x: (index - (layer.length - 1) / 2) * pitch,
    }));

    const lines = edges.map(({ move, x }) => {
      const x2 = above.find(({ state }) => String(state) === String(move.state))?.x ?? x;
      const line = make('svg:line', { x1: x, y1: y - ROW + NODE_HEIGHT, x2, y2: y });
      // Away from the end that it shares with another edge.
      const shared = edges.some(
        (other) => other.x !== x && String(other.move.state) === String(move.state),
      );
      const along = shared ? 0.3 : 0.62;
      const place = { x: x + (x2 - x) * along, y: y + 4 - (ROW - NODE_HEIGHT) * (1 - along) };
      return { line, label: make('svg:text', { class: 'label', ...place }, moveInSymbols(move)) };
    });
    const nodes = above.map(({ state, x }) => {
      const met = goal !== undefined && engine.meets(puzzle, goal, state);
      return make(
        'svg:g',
        { class: `node ${met ? 'goal' : classic && state[0] === 0n ? 'answer' : ''}` },
        make('svg:rect', { x: x - nodeWidth / 2, y, width: nodeWidth, height: NODE_HEIGHT, rx: 8 }),
        make('svg:text', { x, y: y + 18 }, `${met ? '★ ' : ''}${state}`),
      );
    });
    const labels = lines.length <= MOST_LABELS ? lines.map(({ label }) => label) : [];
    return make('svg:g', {}, ...lines.map(({ line }) => line), ...labels, ...nodes);
  });
  return { pitch, rows };
}
