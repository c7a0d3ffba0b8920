// What the stage shows: a puzzle, perhaps a goal, and the answer once it is known.

/** @import {Goal, Outcome, Puzzle} from './engine.js' */
/** @typedef {{puzzle: Puzzle, goal?: Goal, outcome?: Outcome, classic?: boolean}} Scene */

/**
 * The same for two scenes exactly if they ask the same.
 * @param {Scene | undefined} scene
 */
export function sceneKey(scene) {
  const asked = [scene?.puzzle, scene?.goal, scene?.classic];
  return JSON.stringify(asked, (_, value) => (typeof value === 'bigint' ? String(value) : value));
}
