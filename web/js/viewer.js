// The lower half of the page: one puzzle, in one of three views.
import { byId, chosen, likesMotion, setText } from './dom.js';
import { PlayView } from './views/play.js';
import { Player } from './player.js';
import { queryKey } from './query.js';
import { searchView } from './views/search.js';
import { watchView } from './views/solution.js';
import { jugName, say } from './words.js';

/** @import {Query} from './query.js' */
/** @typedef {{parts: string[], render: () => void, close?: () => void}} View `parts` are ids to show */

/** @param {Query} query */
function aimInWords({ goal, classic }) {
  if (!goal) return say('noAim');
  if ('amount' in goal)
    return goal.jug === undefined
      ? say('aimAnyJug', goal.amount)
      : say('aimJug', goal.amount, jugName(goal.jug));
  const levels = goal.pattern.map((level) => level ?? '_');
  return classic ? say('aimClassic', levels[2]) : say('aimPattern', `(${levels.join(', ')})`);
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
    const kept = queryKey(query) === queryKey(this.#query) && this.#viewName === chosen('view');
    this.#query = kept && this.#query ? Object.assign(this.#query, query) : query && { ...query };
    if (kept && this.#viewName !== 'watch') this.render();
    else this.openView();
  }

  openView() {
    const query = this.#query;
    this.#view?.close?.();
    this.#view = undefined;
    this.#player.load(0, () => {});
    byId('viewer').hidden = !query;
    if (!query) return;
    const name = (this.#viewName = chosen('view'));
    this.#view =
      name === 'play'
        ? this.#play.view(query)
        : (name === 'search' ? searchView : watchView)(query, this.#player);
    for (const id of ['jug-row', 'graph', 'game-controls', 'listing'])
      byId(id).hidden = !this.#view.parts.includes(id);
    this.render();
  }

  /** Brings the viewer into sight, and sets a solution going. */
  present() {
    byId('main-pane').scrollIntoView({
      block: 'nearest',
      behavior: likesMotion() ? 'smooth' : 'auto',
    });
    if (chosen('view') === 'watch' && likesMotion()) this.#player.run();
  }

  render() {
    if (!this.#query) return;
    setText('aim', aimInWords(this.#query));
    this.#player.render();
    this.#view?.render();
  }
}
