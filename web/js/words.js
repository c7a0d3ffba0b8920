// Puts things into words, in the language that is chosen.
import { byId } from './dom.js';
import { OUTSIDE } from './engine.js';
import { phrases } from './phrases.js';

/** @import {Goal, Outcome, Pattern, Progress, Step} from './engine.js' */
/** @typedef {keyof typeof phrases} Phrase */

export const LANGUAGES = ['en', 'ko'];
export let language = 'en';

/** @param {Phrase} phrase @param {...(string | number | bigint)} values */
export function say(phrase, ...values) {
  return phrases[phrase][LANGUAGES.indexOf(language)].replace(/\{(\d)\}/g, (_, index) =>
    String(values[index]),
  );
}

/** @param {string} code one of LANGUAGES */
export function setLanguage(code) {
  language = document.documentElement.lang = code;
  document.title = say('title');
  for (const element of document.querySelectorAll('[data-text]'))
    element.textContent = say(/** @type {Phrase} */ (element.getAttribute('data-text')));
  for (const element of document.querySelectorAll('[data-label]'))
    element.setAttribute(
      'aria-label',
      say(/** @type {Phrase} */ (element.getAttribute('data-label'))),
    );
  byId('language').textContent = say('otherLanguage');
  byId('language').lang = LANGUAGES[1 - LANGUAGES.indexOf(code)];
}

/** For counts. Amounts stay plain digits, so that they can be pasted back. @param {bigint | number} count */
export function grouped(count) {
  return count.toLocaleString('en');
}

/** @param {number} jug */
export function jugName(jug) {
  return String.fromCharCode(65 + jug);
}

/** @param {Pattern} state */
export function stateInWords(state) {
  return `(${state.map((level) => level ?? '_').join(', ')})`;
}

/** @param {string[]} items @param {number} most how many to name */
export function listInWords(items, most) {
  const named = items.slice(0, most).join(', ');
  return items.length > most ? say('andMore', named, items.length - most) : named;
}

/** @param {Goal} goal */
export function goalInWords(goal) {
  if ('total' in goal) return say('aimTotal', goal.total);
  if ('pattern' in goal)
    return say(goal.anyOrder ? 'aimAnyOrder' : 'aimPattern', stateInWords(goal.pattern));
  return goal.jug === undefined
    ? say('aimAnyJug', goal.amount)
    : say('aimJug', goal.amount, jugName(goal.jug));
}

/** @param {{from: number, to: number}} move */
export function moveInSymbols({ from, to }) {
  if (from === OUTSIDE) return `+${jugName(to)}`;
  return to === OUTSIDE ? `−${jugName(from)}` : `${jugName(from)}→${jugName(to)}`;
}

/** @param {Step} step */
export function moveInWords({ from, to }) {
  if (from === OUTSIDE) return say('fill', jugName(to));
  return to === OUTSIDE ? say('emptyJug', jugName(from)) : say('pour', jugName(from), jugName(to));
}

/** @param {Step} step */
export function stepInWords(step) {
  return say('step', moveInWords(step), step.amount, stateInWords(step.state));
}

/** @type {Phrase[]} in the order of decant_verdict, after DECANT_SOLVED */
const REASONS = [
  'jugTooSmall',
  'tooLittleWater',
  'notAMultiple',
  'tooMuchWater',
  'noneEmptyOrFull',
  'offThePath',
  'allTried',
  'allTriedBackward',
  'jugsTooSmall',
];

/** @param {Progress} progress */
export function progressInWords({ states, moves }) {
  return say('progress', grouped(states), grouped(moves));
}

/** @param {Outcome} outcome */
export function outcomeInWords(outcome) {
  if (outcome.kind === 'solved') return say('solved', grouped(outcome.moves), outcome.water);
  if (outcome.kind === 'limit') return say('limit', grouped(outcome.states));
  let reason = REASONS[outcome.verdict - 1];
  if (reason === 'allTriedBackward' && outcome.figure <= 1n) reason = 'noMoveEndsThere';
  const refusal = say('impossible', say(reason, outcome.figure));
  return outcome.nearest.length
    ? `${refusal} ${say('nearest', outcome.nearest.join(', '))}`
    : refusal;
}

/** A user's text, cut to fit in a message. @param {string} text */
export function excerpt(text) {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}
