// The view for playing by hand.
import { showDiagram } from '../diagram.js';
import { byId, onPress, setText, setUsable } from '../dom.js';
import { engine, OUTSIDE } from '../engine.js';
import { Game } from '../game.js';
import { Searcher } from '../searcher.js';
import { buildJugs, showLevels, animatePour } from './jugs.js';
import {
  grouped,
  jugName,
  moveInWords,
  outcomeInWords,
  progressInWords,
  say,
  stepInWords,
} from '../words.js';

/** @import {Outcome} from '../engine.js' */
/** @import {Query} from '../query.js' */
/** @import {View} from '../viewer.js' */
/** @import {Phrase} from '../words.js' */

/** An end of a move is a jug's number as text, "tap" or "drain". @param {string} end */
function jugAt(end) {
  return end === 'tap' || end === 'drain' ? OUTSIDE : Number(end);
}

export class PlayView {
  /** @type {Query} */
  #query = { puzzle: { capacities: [], start: [], tap: false, drain: false } };
  #game = new Game(this.#query);
  #source = '';
  /** @type {Phrase | undefined} why the last press led to nothing */
  #notice;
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
    onPress('undo', () => this.#play(() => this.#game.undo()));
    onPress('restart', () => this.#play(() => this.#game.startOver()));
    onPress('hint', () => {
      const cancels = this.#searcher.busy;
      this.#forgetChoice();
      if (cancels) this.#notice = 'PAGE_HINT_CANCELLED';
      else this.#findHint();
      this.#renderWords();
    });
  }

  /** @param {Query} query @returns {View} */
  view(query) {
    this.#query = query;
    this.#game = new Game(query);
    buildJugs(query.puzzle, true);
    this.#forgetChoice();
    return {
      parts: ['jug-row', 'game-controls', 'hint-progress', 'figure'],
      render: () => this.#render(),
      close: () => this.#searcher.cancel(),
    };
  }

  get #won() {
    const { puzzle, goal } = this.#query;
    return goal !== undefined && engine.meets(puzzle, goal, this.#game.state);
  }

  #forgetChoice() {
    this.#searcher.cancel();
    this.#source = '';
    this.#notice = this.#hint = undefined;
  }

  /** @param {() => void} action on the game */
  #play(action) {
    action();
    this.#forgetChoice();
    this.#render();
  }

  /** @param {string} end */
  #pick(end) {
    const source = this.#source;
    const completes = source !== '' && end !== source && end !== 'tap';
    const step = completes
      ? engine.pour(this.#query.puzzle, this.#game.state, jugAt(source), jugAt(end))
      : undefined;
    if (step) {
      this.#play(() => this.#game.move(step));
      return animatePour(step);
    }
    const unrestricted = { ...this.#query.puzzle, avoid: [] };
    const moves = engine.moves(unrestricted, this.#game.state);
    const canPour = end !== 'drain' && moves.some(({ from }) => from === jugAt(end));
    const avoided = moves.some(({ from, to }) => from === jugAt(source) && to === jugAt(end));
    if (completes) this.#notice = avoided ? 'PAGE_AVOIDED' : 'PAGE_NO_MOVE';
    else this.#notice = canPour ? undefined : 'PAGE_NO_MOVE';
    this.#source = this.#notice || end === source ? '' : end;
    this.#renderWords();
  }

  #findHint() {
    const { puzzle, goal, outcome } = this.#query;
    // On the known solution no search is needed, however vast the jugs.
    const known = outcome?.kind === 'solved' ? outcome : undefined;
    const states = [puzzle.start, ...(known?.steps ?? []).map((step) => step.state)].map(String);
    const done = states.indexOf(String(this.#game.state));
    if (known?.steps[done]) {
      this.#hint = { ...known, moves: known.moves - BigInt(done), steps: known.steps.slice(done) };
    } else if (outcome?.kind === 'impossible') {
      this.#hint = outcome;
    } else if (goal) {
      this.#searcher.solve(
        { ...puzzle, start: this.#game.state },
        goal,
        (hint) => {
          this.#hint = hint;
          this.#notice = undefined;
          this.#renderWords();
        },
        (progress) => setText('hint-progress', progressInWords(progress)),
      );
    }
  }

  /** A dead end is the player's only if the puzzle is known to have a solution. @param {Outcome} hint */
  #hintInWords(hint) {
    if (hint.kind === 'solved')
      return say('PAGE_HINT_IS', moveInWords(hint.steps[0]), grouped(hint.moves));
    if (hint.kind === 'limit') return outcomeInWords(hint);
    const known = this.#query.outcome?.kind;
    if (known === 'impossible') return say('PAGE_UNSOLVABLE');
    if (!this.#game.steps.length) return outcomeInWords(hint);
    return say(known === 'solved' ? 'PAGE_DEAD_END' : 'PAGE_MAYBE_UNSOLVABLE');
  }

  #narration() {
    const [last, source] = [this.#game.steps.at(-1), this.#source];
    if (source)
      return say(
        'PAGE_PICK_DESTINATION',
        source === 'tap' ? say('PAGE_TAP') : jugName(jugAt(source)),
      );
    if (this.#notice) return say(this.#notice);
    if (this.#searcher.busy) return say('PAGE_SEARCHING_HINT');
    if (this.#hint) return this.#hintInWords(this.#hint);
    const made = last ? `${say('PAGE_MADE', this.#game.steps.length, stepInWords(last))} ` : '';
    if (!this.#won) return made || say(this.#game.begun ? 'PAGE_STARTED_OVER' : 'PAGE_PICK_SOURCE');
    return (
      made + say(this.#fewest === BigInt(this.#game.steps.length) ? 'PAGE_WON_BEST' : 'PAGE_WON')
    );
  }

  get #fewest() {
    return this.#query.outcome?.kind === 'solved' ? this.#query.outcome.moves : undefined;
  }

  #render() {
    showLevels(this.#query.puzzle, this.#game.state);
    showDiagram(this.#query, { steps: this.#game.steps });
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
    const fewest =
      this.#fewest === undefined ? '' : ` ${say('PAGE_FEWEST', grouped(this.#fewest))}`;
    setText('narration', this.#narration());
    setText('score', say('PAGE_YOUR_MOVES', this.#game.steps.length) + fewest);
    if (!this.#searcher.busy) setText('hint-progress', '');
    setText('hint', say(this.#searcher.busy ? 'PAGE_CANCEL' : 'PAGE_HINT'));
    setUsable('hint', this.#query.goal !== undefined && !this.#won);
    setUsable('undo', this.#game.begun);
    setUsable('restart', this.#game.steps.length > 0);
  }
}
