// Solves one puzzle for each message, away from the page's own thread.
import { engine } from './engine.js';

/** @type {Promise<void> | undefined} */
let started;
let nextReport = 0;

engine.onProgress = (progress) => {
  if (Date.now() < nextReport) return;
  nextReport = Date.now() + 150;
  postMessage({ progress });
};

onmessage = async ({ data: { module, puzzle, goal } }) => {
  await (started ??= engine.start(module));
  nextReport = Date.now() + 150;
  postMessage({ outcome: engine.solve(puzzle, goal) });
};
