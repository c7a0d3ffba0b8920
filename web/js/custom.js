// Any puzzle: its presets, its link, and the search for its answer.
import { byId, field, make, onPress, setText } from './dom.js';
import { MOST_JUGS } from './engine.js';
import { parseNumber, splitCells } from './fields.js';
import { readQuery } from './form.js';
import { queryKey } from './query.js';
import { Searcher } from './searcher.js';
import { grouped, jugName, outcomeInWords, say } from './words.js';

/** @import {Link} from './link.js' */
/** @import {Query} from './query.js' */

/** @type {[import('./words.js').Phrase, Link][]} */
const PRESETS = [
  ['share', { jugs: '8,5,3', goal: '4,4,0' }],
  ['dieHard', { jugs: '3,5', rules: 'open', target: '4' }],
  ['balsam', { jugs: '24,13,11,5', goal: '8,8,8,0' }],
  ['dudeney', { jugs: '10,10,5,4', start: '10,10,0,0', goal: '_,_,3,3' }],
];

/** A field in a link's form: plain digits with commas, or as it is if it is wrong. @param {string} id */
function linkValue(id) {
  const text = field(id).value;
  try {
    return splitCells(text)
      .map((cell) => (cell === '_' ? cell : parseNumber(cell)))
      .join();
  } catch {
    return text;
  }
}

/** @param {Link} link */
function linkKey(link) {
  return String(
    Object.entries(link)
      .filter(([, value]) => value)
      .sort(),
  );
}

/** @param {string} id @param {string[][]} options each a value and its text @param {string} value */
function fillSelect(id, options, value) {
  byId(id).replaceChildren(...options.map(([key, text]) => make('option', { value: key }, text)));
  field(id).value = value;
}

/** The chosen jug stays on offer even if it is gone, so that the goal never changes unasked. */
function offerKindsOfGoal(where = field('where').value) {
  const count = Math.min(
    field('jugs')
      .value.split(/[\s,;，]+/)
      .filter(Boolean).length,
    MOST_JUGS,
  );
  const names = new Set(Array.from({ length: count }, (_, jug) => jugName(jug)));
  if (where.length === 1) names.add(where);
  const inJugs = [...names].map((name) => [name, say('inJug', name)]);
  fillSelect('where', [['any', say('inAnyJug')], ...inJugs, ['pattern', say('pattern')]], where);
}

export class CustomPanel {
  /** @type {Query | undefined} */
  query;
  #searcher = new Searcher();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    byId('custom').addEventListener('input', ({ target }) => {
      const preset =
        target === byId('preset') && PRESETS.find(([name]) => name === field('preset').value);
      if (preset) this.load(preset[1]);
      this.search();
      onChange();
    });
    onPress('cancel', () => (this.#searcher.busy ? this.stop() : this.search()));
  }

  /** @param {Link} link */
  load(link) {
    const {
      jugs,
      rules = '',
      start = '',
      goal,
      target = '',
      jug = 'any',
    } = 'jugs' in link ? link : PRESETS[0][1];
    field('jugs').value = jugs;
    field('start').value = start;
    field('tap').checked = rules === 'tap' || rules === 'open';
    field('drain').checked = rules === 'drain' || rules === 'open';
    field('goal').value = goal ?? target;
    offerKindsOfGoal(goal === undefined ? jug : 'pattern');
  }

  /** @returns {Link} */
  get link() {
    const [jugs, start, goal] = ['jugs', 'start', 'goal'].map(linkValue);
    const rules = ['', 'tap', 'drain', 'open'][
      Number(field('tap').checked) + 2 * Number(field('drain').checked)
    ];
    const where = field('where').value;
    if (where === 'pattern') return { jugs, rules, start, goal };
    return { jugs, rules, start, target: goal, jug: goal && where !== 'any' ? where : '' };
  }

  /** Reads the form afresh, and looks for the answer. */
  search() {
    const query = this.#readForm();
    if (queryKey(query) === queryKey(this.query) && this.query?.outcome)
      return this.#renderResult();
    this.#searcher.cancel();
    this.query = query;
    if (query?.goal) {
      this.#searcher.solve(
        query.puzzle,
        query.goal,
        (outcome) => {
          this.query = { ...query, outcome };
          this.#renderResult();
          this.#onChange();
        },
        ({ states, moves }) =>
          setText('progress', say('progress', grouped(states), grouped(moves))),
      );
    }
    this.#renderResult();
  }

  stop() {
    this.#searcher.cancel();
    this.#renderResult();
  }

  render() {
    this.#readForm();
    this.#renderResult();
  }

  /** @returns {Query | undefined} */
  #readForm() {
    offerKindsOfGoal();
    const present = linkKey(this.link);
    const preset = PRESETS.find(([, link]) => linkKey(link) === present)?.[0] ?? '';
    fillSelect(
      'preset',
      [['', say('noPreset')], ...PRESETS.map(([name]) => [name, say(name)])],
      preset,
    );
    return readQuery();
  }

  #renderResult() {
    const { goal, outcome } = this.query ?? {};
    const { busy } = this.#searcher;
    const waiting = !goal ? 'giveGoal' : busy ? 'searching' : 'cancelled';
    setText('result', outcome ? outcomeInWords(outcome) : this.query ? say(waiting) : '');
    setText('progress', '');
    setText('cancel', say(busy ? 'cancel' : 'again'));
    if (outcome && document.activeElement === byId('cancel')) byId('result').focus();
    byId('cancel').hidden = !goal || Boolean(outcome);
  }
}
