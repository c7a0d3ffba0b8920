// The C library, through web/bridge.c. The rules of pouring and of reading numbers are there.

/** @typedef {bigint[]} State */
/** @typedef {(bigint | null)[]} Pattern null is any amount */
/** @typedef {{tap: boolean, drain: boolean, avoid?: Pattern[]}} Rules */
/** @typedef {{capacities: bigint[], start: State} & Rules} Puzzle */
/** @typedef {{amount: bigint, jug?: number} | {total: bigint}} AmountGoal */
/** @typedef {AmountGoal | {pattern: Pattern, anyOrder?: boolean}} Goal */
/** @typedef {{from: number, to: number, amount: bigint, state: State}} Step */
/** @typedef {{states: bigint, moves: bigint}} Progress */
/** @typedef {{kind: 'solved', moves: bigint, water: bigint, steps: Step[]}} Solved */
/** @typedef {{kind: 'impossible', reason: string[]}} Impossible `reason` is in each language */
/** @typedef {{kind: 'limit'} & Progress} Unfinished */
/** @typedef {Solved | Impossible | Unfinished} Outcome */

export const OUTSIDE = -1;
export const MOST_JUGS = 16;
export const MOST_AVOIDED = 100;
export const MOST_STEPS = 2000;

const MOST_AMOUNT = 10n ** 18n;
const ANY = 2n ** 64n - 1n;
const [OK, DONE, INVALID] = [0, 1, 2];
const [IN_ANY_JUG, IN_JUG, PATTERN, ANY_ORDER, IN_TOTAL] = [0, 1, 2, 3, 4];
const [ENGLISH, KOREAN] = [0, 1];
const BUFFER_WORDS = 1000;

export class Engine {
  /** @type {Record<string, any>} */
  #library = {};
  #text = '';
  #decoder = new TextDecoder();
  /** @type {Progress} */
  #reached = { states: 0n, moves: 0n };
  /** @type {(progress: Progress) => void} */
  onProgress = () => {};

  /** @param {WebAssembly.Module} module */
  async start(module) {
    const page = {
      take_text: (/** @type {number} */ at, /** @type {number} */ size) => {
        this.#text += this.#decoder.decode(new Uint8Array(this.#library.memory.buffer, at, size));
      },
      tell_progress: (/** @type {bigint} */ states, /** @type {bigint} */ moves) => {
        this.#reached = { states, moves };
        this.onProgress(this.#reached);
      },
    };
    // vsnprintf drags in the system calls of stdio, and never makes one.
    const unused = new Proxy({}, { get: () => () => -1 });
    const instance = await WebAssembly.instantiate(module, {
      page,
      wasi_snapshot_preview1: unused,
    });
    this.#library = instance.exports;
    this.#library._initialize();
  }

  // A view goes stale when the memory grows, so none is kept.
  get #buffer() {
    return new BigUint64Array(
      this.#library.memory.buffer,
      this.#library.find_buffer(),
      BUFFER_WORDS,
    );
  }

  /** @param {number} first @param {number} count */
  #read(first, count) {
    return [...this.#buffer.subarray(first, first + count)];
  }

