// Runs searches in a worker, one at a time. Ending the worker is how one is cancelled.
import { byId } from './dom.js';

/** @import {Goal, Outcome, Progress, Puzzle} from './engine.js' */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

export function compileLibrary() {
  const decode = () =>
    Uint8Array.from(atob(byId('library').textContent ?? ''), (c) => c.charCodeAt(0));
  return (compiled ??= WebAssembly.compile(decode()));
}

export class Searcher {
  /** @type {Worker | undefined} */
  #worker;
  #source = URL.createObjectURL(
    new Blob([byId('worker').textContent ?? ''], { type: 'text/javascript' }),
  );
  busy = false;

  /**
   * Cancels any search under way. A cancelled search calls nothing more.
   * @param {Puzzle} puzzle @param {Goal} goal
   * @param {(outcome: Outcome) => void} onOutcome @param {(progress: Progress) => void} [onProgress]
   */
  async solve(puzzle, goal, onOutcome, onProgress) {
    this.cancel();
    this.busy = true;
    const worker = (this.#worker ??= new Worker(this.#source));
    let reached = { states: 0n, moves: 0n };
    /** @param {Outcome} outcome */
    const finish = (outcome) => {
      // A long search leaves the worker large, and only its end gives that back.
      if (reached.states || outcome.kind === 'limit') this.cancel();
      this.busy = false;
      onOutcome(outcome);
    };
    worker.onerror = () => finish({ kind: 'limit', ...reached });
    worker.onmessage = ({ data }) => {
      if (data.outcome) return finish(data.outcome);
      reached = data.progress;
      onProgress?.(reached);
    };
    worker.postMessage({ module: await compileLibrary(), puzzle, goal });
  }

  cancel() {
    if (!this.busy || !this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.busy = false;
  }
}
