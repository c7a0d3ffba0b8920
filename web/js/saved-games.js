// The moves played by hand in each puzzle, kept for as long as the tab is open.
import { engine } from './engine.js';
import { queryKey } from './query.js';

/** @import {Step} from './engine.js' */
/** @import {Query} from './query.js' */

/** @type {Map<string, string>} a browser may refuse storage; games then last until a reload */
const unstored = new Map();

/** @param {Query} query @param {Step[]} steps */
export function saveGame(query, steps) {
  const moves = JSON.stringify(steps.map(({ from, to }) => [from, to]));
  try {
    sessionStorage.setItem(queryKey(query), moves);
  } catch {
    unstored.set(queryKey(query), moves);
  }
}

/** @param {string} key */
function savedMoves(key) {
  try {
    return unstored.get(key) ?? sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {Query} query */
export function loadGame(query) {
  /** @type {Step[]} */
  const steps = [];
  for (const [from, to] of JSON.parse(savedMoves(queryKey(query)) ?? '[]')) {
    const step = engine.pour(query.puzzle, steps.at(-1)?.state ?? query.puzzle.start, from, to);
    if (step) steps.push(step);
  }
  return steps;
}
