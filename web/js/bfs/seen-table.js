// The program's `seen` array: a row for each a, and a column for each b.
import { make } from '../dom.js';
import { say } from '../words.js';
import { newStates } from './trace.js';

/** @import {Puzzle, State} from '../engine.js' */
/** @import {Frame} from './trace.js' */
/** @typedef {(tag: string, state: State, ...children: (Node | string)[]) => Element} Mark */

const LARGEST_GRID = 13; // rows or columns; more would not be legible on a phone
const MARKS_IN_A_LINE = 4;

/** @param {'row' | 'col'} scope @param {number | bigint | string} words */
function header(scope, words) {
  return make('th', { scope }, make('div', {}, String(words)));
}

/** @param {number[]} rows @param {number[]} columns @param {State[]} seen @param {Mark} mark */
function gridRows(rows, columns, seen, mark) {
  /** @param {number} a @param {number} b */
  function cell(a, b) {
    const state = seen.find((each) => Number(each[0]) === a && Number(each[1]) === b);
    return state ? mark('td', state, '✓') : make('td', {});
  }
  return [
    ['a\\b', ...columns].map((b) => header('col', b)),
    ...rows.map((a) => [header('row', a), ...columns.map((b) => cell(a, b))]),
  ];
}

/**
 * Only the rows with marks, each as a list of its marks. The outlined mark's row stays in sight
 * while the others scroll, so it is cut to one line.
 * @param {State[]} seen @param {Mark} mark @param {State | undefined} outlined
 */
function listRows(seen, mark, outlined) {
  const ordered = [...seen].sort((x, y) => Number(x[0] - y[0] || x[1] - y[1]));
  /** @param {State} state */
  const item = (state) =>
    mark('span', state, `${state[1]}`, state[0] ? '' : make('small', {}, ` c=${state[2]}`));
  /** @param {State[]} row */
  function items(row) {
    const at = row.map(String).indexOf(String(outlined));
    if (at < 0) return row.map(item);
    const first = Math.max(0, Math.min(at - 1, row.length - MARKS_IN_A_LINE));
    const end = first + MARKS_IN_A_LINE;
    return [first ? '…' : '', ...row.slice(first, end).map(item), end < row.length ? '…' : ''];
  }
  return [
    [header('col', 'a'), header('col', say('PAGE_MARKED_COLUMNS'))],
    ...[...new Set(ordered.map(([a]) => a))].map((a) => [
      header('row', a),
      make('td', {}, ...items(ordered.filter((state) => state[0] === a))),
    ]),
  ];
}

/** @param {Puzzle} puzzle @param {Frame} frame @param {State | undefined} outlined */
export function seenTable({ capacities: [a, b, c] }, { seen, pours }, outlined) {
  const added = newStates(pours);
  /** @type {Mark} */
  function mark(tag, state, ...children) {
    const element = make(tag, { class: 'seen' }, ...children);
    element.classList.toggle('answer', state[0] === 0n);
    element.classList.toggle('isNew', added.includes(state));
    element.classList.toggle('outline', String(state) === String(outlined));
    return element;
  }
  const [rows, columns] = [a, b].map((size) => [...Array(Number(size < c ? size : c) + 1).keys()]);
  const fits = Math.max(rows.length, columns.length) <= LARGEST_GRID;
  const cells = fits ? gridRows(rows, columns, seen, mark) : listRows(seen, mark, outlined);
  return make(
    'table',
    { class: fits ? 'grid' : 'list' },
    ...cells.map((row) => make('tr', {}, ...row)),
  );
}