  /** What the library has sent since the last time. */
  #takeText() {
    const text = this.#text;
    this.#text = '';
    return text;
  }

  /** @param {Puzzle} puzzle @param {Goal} [goal] */
  #set({ capacities, start, tap, drain, avoid = [] }, goal) {
    this.#buffer.set(capacities);
    this.#buffer.set(start, MOST_JUGS);
    this.#library.set_puzzle(capacities.length, Number(tap) | (Number(drain) << 1));
    for (const pattern of avoid) {
      this.#setGoal({ pattern });
      this.#library.avoid_goal();
    }
    if (goal) this.#setGoal(goal);
  }

  /** @param {Goal} goal */
  #setGoal(goal) {
    const { set_goal } = this.#library;
    if ('total' in goal) return set_goal(IN_TOTAL, 0, goal.total);
    if ('amount' in goal)
      return set_goal(goal.jug === undefined ? IN_ANY_JUG : IN_JUG, goal.jug ?? 0, goal.amount);
    this.#buffer.set(goal.pattern.map((level) => level ?? ANY));
    set_goal(goal.anyOrder ? ANY_ORDER : PATTERN, 0, 0n);
  }

  /**
   * Reads numbers as the command does: see cli/input/row.h.
   * @param {string} text @param {number} wanted how many, or 0 for any @param {boolean} wildcards
   * @param {number} language of the `refusal`, which is empty if the text is accepted
   */
  readRow(text, wanted, wildcards, language = ENGLISH) {
    const bytes = new TextEncoder().encode(text);
    const at = this.#library.allocate_text(bytes.length);
    new Uint8Array(this.#library.memory.buffer).set(bytes, at);
    this.#library.read_text(at, bytes.length, wanted, wildcards, language);
    const count = Number(this.#buffer[0]);
    const values = this.#read(1, Math.min(count, MOST_JUGS)).map((n) => (n === ANY ? null : n));
    return { refusal: this.#takeText(), count, values };
  }

  /**
   * @param {Rules & {jugs: number, largest: number, moves: number}} kind `moves` are the fewest
   * @param {number} seed
   */
  generate({ jugs, largest, moves, ...rules }, seed) {
    const zeros = Array(jugs).fill(0n);
    this.#set({ ...rules, capacities: zeros, start: zeros });
    if (this.#library.generate(largest, moves, seed) !== OK) throw new RangeError('no puzzle');
    const [target, ...capacities] = this.#read(0, 1 + jugs);
    return { capacities, target };
  }

  /**
   * Asks the classic question for `countAmounts` and `readAmounts`.
   * @param {bigint[]} capacities
   */
  askClassic(capacities) {
    if (this.#library.classic(...capacities) !== OK) throw new RangeError('no classic answer');
  }

  /** @returns {bigint} */
  countAmounts(low = 0n, high = MOST_AMOUNT) {
    return this.#library.count_amounts(low, high);
  }

  /** @param {bigint} skip @param {number} room */
  readAmounts(skip, room) {
    return this.#read(0, this.#library.read_amounts(skip, room));
  }

  /** @param {Omit<Puzzle, 'start'>} puzzle */
  usualStart(puzzle) {
    this.#set({ ...puzzle, start: [] });
    this.#library.usual_start();
    return this.#read(0, puzzle.capacities.length);
  }

  /**
   * @param {Puzzle} puzzle @param {State} state @param {number} from @param {number} to
   * @returns {Step | undefined} nothing if that is no move
   */
  pour(puzzle, state, from, to) {
    this.#set(puzzle);
    this.#buffer.set(state);
    const amount = this.#library.pour(from, to);
    return amount ? { from, to, amount, state: this.#read(0, state.length) } : undefined;
  }

  /** @param {Puzzle} puzzle @param {State} state */
  moves(puzzle, state) {
    this.#set({ ...puzzle, start: state });
    const steps = [];
    while (this.#library.next_move(steps.length === 0)) steps.push(this.#step(puzzle));
    return steps;
  }

  /** The step that the library has left. @param {Puzzle} puzzle @returns {Step} */
  #step(puzzle) {
    const [from, to, amount, ...state] = this.#read(0, 3 + puzzle.start.length);
    return {
      from: Number(BigInt.asIntN(64, from)),
      to: Number(BigInt.asIntN(64, to)),
      amount,
      state,
    };
  }

  /** @param {Puzzle} puzzle @param {Goal} goal @param {State} state */
  meets(puzzle, goal, state) {
    this.#set(puzzle, goal);
    this.#buffer.set(state);
    return Boolean(this.#library.meets());
  }

  /**
   * @param {Puzzle} puzzle @param {Goal} goal
   * @returns {Outcome} with only the first MOST_STEPS steps
   */
  solve(puzzle, goal) {
    this.#set(puzzle, goal);
    if (this.#library.solve() !== OK) return { kind: 'limit', ...this.#reached };
    const [verdict, moves, high, low] = this.#read(0, 4);
    if (verdict) {
      const reason = [ENGLISH, KOREAN].map((language) => {
        this.#library.tell_reason(language);
        return this.#takeText();
      });
      return { kind: 'impossible', reason };
    }
    const steps = [];
    while (steps.length < MOST_STEPS && this.#library.next_step()) steps.push(this.#step(puzzle));

    return { kind: 'solved', moves, water: (high << 64n) | low, steps };
  }

  /**
   * The states by their distance from the start: whole layers, until one would be too wide or the
   * states too many.
   * @param {Puzzle} puzzle @param {number} widest @param {number} most
   */
  layers(puzzle, widest, most) {
    this.#set(puzzle);
    /** @type {State[][]} */
    const layers = [];
    let status = this.#library.find_states();
    for (let count = 1; status === OK && (status = this.#library.next_state()) === OK; count++) {
      const [distance, ...state] = this.#read(0, 1 + puzzle.start.length);
      const width = (layers[Number(distance)] ??= []).push(state);
      if (width > widest || count > most) return { layers: layers.slice(0, -1), whole: false };
    }
    return { layers, whole: status === DONE };
  }

  /**
   * @param {Puzzle} puzzle @param {Goal | undefined} goal
   * @param {Step[] | undefined} steps without them, the search @param {number} width
   * @returns {{svg: string, tooLarge: boolean}} no SVG if the puzzle has no diagram
   */
  draw(puzzle, goal, steps, width) {
    this.#set(puzzle, goal);
    const ends = steps?.flatMap(({ from, to }) => [BigInt(from), BigInt(to)]) ?? [];
    this.#buffer.set(ends.slice(0, BUFFER_WORDS));
    const status = this.#library.draw(steps?.length ?? -1, Boolean(goal), width);
    return { svg: this.#takeText(), tooLarge: status !== OK && status !== INVALID };
  }
}

export const engine = new Engine();
