// The student's program, and its lines by what they do.
import source from '../../../examples/boj2251.c';
import { make } from '../dom.js';

const LINES = source.trimEnd().split(/\r?\n/);

export const LARGEST_CAPACITY = Number(/MOST = (\d+)/.exec(source)?.[1]);

/** Found by their text, so that the file may change. @param {string} first @param {number} count */
function linesFrom(first, count) {
  const index = LINES.findIndex((line) => line.includes(first));
  return Array.from({ length: count }, (_, offset) => index + offset);
}

export const CODE = {
  start: linesFrom('visit((state)', 1),
  loop: linesFrom('next < queued', 4),
  pour: linesFrom('int room', 4),
  lookUp: linesFrom('if (seen[s.', 1),
  lookUpAndAdd: linesFrom('if (seen[s.', 3),
  print: linesFrom('for (int b', 2),
};

/** Indents by half, to suit a phone. @param {number} index @param {boolean} marked */
function lineElement(index, marked) {
  const text = LINES[index].trimStart();
  const style = `--indent:${(LINES[index].length - text.length) / 2}`;
  const number = make('span', {}, String(index + 1));
  return make(
    'div',
    { class: marked ? 'line running' : 'line', style },
    number,
    make('code', {}, text),
  );
}

/** @param {number[][]} running runs of lines, in the order in which they start */
export function runningLines(running) {
  return running.map((lines) => make('div', {}, ...lines.map((line) => lineElement(line, false))));
}

/** @param {number[][]} running */
export function wholeProgram(running) {
  return LINES.map((_, line) => lineElement(line, running.flat().includes(line)));
}
