// The fields of any puzzle: filled from a link, and read into a query and a link.
import { field, fillSelect } from './dom.js';
import { engine, MOST_AVOIDED } from './engine.js';
import {
  FieldError,
  parseNumber,
  parseNumbers,
  parsePattern,
  readField,
  withoutThousandsMarks,
} from './fields.js';
import { quote, spaceOut, unquote } from './link.js';
import { excerpt, jugName, say, stateInWords } from './words.js';

/** @import {Goal, Pattern} from './engine.js' */
/** @import {Link} from './link.js' */
/** @import {Query} from './query.js' */

const RULES = [undefined, 'tap', 'drain', 'open'];

/** A kind is one of these, "any", "total", or the letter of a jug. @param {string} kind */
function takesPattern(kind) {
  return kind === 'pattern' || kind === 'anyOrder';
}

/**
 * The chosen jug stays on offer even if it is gone, so that the goal never changes unasked.
 * @param {number} jugs @param {string} kind
 */
function offerKindsOfGoal(jugs, kind) {
  const names = new Set(Array.from({ length: jugs }, (_, jug) => jugName(jug)));
  if (kind.length === 1) names.add(kind);
  const options = [
    ['any', say('PAGE_IN_ANY_JUG')],
    ...[...names].map((name) => [name, say('PAGE_IN_JUG', name)]),
    ['total', say('PAGE_IN_TOTAL')],
    ['pattern', say('PAGE_PATTERN')],
    ['anyOrder', say('PAGE_ANY_ORDER')],
  ];
  fillSelect('where', options, kind);
}

/** @param {Link} link */
export function fillForm({ jugs = '', rules, start = '', avoid = '', ...link }) {
  const { goal, order, target, jug = 'any', total } = link;
  field('jugs').value = unquote(jugs, spaceOut);
  field('start').value = unquote(start, spaceOut);
  field('tap').checked = rules === 'tap' || rules === 'open';
  field('drain').checked = rules === 'drain' || rules === 'open';
  field('avoid').value = unquote(avoid, (states) =>
    (states.match(/[^;]+/g) ?? []).map((state) => `(${spaceOut(state)})`).join(', '),
  );
  if (goal === undefined) {
    field('goal').value = unquote(target ?? total ?? '');
    offerKindsOfGoal(0, total === undefined ? jug : 'total');
  } else {
    field('goal').value = unquote(goal, spaceOut);
    offerKindsOfGoal(0, order ? 'anyOrder' : 'pattern');
  }
}

/** @template T @param {T[]} levels @param {number} jugs @param {string} text */
function oneForEachJug(levels, jugs, text) {
  if (levels.length !== jugs)
    throw new FieldError(say('PAGE_WRONG_LENGTH', excerpt(text.trim()), jugs));
  return levels;
}

/** @param {string} text @param {bigint[]} capacities */
function parseStart(text, capacities) {
  const start = oneForEachJug(parseNumbers(text, capacities.length), capacities.length, text);
  const over = start.findIndex((level, jug) => level > capacities[jug]);
  if (over >= 0) throw new FieldError(say('PAGE_ABOVE_CAPACITY', jugName(over), capacities[over]));
  return start;
}

/** A state in which only this jug matters, and is full. @param {bigint[]} capacities @param {number} full */
function exampleState(capacities, full) {
  return stateInWords(capacities.map((size, jug) => (jug === full ? size : null)));
}

/** Brackets or semicolons part the states. @param {string} text @param {bigint[]} capacities */
function parseAvoided(text, capacities) {
  const jugs = capacities.length;
  const states = text.split(/[;()[\]；（）]/).filter((part) => /[^\s,，]/.test(part));
  if (states.length > MOST_AVOIDED)
    throw new FieldError(say('PAGE_TOO_MANY_AVOIDED', MOST_AVOIDED));
  return states.map((state) => {
    const amounts = state.normalize('NFKC').match(/[\d_][^\s,]*/g) ?? [];
    if (amounts.length <= jugs) return oneForEachJug(parsePattern(state, jugs), jugs, state);
    const examples = [0, jugs - 1].map((jug) => exampleState(capacities, jug)).join(', ');
    throw new FieldError(say('PAGE_PART_STATES', excerpt(state.trim()), examples));
  });
}

