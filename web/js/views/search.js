// The view in which the search spreads, a layer at a time.
import { answersIn } from '../bfs/trace.js';
import { showDiagram } from '../diagram.js';
import { byId, setText } from '../dom.js';
import { engine } from '../engine.js';
import { drawGraph } from '../graph.js';
import { queryKey } from '../query.js';
import { listInWords, say, stateInWords } from '../words.js';

/** @import {Player} from '../player.js' */
/** @import {Query} from '../query.js' */
/** @import {View} from '../viewer.js' */

const WIDEST_LAYER = 60;
const MOST_STATES = 1200; // more than any diagram has
const STATES_NAMED = 4;
const ANSWERS_NAMED = 30;

/** @param {Query} query @param {Player} player @returns {View} */
export function searchView(query, player) {
  const { puzzle, goal } = query;
  const { layers, whole } = engine.layers(puzzle, WIDEST_LAYER, MOST_STATES);
  const goalDepth = layers.findIndex((layer) =>
    layer.some((state) => goal && engine.meets(puzzle, goal, state)),
  );
  /** @type {{size: string, show: (depth: number) => void} | undefined} */
  let graph;

  /** @param {number} depth */
  function narration(depth) {
    const states = listInWords(layers[depth].map(stateInWords), STATES_NAMED);
    const news = depth
      ? say('PAGE_LAYER', depth, states, layers.slice(0, depth + 1).flat().length)
      : say('PAGE_FIRST_LAYER', states);
    const found = depth === goalDepth ? say('PAGE_GOAL_FOUND') : '';
    const end =
      depth + 1 < layers.length ? '' : say(whole ? 'PAGE_SEARCH_DONE' : 'PAGE_SEARCH_CUT');
    return [news, found, end].filter(Boolean).join(' ');
  }

  function render() {
    const depth = player.position;
    const frame = byId('graph');
    showDiagram(query, { depth }); // first, since it decides the frame's width
    const size = `${frame.clientWidth} ${frame.offsetHeight}`;
    if (graph?.size !== size) graph = { size, show: drawGraph(query, layers, frame) };
    graph.show(depth);
    setText('graph-cut', frame.scrollWidth > frame.clientWidth + 1 ? say('PAGE_GRAPH_CUT') : '');
    setText('narration', narration(depth));
    const answers = answersIn(layers.slice(0, depth + 1).flat()).map(String);
    setText('layer-answers', say('PAGE_LAYER_ANSWERS', listInWords(answers, ANSWERS_NAMED)));
  }

  player.load(`layer ${queryKey({ puzzle })}`, layers.length - 1, render);
  return { parts: ['graph-frame', 'figure', ...(query.classic ? ['layer-answers'] : [])], render };
}
