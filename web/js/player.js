// Play, pause, step and a slider, over positions 0 to some last one. Each walk keeps
// its position for as long as the tab is open.
import { byId, field, onPress, setText, setUsable } from './dom.js';
import { store, stored } from './storage.js';
import { say } from './words.js';

const STEP_TIME = 1100; // milliseconds
const FIRST_DELAY = 700; // long enough for the page to scroll to the jugs

export class Player {
  position = 0;
  #name = '';
  #last = 0;
  #timer = 0;
  #stepTime = STEP_TIME;
  /** @type {(stepped: boolean) => void} */
  #onMove = () => {};

  constructor() {
    onPress('back', () => this.#jumpTo(this.position - 1));
    onPress('forward', () => this.#jumpTo(this.position + 1));
    byId('position').oninput = () => this.#jumpTo(field('position').valueAsNumber);
    onPress('run', () => (this.#timer ? this.pause() : this.run()));
  }

  /**
   * @param {string} name of the walk @param {number} last
   * @param {(stepped: boolean) => void} onMove told if it was one step on
   */
  load(name, last, onMove, stepTime = STEP_TIME) {
    this.#name = name;
    this.#stepTime = stepTime;
    this.#last = last;
    this.#onMove = onMove;
    this.position = Math.min(stored(name) ?? 0, last);
    this.pause();
  }

  rewind() {
    this.#moveTo(0);
  }

  run() {
    clearTimeout(this.#timer);
    if (this.position === this.#last) this.rewind();
    const advance = () => {
      this.#timer = this.position + 1 < this.#last ? setTimeout(advance, this.#stepTime) : 0;
      this.#moveTo(this.position + 1);
    };
    this.#timer = this.#last ? setTimeout(advance, FIRST_DELAY) : 0;
    this.render();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.render();
  }

  render() {
    byId('player').hidden = this.#last === 0;
    setText('run', say(this.#timer ? 'PAGE_PAUSE' : 'PAGE_RUN'));
    setUsable('back', this.position > 0);
    setUsable('forward', this.position < this.#last);
    field('position').max = String(this.#last);
    field('position').valueAsNumber = this.position;
    field('position').ariaValueText = `${this.position} ${say('PAGE_OUT_OF', this.#last)}`;
  }

  /** @param {number} position */
  #jumpTo(position) {
    this.pause();
    this.#moveTo(position);
  }

  /** @param {number} position */
  #moveTo(position) {
    const stepped = position === this.position + 1;
    store(this.#name, (this.position = position));
    this.render();
    this.#onMove(stepped);
  }
}
