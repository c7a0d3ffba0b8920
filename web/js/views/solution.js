// The view that plays a shortest solution.
import { showDiagram } from '../diagram.js';
import { byId, make, setText, withWholeStates } from '../dom.js';
import { queryKey } from '../query.js';
import { buildJugs, showLevels, animatePour } from './jugs.js';
import { grouped, say, stepInWords } from '../words.js';

/** @import {Player} from '../player.js' */
/** @import {Query} from '../query.js' */
/** @import {View} from '../viewer.js' */

/** @param {Query} query @param {Player} player @returns {View} */
export function watchView(query, player) {
  const { puzzle, goal, outcome } = query;
  const solution = outcome?.kind === 'solved' ? outcome : undefined;
  const steps = solution?.steps ?? [];

  function noteOnLength() {
    const cutShort = solution && steps.length < solution.moves;
    return cutShort ? say('PAGE_ONLY_FIRST_MOVES', grouped(steps.length)) : '';
  }

  function narration() {
    if (!solution) return goal ? '' : say('PAGE_CHOOSE_GOAL');
    const { position } = player;
    if (position === 0) return say('PAGE_AT_START', grouped(solution.moves));
    const move = say(
      'PAGE_MOVE_OF',
      position,
      grouped(solution.moves),
      stepInWords(steps[position - 1]),
    );
    return position === steps.length ? `${move} ${noteOnLength()}`.trim() : move;
  }

  function showPosition(stepped = false) {
    const step = steps[player.position - 1];
    showLevels(puzzle, step?.state ?? puzzle.start);
    if (stepped) animatePour(step);
    showDiagram(query, { steps: solution && steps.slice(0, player.position) });
    setText('narration', narration());
  }

  buildJugs(puzzle, false);
  player.load(`watch ${queryKey({ puzzle, goal })}`, steps.length, showPosition);
  return {
    parts: ['jug-row', 'figure', ...(steps.length ? ['listing'] : [])],
    render() {
      showPosition();
      byId('moves').replaceChildren(
        ...steps.map((step) => make('li', {}, ...withWholeStates(stepInWords(step)))),
      );
      setText('moves-cut', noteOnLength());
    },
  };
}
