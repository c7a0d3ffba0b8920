// The billiard diagram. The library draws it; this chooses what shows, and writes the key.
import { byId, setText } from './dom.js';
import { engine } from './engine.js';
import { jugName, say } from './words.js';

/** @import {Puzzle, Step} from './engine.js' */
/** @import {Query} from './query.js' */

const LOWEST = 180;
const NARRATION_HEIGHT = 64; // three lines
const WIDEST = 560; // from 600 on, the library would rather draw too wide than too dense

/** Says what the numbers are, and if any are left out. @param {Puzzle} puzzle @param {Step[]} [steps] */
function keyInWords(puzzle, steps) {
  /** @param {string} selector */
  const count = (selector) => byId('diagram').querySelectorAll(selector).length;
  const unit = byId('diagram').querySelector('[data-unit]')?.getAttribute('data-unit');
  const numbers = count(`g[data-move]:not(.later${steps ? ', [data-move="0"]' : ''}) > text`);
  const all = steps?.length ?? count('circle.end:not(.later)');
  const lastJug = jugName(puzzle.capacities.length - 1);
  return [
    say('CAPTION_DOTS', count('circle')),
    say('CAPTION_SQUARE'),
    count('.goal') && say('CAPTION_RINGS'),
    say('PAGE_POUR_KEY'),
    steps ? say('CAPTION_NUMBERS') : say('CAPTION_MARKED', lastJug).replace(/:$/, '.'), // no list
    numbers < all && `${say('CAPTION_LEFT_OUT')} ${say('PAGE_SOME_NUMBERS', numbers, all)}`,
    unit && say('CAPTION_UNIT', unit),
  ]
    .filter(Boolean)
    .join(' ');
}

/** On a narrow screen the diagram is beneath the controls, and must fit with them if it can. */
function heightLeft() {
  const [viewer, narration, figure] = ['viewer', 'narration', 'figure'].map(
    (id) => byId(id).getBoundingClientRect().top,
  );
  const screen = document.documentElement.clientHeight;
  const left = screen - (narration - viewer) - NARRATION_HEIGHT;
  return figure < narration ? Infinity : left < LOWEST ? screen : left;
}

/** Narrower while that makes it lower, since shrinking it would shrink its numbers. @param {Query} query @param {Step[]} [steps] */
function drawToFit({ puzzle, goal }, steps) {
  const tallest = steps ? heightLeft() : Infinity;
  /** @param {number} room */
  function draw(room) {
    const picture = engine.draw(puzzle, steps && goal, steps, room);
    const [, width, height] = (/width="(\d+)" height="(\d+)"/.exec(picture.svg) ?? []).map(Number);
    return { ...picture, width, height };
  }
  let picture = draw(Math.min(byId('figure').clientWidth, WIDEST));
  while (picture.height > tallest) {
    const narrower = draw(picture.width - 16);
    if (narrower.height >= picture.height) break;
    picture = narrower;
  }
  return picture;
}

/**
 * @param {Query} query
 * @param {{steps?: Step[], depth?: number}} shown a path; or the search, to some depth or whole
 */
export function showDiagram(query, { steps, depth }) {
  const { puzzle } = query;
  byId('panes').classList.add('with-diagram'); // first, since it decides the width
  const { svg, tooLarge } = drawToFit(query, steps);
  byId('panes').classList.toggle('with-diagram', Boolean(svg));
  byId('diagram').innerHTML = svg; // made of numbers alone: no text of the user's gets in
  const name = say(steps ? 'PICTURE_OF_MOVES' : 'PICTURE_OF_STATES', puzzle.capacities.join(', '));
  byId('diagram').firstElementChild?.setAttribute('aria-label', name);

  const newest = steps?.length ?? depth ?? Infinity;
  for (const part of byId('diagram').querySelectorAll(steps ? 'g[data-move]' : '[data-move]')) {
    const move = Number(part.getAttribute('data-move'));
    part.classList.toggle('later', move > newest);
    part.classList.toggle('newest', move === newest && move > 0);
  }
  setText('caption', svg ? keyInWords(puzzle, steps) : tooLarge ? say('PAGE_NO_DIAGRAM') : '');
}
