// The jugs, and the look of a pour.
import { byId, likesMotion, make } from '../dom.js';
import { OUTSIDE } from '../engine.js';
import { jugName, say } from '../words.js';

/** @import {Puzzle, State, Step} from '../engine.js' */
/** @import {Phrase} from '../words.js' */

const DIGITS_IN_A_LINE = 10;

/** @param {bigint} part @param {bigint} whole */
function fraction(part, whole) {
  return whole ? Number(part) / Number(whole) : 0;
}

/** As in src/draw/levels.c: unless one would be too low to show its water. @param {bigint[]} capacities */
export function areToScale(capacities) {
  return capacities.every((size) => !size || capacities.every((other) => other <= size * 10n));
}

/** A long number may break only before its last line of digits. @param {string} text that ends in it */
function breakable(text) {
  if (text.replace(/\D/g, '').length <= DIGITS_IN_A_LINE) return [text];
  return [text.slice(0, -DIGITS_IN_A_LINE), make('wbr', {}), text.slice(-DIGITS_IN_A_LINE)];
}

function jugElements() {
  return [.../** @type {NodeListOf<HTMLElement>} */ (byId('jug-row').querySelectorAll('.jug'))];
}

/**
 * @param {Puzzle} puzzle
 * @param {boolean} pressable then each is a button, named by `data-end`: a jug, "tap" or "drain"
 */
export function buildJugs({ capacities, tap, drain }, pressable) {
  const largest = capacities.reduce((a, b) => (a > b ? a : b));
  /** @param {bigint} size */
  function height(size) {
    const rank = capacities.filter((other) => other < size).length / (capacities.length - 1);
    const share = fraction(size, largest);
    return !size || areToScale(capacities) ? share : 0.24 + 0.38 * (rank + share);
  }
  const jugs = capacities.map((capacity, jug) =>
    make(
      pressable ? 'button' : 'div',
      { class: 'jug', ...(pressable && { 'data-end': jug }) },
      make(
        'span',
        { class: 'glass', style: `--size:${height(capacity)}` },
        make('span', { class: 'water' }),
      ),
      make('span', { class: 'letter' }, jugName(jug)),
      make(
        'span',
        { class: 'reading' },
        make('span', { class: 'level' }),
        ' ',
        make('span', { class: 'aside' }),
      ),
    ),
  );
  /** @param {string} end @param {Phrase} name */
  const outside = (end, name) =>
    make('button', { class: 'outside', 'data-end': end, 'data-text': name }, say(name));
  if (pressable && tap) jugs.unshift(outside('tap', 'PAGE_TAP'));
  if (pressable && drain) jugs.push(outside('drain', 'PAGE_DRAIN'));
  byId('jug-row').replaceChildren(...jugs);
  // Room for the longest level, so that no jug moves as the levels change.
  const digits = String(largest).length;
  byId('jug-row').style.setProperty('--digits', String(Math.min(digits, DIGITS_IN_A_LINE)));
  byId('jug-row').classList.toggle('two-lines', digits > DIGITS_IN_A_LINE);
  byId('jug-row').classList.toggle('long', digits > 4);
  byId('jug-row').classList.toggle('many', jugs.length > 5);
}

/** @param {Puzzle} puzzle @param {State} state */
export function showLevels({ capacities }, state) {
  jugElements().forEach((element, jug) => {
    const [level, size] = element.children[2].children;
    element.style.setProperty('--level', String(fraction(state[jug], capacities[jug])));
    level.replaceChildren(...breakable(String(state[jug])));
    size.replaceChildren(...breakable(say('PAGE_OUT_OF', capacities[jug])));
  });
}

/** Lifts the source to the rim of the destination and tilts it. @param {Step} step */
export function animatePour({ from, to }) {
  if (from === OUTSIDE || !likesMotion()) return;
  const glasses = jugElements().map((element) => element.children[0]);
  for (const glass of glasses) for (const motion of glass.getAnimations()) motion.cancel();
  const source = glasses[from].getBoundingClientRect();
  const target = glasses[to]?.getBoundingClientRect() ?? source;
  const side = target.left < source.left ? -1 : 1;
  const across = to === OUTSIDE ? 0 : target.left - source.left - side * source.width * 0.75;
  const transform = `translate(${across}px, ${target.top - source.top - 28}px) rotate(${side * 50}deg)`;
  const frames = [0, 0.28, 0.72, 1].map((offset) => ({
    offset,
    transform: offset % 1 ? transform : 'none',
    transformOrigin: 'top',
    easing: 'ease-in-out',
    zIndex: 1,
  }));
  glasses[from].animate(frames, 900);
}
