// The lower half of the page: one puzzle, in one of its views.
import { byId, chosen, likesMotion, setText } from './dom.js';
import { Player } from './player.js';
import { queryKey } from './query.js';
import { bfsView } from './views/bfs.js';
import { areToScale } from './views/jugs.js';
import { PlayView } from './views/play.js';
import { searchView } from './views/search.js';
import { watchView } from './views/solution.js';
import { goalInWords, listInWords, outcomeInWords, say, stateInWords } from './words.js';

/** @import {Query} from './query.js' */
/** @typedef {{parts: string[], render: () => void, close?: () => void}} View `parts` are the ids of the `.part`s to show */

const AVOIDED_NAMED = 8;
const [MARGIN, SPARE_LINE] = [4, 24]; // pixels

/** As chosen: "watch", "play", "search", or "bfs" for the search a state at a time. */
export function viewName() {
  const byState = chosen('mode') === 'classic' && chosen('by') === 'state';
  return chosen('view') === 'search' && byState ? 'bfs' : chosen('view');
}

/** @param {Query} query */
function heading({ goal, classic }) {
  if (!goal || viewName() === 'bfs')
    return say(chosen('view') === 'search' ? 'PAGE_BFS' : 'PAGE_NO_AIM');
  const words =
    classic && 'pattern' in goal
      ? say('PAGE_CLASSIC_GOAL', `${goal.pattern[2]}`)
      : goalInWords(goal);
  return say('PAGE_AIM', words);
}

/** How the search for the answer stands. @param {Query} query */
function showStatus({ goal, outcome, searching, classic }) {
  const settled = !goal || Boolean(outcome);
  if (settled && document.activeElement === byId('cancel'))
    byId('aim').focus({ preventScroll: true });
  byId('status').hidden =
    Boolean(classic) && (outcome?.kind !== 'impossible' || viewName() === 'bfs');
  byId('cancel').hidden = settled;
  byId('progress').hidden = !searching;
  setText('cancel', say(searching ? 'PAGE_CANCEL' : 'PAGE_AGAIN'));
  const waiting = !goal ? 'PAGE_GIVE_GOAL' : searching ? 'PAGE_SEARCHING' : 'PAGE_CANCELLED';
  setText('result', outcome ? outcomeInWords(outcome) : say(waiting));
}

export class Viewer {
  /** @type {Query | undefined} */
  #query;
  /** @type {View | undefined} */
  #view;
  #viewName = '';
  #player = new Player();
  #play = new PlayView();

  /**
   * An answer that arrives late disturbs only the view that was waiting for it.
   * @param {Query | undefined} query
   */
  show(query) {
    const kept = queryKey(query) === queryKey(this.#query) && this.#viewName === viewName();
    const answered = Boolean(this.#query?.outcome);
    this.#query = kept && this.#query ? Object.assign(this.#query, query) : query && { ...query };
    if (kept && (this.#viewName !== 'watch' || answered)) this.render();
    else this.#openView();
  }

  #openView() {
    const query = this.#query;
    this.#view?.close?.();
    this.#view = undefined;
    this.#player.load('', 0, () => {});
    byId('viewer').hidden = !query;
    if (!query) return;
    /** @type {Record<string, (query: Query, player: Player) => View>} */
    const views = {
      watch: watchView,
      play: () => this.#play.view(query),
      search: searchView,
      bfs: bfsView,
    };
    this.#viewName = byId('viewer').dataset.view = viewName();
    this.#view = views[this.#viewName](query, this.#player);
    for (const part of document.querySelectorAll('.part'))
      part.toggleAttribute('hidden', !this.#view.parts.includes(part.id));
    byId('search-by').hidden = !query.classic || chosen('view') !== 'search';
    this.render();
  }

  /**
   * Scrolls to the viewer, and on a screen too low for it, as far as its controls and their text.
   * The keyboard's focus comes along, rather than be left out of sight.
   */
  reveal() {
    const [{ top, bottom }, text] = ['viewer', 'narration'].map((id) =>
      byId(id).getBoundingClientRect(),
    );
    const least = Math.min(top - MARGIN, Math.max(0, bottom + MARGIN - innerHeight));
    const distance = Math.max(least, text.bottom + SPARE_LINE - innerHeight);
    const focused = document.querySelector(':focus')?.getBoundingClientRect();
    if (focused && focused.top < distance) byId('aim').focus({ preventScroll: true });
    scrollBy({ top: distance, behavior: likesMotion() ? 'smooth' : 'auto' });
  }

  /** Shows a solution from its start. */
  replay() {
    this.#player.rewind();
    if (likesMotion()) this.#player.run();
  }

  render() {
    if (!this.#query) return;
    const { avoid = [], capacities } = this.#query.puzzle;
    const remarks = [
      avoid.length && say('PAGE_AVOID_RULE', listInWords(avoid.map(stateInWords), AVOIDED_NAMED)),
      !byId('jug-row').hidden && !areToScale(capacities) && say('CAPTION_NOT_TO_SCALE'),
    ];
    setText('aim', heading(this.#query));
    setText('remarks', remarks.filter(Boolean).join(' '));
    showStatus(this.#query);
    this.#player.render();
    this.#view?.render();
  }
}
