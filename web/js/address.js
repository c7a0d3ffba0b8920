// Keeps the address and the browser's history, so that Back undoes what replaced a puzzle.
import { formatLink } from './link.js';

/** @import {Link} from './link.js' */
/** @typedef {{link: Link, forms: Record<string, Link>}} Entry `forms` has the hidden form too */

const SAVE_DELAY = 120; // milliseconds: browsers limit how often the address may change

/** @param {Entry} entry @param {boolean} push @returns {boolean} whether it made a new entry */
function write({ link, forms }, push) {
  const hash = formatLink(link);
  const adds = push && hash !== location.hash;
  history[adds ? 'pushState' : 'replaceState'](forms, '', hash);
  return adds;
}

export class Address {
  /** @type {Entry | undefined} */
  #unsaved;
  #timer = 0;
  #editing = false;

  /** A run of edits shares one new entry. @param {Entry} entry */
  edit(entry) {
    clearTimeout(this.#timer);
    this.#unsaved = entry;
    this.#timer = setTimeout(() => this.#saveEdits(), SAVE_DELAY);
  }

  /** @param {Entry} entry */
  push(entry) {
    this.#saveEdits();
    write(entry, true);
    this.#editing = false;
  }

  /** @param {Entry} entry */
  replace(entry) {
    this.#saveEdits();
    write(entry, false);
  }

  /** For when the browser has moved to another entry. */
  reset() {
    this.#unsaved = undefined;
    this.#editing = false;
  }

  #saveEdits() {
    if (this.#unsaved && write(this.#unsaved, !this.#editing)) this.#editing = true;
    this.#unsaved = undefined;
  }
}
