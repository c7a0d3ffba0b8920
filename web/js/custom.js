// Any puzzle: its form, and the search for its answer.
import { byId, field, fillSelect, onPress, setText } from './dom.js';
import { fillForm, readForm } from './form.js';
import { Game } from './game.js';
import { formatLink } from './link.js';
import { DIFFICULTIES, freshPuzzle, PRESETS } from './puzzles.js';
import { queryKey } from './query.js';
import { Searcher } from './searcher.js';
import { progressInWords, say } from './words.js';

/** @import {Link} from './link.js' */
/** @import {Query} from './query.js' */

const MOST_TRIES = 20;

export class CustomPanel {
  /** @type {Query | undefined} */
  #query;
  /** @type {Link} */
  link = {};
  #searcher = new Searcher();
  /** @type {Set<string>} the keys of queries that are searched again only on request */
  #cancelled = new Set();
  #onStatus;

  /** @param {Record<'onEdit' | 'onPreset' | 'onFresh' | 'onStatus', () => void>} listeners */
  constructor({ onEdit, onPreset, onFresh, onStatus }) {
    this.#onStatus = onStatus;
    byId('custom').addEventListener('input', ({ target }) => {
      const preset =
        target === byId('preset') && PRESETS.find(([name]) => name === field('preset').value);
      if (preset) fillForm(preset[1]);
      this.readForm();
      (preset ? onPreset : onEdit)();
    });
    for (const difficulty of Object.keys(DIFFICULTIES)) {
      onPress(difficulty, () => {
        this.#fillWithFresh(difficulty);
        onFresh();
      });
    }
    onPress('cancel', () => {
      const key = queryKey(this.#query);
      if (!this.#cancelled.delete(key)) this.#cancelled.add(key);
      this.stop();
      onStatus();
    });
  }

  /** @returns {Query | undefined} */
  get query() {
    return this.#query && { ...this.#query, searching: this.#searcher.busy };
  }

  /** @param {Link} link */
  load(link) {
    fillForm('jugs' in link ? link : PRESETS[0][1]);
    this.readForm();
  }

  /** Reads the form afresh, and looks for the answer if it is neither known nor on its way. */
  search() {
    const query = this.readForm();
    const key = queryKey(query);
    if (key !== queryKey(this.#query)) {
      this.#searcher.cancel();
      this.#query = query;
    }
    if (query?.goal && !this.#query?.outcome && !this.#searcher.busy && !this.#cancelled.has(key)) {
      setText('progress', '');
      this.#searcher.solve(
        query.puzzle,
        query.goal,
        (outcome) => {
          this.#query = { ...query, outcome };
          this.#onStatus();
        },
        (progress) => setText('progress', progressInWords(progress)),
      );
    }
  }

  stop() {
    this.#searcher.cancel();
  }

  /** Easy puzzles are few, so one that has been played may have to do. @param {string} difficulty */
  #fillWithFresh(difficulty) {
    const before = this.link.jugs;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      fillForm(freshPuzzle(difficulty));
      const query = this.readForm();
      if (query && this.link.jugs !== before && !new Game(query).begun) return;
    }
  }

  readForm() {
    const { link, query } = readForm();
    this.link = link;
    const preset = PRESETS.find(([, other]) => formatLink(other) === formatLink(link))?.[0] ?? '';
    const options = PRESETS.map(([name]) => [name, say(name)]);
    fillSelect('preset', [['', say('PAGE_NO_PRESET')], ...options], preset);
    return query;
  }
}
