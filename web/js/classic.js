// The classic question: three capacities, the amounts in pages, and a box to try one.
import { byId, field, make, onPress, setText, setUsable } from './dom.js';
import { engine } from './engine.js';
import { parseNumber, readField } from './fields.js';
import { quote, unquote } from './link.js';
import { grouped, say } from './words.js';

/** @import {Link} from './link.js' */
/** @import {Query} from './query.js' */

const JUGS = ['a', 'b', 'c'];

export class ClassicPanel {
  /** @type {bigint[] | undefined} */
  #capacities;
  /** @type {bigint | undefined} the one being watched */
  #amount;
  #skip = 0n;
  #count = 0n;

  /**
   * @param {{onEdit: () => void, onPick: (watch: boolean) => void}} listeners
   * `watch` is for an amount whose solution was asked for outright
   */
  constructor({ onEdit, onPick }) {
    byId('capacities').addEventListener('input', () => {
      this.#skip = 0n;
      this.#amount = undefined;
      this.render();
      onEdit();
    });
    byId('amounts').addEventListener('click', ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      this.#amount = BigInt(target.value);
      this.#markChosen();
      onPick(false);
    });
    byId('has').addEventListener('input', () => this.#renderMembership());
    byId('has').addEventListener(
      'keydown',
      ({ key }) => key === 'Enter' && !byId('show-has').hidden && byId('show-has').click(),
    );
    onPress('show-has', () => {
      this.#amount = this.#triedAmount();
      this.#turnTo(engine.countAmounts(0n, this.#amount) - 1n);
      onPick(true);
    });
    onPress('first-page', () => this.#turnTo(0n));
    onPress('previous-page', () => this.#turnTo(this.#skip - 1n));
    onPress('next-page', () => this.#turnTo(this.#skip + this.#pageSize));
    onPress('last-page', () => this.#turnTo(this.#count - 1n));
  }

  /** @param {Link} link perhaps with a `place`; else the place is that of its amount */
  load({ abc = '8,9,10', amount = '', skip, tried }) {
    abc.split(',').forEach((text, jug) => (field(JUGS[jug]).value = unquote(text)));
    field('has').value = unquote(amount);
    this.#amount = this.#triedAmount();
    field('has').value = tried ?? field('has').value;
    this.#skip = BigInt(skip ?? 0);
    this.render();
    if (!skip && this.#amount !== undefined && this.#capacities)
      this.#turnTo(engine.countAmounts(0n, this.#amount) - 1n);
  }

  /** Where the reader is in the answer. The history keeps it, and links do not. */
  get place() {
    return { skip: String(this.#skip), tried: field('has').value };
  }

  /** @returns {Link} */
  get link() {
    const texts = JUGS.map((id) => quote(field(id).value.replaceAll(',', '，')));
    return { abc: (this.#capacities ?? texts).join(), amount: this.#amount?.toString() };
  }

  /** @returns {Query | undefined} */
  get query() {
    if (!this.#capacities) return undefined;
    const puzzle = {
      capacities: this.#capacities,
      start: [0n, 0n, this.#capacities[2]],
      tap: false,
      drain: false,
    };
    if (this.#amount === undefined) return { puzzle, classic: true };
    const goal = { pattern: [0n, null, this.#amount] };
    return { puzzle, goal, outcome: engine.solve(puzzle, goal), classic: true }; // by formula: at once
  }

  render() {
    const capacities = JUGS.map((id) => readField(id, parseNumber)).filter(
      (size) => size !== undefined,
    );
    this.#capacities = capacities.length === JUGS.length ? capacities : undefined;
    byId('capacities').classList.toggle(
      'long',
      JUGS.some((id) => field(id).value.length > 8),
    );
    byId('answer').hidden = !this.#capacities;
    if (!this.#capacities) return setText('count', say('PAGE_NO_ANSWER_YET'));
    engine.askClassic(this.#capacities);
    this.#count = engine.countAmounts();
    setText(
      'count',
      this.#count === 1n ? say('PAGE_ONE_AMOUNT') : say('PAGE_AMOUNTS', grouped(this.#count)),
    );
    this.#turnTo(this.#skip);
    this.#renderMembership();
  }

  get #pageSize() {
    return this.#capacities && this.#capacities[2] > 999_999n ? 12n : 50n;
  }

  /** To the page with the amount that has `index` amounts below it. @param {bigint} index */
  #turnTo(index) {
    const size = this.#pageSize;
    const pages = (this.#count + size - 1n) / size;
    const page = index / size;
    this.#skip = page * size;
    const amounts = engine.readAmounts(this.#skip, Number(size)).map(String);
    byId('amounts').replaceChildren(...amounts.map((value) => make('button', { value }, value)));
    byId('amounts').classList.toggle('many', amounts.join('').length > 24 || pages > 1n);
    this.#markChosen();
    byId('pager').hidden = pages === 1n;
    setText('page', say('PAGE_PAGE_OF', grouped(page + 1n), grouped(pages)));
    for (const id of ['first-page', 'previous-page']) setUsable(id, page > 0n);
    for (const id of ['next-page', 'last-page']) setUsable(id, page + 1n < pages);
  }

  #markChosen() {
    for (const button of byId('amounts').children)
      button.setAttribute('aria-pressed', String(button.textContent === String(this.#amount)));
  }

  #triedAmount() {
    return readField('has', (text) => (text.trim() ? parseNumber(text) : undefined));
  }

  #renderMembership() {
    const amount = this.#triedAmount();
    const has = amount !== undefined && engine.countAmounts(amount, amount) > 0n;
    byId('show-has').hidden = !has;
    if (amount === undefined || has) return setText('has-answer', has ? say('PAGE_YES') : '');
    const below = engine.countAmounts(0n, amount);
    const nearest = below ? engine.readAmounts(below - 1n, 2) : engine.readAmounts(0n, 1);
    setText('has-answer', say('PAGE_NO', nearest.join(', ')));
  }
}
