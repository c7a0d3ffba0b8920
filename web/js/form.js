// Reads a puzzle and its goal from the form, and says beside each field what is wrong with it.
import { field } from './dom.js';
import { engine, MOST_JUGS } from './engine.js';
import { FieldError, parseNumber, readField, splitCells } from './fields.js';
import { jugName, say } from './words.js';

/** @import {Goal, Puzzle} from './engine.js' */
/** @import {Query} from './query.js' */

/** @param {string} text */
function parseCapacities(text) {
  const cells = splitCells(text);
  if (!cells.length) throw new FieldError(say('empty'));
  if (cells.length > MOST_JUGS) throw new FieldError(say('tooManyJugs', MOST_JUGS));
  return cells.map(parseNumber);
}

/** @param {string} text @param {number} jugs */
function cellForEachJug(text, jugs) {
  const cells = splitCells(text);
  if (cells.length !== jugs) throw new FieldError(say('wrongLength', jugs));
  return cells;
}

/** @param {string} text @param {bigint[]} capacities */
function parseStart(text, capacities) {
  const start = cellForEachJug(text, capacities.length).map(parseNumber);
  const over = start.findIndex((level, jug) => level > capacities[jug]);
  if (over >= 0) throw new FieldError(say('aboveCapacity', jugName(over), capacities[over]));
  return start;
}

/** @param {bigint[]} capacities @returns {Puzzle | undefined} */
function readPuzzle(capacities) {
  const rules = { capacities, tap: field('tap').checked, drain: field('drain').checked };
  const usual = engine.usualStart(rules);
  field('start').placeholder = usual.join(', ');
  const start = readField('start', (text) => (text.trim() ? parseStart(text, capacities) : usual));
  return start && { ...rules, start };
}

/** @param {number} jugs @returns {Goal | null | undefined} null for none, nothing for a wrong one */
function readGoal(jugs) {
  const where = field('where').value;
  const jug = readField('where', () => {
    const number = where.length === 1 ? where.charCodeAt(0) - 65 : null;
    if (number !== null && number >= jugs) throw new FieldError(say('noSuchJug', where));
    return number;
  });
  const goal = readField('goal', (text) => {
    if (!text.trim()) return null;
    if (where !== 'pattern') return { amount: parseNumber(text), jug: jug ?? undefined };
    return {
      pattern: cellForEachJug(text, jugs).map((cell) => (cell === '_' ? null : parseNumber(cell))),
    };
  });
  return jug === undefined ? undefined : goal;
}

/** @returns {Query | undefined} */
export function readQuery() {
  const capacities = readField('jugs', parseCapacities);
  if (!capacities) {
    for (const id of ['start', 'where', 'goal']) readField(id, () => {}); // nothing to judge them by
    return undefined;
  }
  const [puzzle, goal] = [readPuzzle(capacities), readGoal(capacities.length)];
  return puzzle && goal !== undefined ? { puzzle, goal: goal ?? undefined } : undefined;
}
