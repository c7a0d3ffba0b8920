// The view for playing by hand.
import { showDiagram } from '../diagram.js';
import { byId, onPress, setText, setUsable } from '../dom.js';
import { engine, OUTSIDE } from '../engine.js';
import { queryKey } from '../query.js';
import { Searcher } from '../searcher.js';
import { buildJugs, showLevels, animatePour } from './jugs.js';
import { grouped, jugName, moveInWords, outcomeInWords, say, stepInWords } from '../words.js';

/** @import {Outcome, Step} from '../engine.js' */
/** @import {Query} from '../query.js' */
/** @import {View} from '../viewer.js' */

/** An end of a move is a jug's number as text, "tap" or "drain". @param {string} end */
function jugAt(end) {
  return end === 'tap' || end === 'drain' ? OUTSIDE : Number(end);
}

export class PlayView {
  /** @type {Query} */
  #query = { puzzle: { capacities: [], start: [], tap: false, drain: false } };
  /** @type {Map<string, Step[]>} so that a game waits while another puzzle is shown */
  #games = new Map();
  #source = '';
  #refused = false;
  /** @type {Outcome | undefined} from the present state */
  #hint;
  #searcher = new Searcher();

  constructor() {
    byId('jug-row').addEventListener('click', ({ target }) => {
      const end = /** @type {Element} */ (target).closest('[data-end]')?.getAttribute('data-end');
      if (end) this.#pick(end);
    });
    byId('jug-row').addEventListener(
      'keydown',
      ({ key }) => key === 'Escape' && this.#source && this.#pick(this.#source),
    );
    onPress('undo', () => this.#play(this.#steps.slice(0, -1)));
    onPress('restart', () => this.#play([]));
    onPress('hint', () => this.#askForHint());
  }

  /** @param {Query} query @returns {View} */
  view(query) {
    this.#query = query;
    buildJugs(query.puzzle, true);
    this.#forgetChoice();
    return {
      parts: ['jug-row', 'game-controls'],
      render: () => this.#render(),
      close: () => this.#searcher.cancel(),
    };
  }

  get #steps() {
    return this.#games.get(queryKey(this.#query)) ?? [];
  }

  get #state() {
    return this.#steps.at(-1)?.state ?? this.#query.puzzle.start;
  }

  get #won() {
    const { puzzle, goal } = this.#query;
    return goal !== undefined && engine.meets(puzzle, goal, this.#state);
  }

  #forgetChoice() {
    this.#searcher.cancel();
    this.#source = '';
    this.#refused = false;
    this.#hint = undefined;
  }

  /** @param {Step[]} steps */
  #play(steps) {
    this.#games.set(queryKey(this.#query), steps);
    this.#forgetChoice();
    this.#render();
  }

  /** @param {string} end */
  #pick(end) {
    const source = this.#source;
    const completes = source !== '' && end !== source && end !== 'tap';
    const step = completes
      ? engine.pour(this.#query.puzzle, this.#state, jugAt(source), jugAt(end))
      : undefined;
    if (step) {
      this.#play([...this.#steps, step]);
      return animatePour(step);
    }
    const moves = engine.moves(this.#query.puzzle, this.#state);
    const canPour = end !== 'drain' && moves.some(({ from }) => from === jugAt(end));
    this.#refused = completes || !canPour;
    this.#source = this.#refused || end === source ? '' : end;
    this.#renderWords();
  }

  #askForHint() {
    const { puzzle, goal, outcome } = this.#query;
    /** @param {Outcome} hint */
    const give = (hint) => {
      this.#hint = hint;
      this.#renderWords();
    };
    this.#source = '';
    this.#refused = false;
    // On the known solution no search is needed, however vast the jugs.
    const known = outcome?.kind === 'solved' ? outcome : undefined;
    const states = [puzzle.start, ...(known?.steps ?? []).map((step) => step.state)].map(String);
    const done = states.indexOf(String(this.#state));
    if (known?.steps[done])
      return give({ ...known, moves: known.moves - BigInt(done), steps: known.steps.slice(done) });
    if (this.#searcher.busy) this.#searcher.cancel();
    else if (goal) this.#searcher.solve({ ...puzzle, start: this.#state }, goal, give);
    this.#renderWords();
  }

  #narration() {
    const [hint, last, source] = [this.#hint, this.#steps.at(-1), this.#source];
    if (this.#searcher.busy) return say('searching');
    if (source)
      return say('pickDestination', source === 'tap' ? say('tap') : jugName(jugAt(source)));
    if (this.#refused) return say('noMove');
    if (hint?.kind === 'solved')
      return say('hintIs', moveInWords(hint.steps[0]), grouped(hint.moves));
    if (hint) return hint.kind === 'limit' ? outcomeInWords(hint) : say('stuck');
    const made = last ? `${say('made', this.#steps.length, stepInWords(last))} ` : '';
    if (!this.#won) return made || say('pickSource');
    return made + say(this.#fewest === BigInt(this.#steps.length) ? 'wonBest' : 'won');
  }

  get #fewest() {
    return this.#query.outcome?.kind === 'solved' ? this.#query.outcome.moves : undefined;
  }

  #render() {
    showLevels(this.#query.puzzle, this.#state);
    showDiagram(this.#query.puzzle, { steps: this.#steps });
    this.#renderWords();
  }

  #renderWords() {
    const next = this.#hint?.kind === 'solved' ? this.#hint.steps[0] : undefined;
    const hinted = next
      ? [next.from < 0 ? 'tap' : String(next.from), next.to < 0 ? 'drain' : String(next.to)]
      : [];
    for (const button of byId('jug-row').children) {
      const end = button.getAttribute('data-end') ?? '';
      button.setAttribute('aria-pressed', String(end === this.#source));
      button.classList.toggle('hinted', hinted.includes(end));
    }
    const fewest = this.#fewest === undefined ? '' : ` ${say('fewest', grouped(this.#fewest))}`;
    setText('narration', this.#narration());
    setText('score', say('yourMoves', this.#steps.length) + fewest);
    setText('hint', say(this.#searcher.busy ? 'cancel' : 'hint'));
    setUsable('hint', this.#query.goal !== undefined && !this.#won);
    for (const id of ['undo', 'restart']) setUsable(id, this.#steps.length > 0);
  }
}
