// The lower half of the page: one puzzle, in one of three views.
import { byId, chosen, likesMotion, setText } from './dom.js';
import { PlayView } from './views/play.js';
import { Player } from './player.js';
import { sceneKey } from './scene.js';
import { searchView } from './views/search.js';
import { watchView } from './views/solution.js';
import { jugName, say } from './words.js';

/** @import {Scene} from './scene.js' */
/** @typedef {{parts: string[], render: () => void, close?: () => void}} View `parts` are ids to show */

/** @param {Scene} scene */
function aimInWords({ goal, classic }) {
  if (!goal) return say('noAim');
  if ('amount' in goal)
    return goal.jug === undefined
      ? say('aimAnyJug', goal.amount)
      : say('aimJug', goal.amount, jugName(goal.jug));
  const levels = goal.pattern.map((level) => level ?? '_');
  return classic ? say('aimClassic', levels[2]) : say('aimPattern', `(${levels.join(', ')})`);
}

export class Stage {
  /** @type {Scene | undefined} */
  #scene;
  /** @type {View | undefined} */
  #view;
  #viewName = '';
  #player = new Player();
  #play = new PlayView();

  /**
   * An answer that arrives late disturbs only the view that was waiting for it.
   * @param {Scene | undefined} scene
   */
  show(scene) {
    const kept = sceneKey(scene) === sceneKey(this.#scene) && this.#viewName === chosen('view');
    this.#scene = kept && this.#scene ? Object.assign(this.#scene, scene) : scene && { ...scene };
    if (kept && this.#viewName !== 'watch') this.render();
    else this.openView();
  }

  openView() {
    const scene = this.#scene;
    this.#view?.close?.();
    this.#view = undefined;
    this.#player.load(0, () => {});
    byId('stage').hidden = !scene;
    if (!scene) return;
    const name = (this.#viewName = chosen('view'));
    this.#view =
      name === 'play'
        ? this.#play.view(scene)
        : (name === 'search' ? searchView : watchView)(scene, this.#player);
    for (const id of ['shelf', 'graph', 'hand', 'listing'])
      byId(id).hidden = !this.#view.parts.includes(id);
    this.render();
  }

  /** Brings the stage into sight, and sets a solution going. */
  present() {
    byId('bench').scrollIntoView({ block: 'nearest', behavior: likesMotion() ? 'smooth' : 'auto' });
    if (chosen('view') === 'watch' && likesMotion()) this.#player.run();
  }

  render() {
    if (!this.#scene) return;
    setText('aim', aimInWords(this.#scene));
    this.#player.render();
    this.#view?.render();
  }
}
