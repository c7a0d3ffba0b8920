// The view that follows the student's program, a state at a time.
import { CODE, LARGEST_CAPACITY, runningLines, wholeProgram } from '../bfs/program.js';
import { seenTable } from '../bfs/seen-table.js';
import { answersIn, newStates, traceSearch } from '../bfs/trace.js';
import { byId, make, setText } from '../dom.js';
import { queryKey } from '../query.js';
import { store, stored } from '../storage.js';
import { jugName, moveInSymbols, say, stateInWords } from '../words.js';

/** @import {Frame, Pour} from '../bfs/trace.js' */
/** @import {State} from '../engine.js' */
/** @import {Player} from '../player.js' */
/** @import {Query} from '../query.js' */
/** @import {View} from '../viewer.js' */
/** @import {Phrase} from '../words.js' */

const READING_TIME = 2500; // milliseconds for each state
/** @type {Record<Pour['result'], [Phrase, Phrase]>} a pour's label, and why */
const RESULTS = {
  isNew: ['PAGE_IS_NEW', 'PAGE_WHY_NEW'],
  seenBefore: ['PAGE_SEEN_BEFORE', 'PAGE_WHY_SEEN'],
  empty: ['PAGE_IS_EMPTY', 'PAGE_WHY_EMPTY'],
  full: ['PAGE_IS_FULL', 'PAGE_WHY_FULL'],
};

/** @param {State} state */
function stateElement(state, style = '') {
  const answer = state[0] === 0n ? 'answer' : '';
  return make('span', { class: `state-chip ${answer} ${style}` }, stateInWords(state));
}

/** @param {Pour} pour @returns {string[]} as in RESULTS */
function pourInWords(pour) {
  const { from, to, amount, state, result } = pour;
  const cause = amount || jugName(result === 'empty' ? from : to);
  return RESULTS[result].map((id) => say(id, moveInSymbols(pour), cause, stateInWords(state)));
}

/** @param {Frame} frame */
function frameInWords({ state, pours, seen, waiting }) {
  if (state) return say('PAGE_BFS_TAKE', stateInWords(state), newStates(pours).length);
  return waiting.length
    ? say('PAGE_BFS_START', stateInWords(waiting[0]))
    : say('PAGE_BFS_END', seen.length);
}

/** @param {Frame} frame @param {Pour | undefined} chosen */
function runningCode({ state, pours, waiting }, chosen) {
  if (!state)
    return waiting.length ? [CODE.start, CODE.lookUpAndAdd] : [CODE.loop.slice(0, 1), CODE.print];
  const adds = newStates(chosen ? [chosen] : pours).length > 0;
  return [CODE.loop.slice(chosen ? -1 : 0), CODE.pour, adds ? CODE.lookUpAndAdd : CODE.lookUp];
}

/** @param {Frame} frame */
function showQueue({ state, pours, waiting }) {
  const added = newStates(pours);
  const states = waiting.map((each) => stateElement(each, added.includes(each) ? 'isNew' : ''));
  byId('taken').replaceChildren(state ? stateElement(state, 'outline') : '–');
  byId('queue').replaceChildren(...(states.length ? states : [say('PAGE_EMPTY_QUEUE')]));
}

/** Only the box may scroll: scrollIntoView would move the page too. */
function scrollToNewMarks() {
  const box = byId('seen');
  const marks = [...box.querySelectorAll('.isNew')].map((mark) => mark.getBoundingClientRect());
  const [first, last] = [marks[0], marks.at(-1)];
  const { top, height } = box.getBoundingClientRect();
  box.scrollTop = last ? box.scrollTop + (first.top + last.bottom - height) / 2 - top : 0;
}

/** @param {Query} query @param {Player} player @returns {View} */
export function bfsView({ puzzle }, player) {
  if (puzzle.capacities.some((size) => size < 1 || size > LARGEST_CAPACITY))
    return {
      parts: [],
      render: () => setText('narration', say('PAGE_BFS_RANGE', LARGEST_CAPACITY)),
    };
  const frames = traceSearch(puzzle);
  const name = `state ${queryKey({ puzzle })}`;
  const chosenName = `pour ${name}`; // of the pour that is being explained, by its index

  /** @param {Pour} pour @param {number} index */
  function showPour(pour, index) {
    const button = /** @type {HTMLElement} */ (byId('pours').children[index]);
    button.className = pour.result;
    button.replaceChildren(
      make('span', {}, make('b', {}, moveInSymbols(pour)), ': ', pourInWords(pour)[0]),
      stateElement(pour.state),
    );
    button.ariaPressed = String(index === stored(chosenName));
    button.onclick = () => {
      player.pause();
      choose(index === stored(chosenName) ? null : index);
    };
  }

  /** @param {number | null} index */
  function choose(index) {
    store(chosenName, index);
    render();
  }

  function render() {
    const frame = frames[player.position];
    const ended = frame === frames.at(-1);
    /** @type {Pour | undefined} */
    const chosen = frame.pours[stored(chosenName)];
    const running = runningCode(frame, chosen);
    setText('narration', frameInWords(frame));
    showQueue(frame);
    frame.pours.forEach(showPour);
    byId('pours').hidden = !frame.state;
    setText(
      'pour-note',
      chosen ? pourInWords(chosen)[1] : say(frame.state ? 'PAGE_PICK_POUR' : 'PAGE_PRESS_STEP'),
    );
    byId('six-pours').hidden = ended;
    byId('your-turn').hidden = !ended;
    setText('answers-heading', say(ended ? 'PAGE_ALL_ANSWERS' : 'PAGE_ANSWERS_SO_FAR'));
    setText('answers', answersIn(frame.seen).join(' '));
    byId('seen').replaceChildren(seenTable(puzzle, frame, (chosen ?? frame).state));
    scrollToNewMarks();
    setText('why-no-c', say('PAGE_WHY_NO_C', puzzle.capacities[2]));
    byId('running').replaceChildren(...runningLines(running));
    byId('program').replaceChildren(...wholeProgram(running));
  }

  player.load(name, frames.length - 1, () => choose(null), READING_TIME);
  return { parts: ['bfs'], render };
}