/** An amount is a list of one. @param {string} text @param {number} jugs */
function parseGoal(text, jugs) {
  const { refusal, count } = engine.readRow(text, jugs, true);
  const typed = excerpt(text.trim());
  if (!takesPattern(field('where').value)) {
    const oneNumber = count === 1 || (!typed.includes(' ') && withoutThousandsMarks(text));
    if (!refusal && count === jugs && !oneNumber)
      throw new FieldError(say('PAGE_NOT_AN_AMOUNT', typed));
    return [parseNumber(text)];
  }
  if (!refusal && count === 1 && jugs > 1)
    throw new FieldError(say('PAGE_NOT_A_PATTERN', typed, jugs));
  return oneForEachJug(parsePattern(text, jugs), jugs, text);
}

/** @param {string} kind @param {Pattern} levels @returns {Goal} */
function goalOfKind(kind, levels) {
  if (takesPattern(kind)) return { pattern: levels, anyOrder: kind === 'anyOrder' };
  const amount = /** @type {bigint} */ (levels[0]);
  if (kind === 'total') return { total: amount };
  return kind === 'any' ? { amount } : { amount, jug: kind.charCodeAt(0) - 65 };
}

/** @param {string} kind @param {string} value @returns {Link} */
function goalInLink(kind, value) {
  if (takesPattern(kind)) return { goal: value, order: kind === 'anyOrder' ? 'any' : undefined };
  if (kind === 'total') return { total: value };
  return kind === 'any' ? { target: value || undefined } : { target: value, jug: kind };
}

/** @param {string} id @param {(Pattern | undefined)[]} [lists] what was read from that field */
function linkValue(id, lists = [undefined]) {
  if (lists.includes(undefined)) return quote(field(id).value);
  return lists.map((list) => list?.map((level) => level ?? '_')).join(';');
}

/**
 * Says beside each field what is wrong with it.
 * @returns {{link: Link, query: Query | undefined}} no query if anything is wrong
 */
export function readForm() {
  const [kind, tap, drain] = [field('where').value, field('tap').checked, field('drain').checked];
  const capacities = readField('jugs', parseNumbers);
  const jugs = capacities?.length ?? 0;
  /**
   * The other fields may be blank, and cannot be judged without the capacities.
   * @template T
   * @param {string} id @param {(text: string, capacities: bigint[]) => T[]} parse
   */
  const readList = (id, parse) =>
    readField(id, (text) => capacities && (text.trim() ? parse(text, capacities) : []));
  const start = readList('start', parseStart);
  const avoid = readList('avoid', parseAvoided);
  const levels = readList('goal', (text) => parseGoal(text, jugs));
  offerKindsOfGoal(jugs, kind);
  const kindFits = readField('where', () => {
    if (jugs && kind.length === 1 && kind >= jugName(jugs))
      throw new FieldError(say('PAGE_NO_SUCH_JUG', kind));
    return true;
  });

  const link = {
    jugs: linkValue('jugs', [capacities]),
    rules: RULES[Number(tap) + 2 * Number(drain)],
    start: linkValue('start', [start]) || undefined,
    avoid: linkValue('avoid', avoid) || undefined,
    ...goalInLink(kind, linkValue('goal', [levels])),
  };
  if (!capacities) return { link, query: undefined };
  const usual = engine.usualStart({ capacities, tap, drain });
  field('start').placeholder = usual.join(', ');
  field('avoid').placeholder = say('PAGE_EXAMPLE', exampleState(capacities, 0));
  if (!start || !avoid || !levels || !kindFits) return { link, query: undefined };
  const puzzle = { capacities, start: start.length ? start : usual, tap, drain, avoid };
  return { link, query: { puzzle, goal: levels.length ? goalOfKind(kind, levels) : undefined } };
}
