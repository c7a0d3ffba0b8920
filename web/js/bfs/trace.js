// Records what examples/boj2251.c does, in its order.
import { engine } from '../engine.js';

/** @import {Puzzle, State, Step} from '../engine.js' */
/** @typedef {Step & {result: 'isNew' | 'seenBefore' | 'empty' | 'full'}} Pour the source is empty, or the target full */
/**
 * The program just after it has dealt with one state. The first frame, the start, and the last,
 * with the queue empty, have no `state` and no pours.
 * @typedef {{state?: State, pours: Pour[], seen: State[], waiting: State[]}} Frame
 */

/** @param {Puzzle} puzzle of three jugs, with no tap and no drain @returns {Frame[]} */
export function traceSearch(puzzle) {
  const queue = [puzzle.start];
  const seen = new Set(queue.map(String));
  /** @param {State} state @param {number} from @param {number} to @returns {Pour} */
  function visit(state, from, to) {
    const step = engine.pour(puzzle, state, from, to);
    if (!step) return { from, to, amount: 0n, state, result: state[from] ? 'full' : 'empty' };
    if (seen.has(String(step.state))) return { ...step, result: 'seenBefore' };
    seen.add(String(step.state));
    queue.push(step.state);
    return { ...step, result: 'isNew' };
  }

  /** @type {Frame[]} */
  const frames = [{ pours: [], seen: [...queue], waiting: [...queue] }];
  for (const [next, state] of queue.entries()) {
    const pours = [];
    for (let from = 0; from < 3; from++)
      for (let to = 0; to < 3; to++) if (from !== to) pours.push(visit(state, from, to));
    frames.push({ state, pours, seen: [...queue], waiting: queue.slice(next + 1) });
  }
  return [...frames, { pours: [], seen: queue, waiting: [] }];
}

/** @param {Pour[]} pours */
export function newStates(pours) {
  return pours.filter(({ result }) => result === 'isNew').map(({ state }) => state);
}

/** What C holds in those states where A is empty, ascending. @param {State[]} states */
export function answersIn(states) {
  const amounts = states.filter(([a]) => a === 0n).map(([, , c]) => c);
  return amounts.sort((x, y) => (x < y ? -1 : 1));
}
