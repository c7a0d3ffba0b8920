// The billiard diagram. The library draws it; this only chooses what shows.
import { byId, setText } from './dom.js';
import { engine } from './engine.js';
import { jugName, say } from './words.js';

/** @import {Puzzle, Step} from './engine.js' */

const NARROWEST = 440; // below this it is better shrunk than redrawn

/**
 * @param {Puzzle} puzzle
 * @param {{steps?: Step[], depth?: number}} shown a path; or the search, to some depth or whole
 */
export function showDiagram(puzzle, { steps, depth }) {
  byId('figure').hidden = false;
  const { svg, tooLarge } = engine.draw(
    puzzle,
    steps,
    Math.max(byId('figure').clientWidth, NARROWEST),
  );
  byId('figure').hidden = !svg && !tooLarge;
  byId('diagram').innerHTML = svg; // made of numbers alone: no text of the user's gets in
  byId('diagram').firstElementChild?.setAttribute('aria-label', say('diagram'));
  const marks = steps ? '' : ` ${say('marksKey', jugName(puzzle.capacities.length - 1))}`;
  setText('caption', tooLarge ? say('noDiagram') : say('diagramKey') + marks);

  const newest = steps?.length ?? depth;
  if (newest === undefined) return;
  for (const part of byId('diagram').querySelectorAll(steps ? 'g[data-move]' : '[data-move]')) {
    const move = Number(part.getAttribute('data-move'));
    part.classList.toggle('later', move > newest);
    part.classList.toggle('newest', move === newest && move > 0);
  }
}
