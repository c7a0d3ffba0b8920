// The page and the command give the same answers.
import assert from 'node:assert/strict';
import { decant, follow, pageTest, pour, shows, texts } from './browser.js';

let seed = 1n;
function below(bound) {
  seed = (seed * 6364136223846793005n + 1442695040888963407n) % 2n ** 128n;
  return (seed >> 64n) % bound;
}

pageTest('the classic question, up to 64 bits', {}, async (page) => {
  for (let round = 0; round < 40; round++) {
    const half = [100n, 10n ** 9n, 5n * 10n ** 17n, 5n * 10n ** 17n][round % 4];
    const [a, b] = [1n + below(half), 1n + below(half)];
    const c = a + b - below(1n + (a < b ? a : b) / 10n ** below(12n));
    await follow(page, `abc=${a},${b},${c}`);
    await shows(
      page,
      '#count',
      new RegExp(`^${BigInt(decant(a, b, c, '--count')).toLocaleString('en')} `),
    );

    if (await page.isVisible('#pager')) await page.dispatchEvent('#last-page', 'click');
    const listed = await texts(page, '#amounts button');
    assert.equal(listed.join(' '), decant(a, b, c, '--range', `${listed[0]}..`));
    const amount = BigInt(listed[0]) - BigInt(listed[0] !== '0' && round % 3 === 0);
    await page.fill('#has', String(amount));
    await shows(page, '#has-answer', new RegExp(`^${decant(a, b, c, '--has', amount)}`, 'i'));

    await page.dispatchEvent('#amounts button', 'click');
    const moves = decant(
      'solve',
      a,
      b,
      c,
      '--start',
      `0,0,${c}`,
      '--goal',
      `0,_,${listed[0]}`,
      '--count',
    );
    await shows(page, '#narration', `Fewest moves: ${BigInt(moves).toLocaleString('en')}.`);
  }
});

pageTest('any puzzle, move for move', {}, async (page) => {
  for (let round = 0; round < 40; round++) {
    const unit = round % 3 ? 1n : 1n + below(10n ** 16n);
    const jugs = Array.from({ length: 2 + (round % 3) }, () => unit * (1n + below(30n))).join();
    const rules = ['', 'tap', 'drain', 'open'][round % 4];
    const target = unit * below(20n);
    const json = decant(
      'solve',
      ...jugs.split(','),
      ...(rules ? [`--${rules}`] : []),
      '--target',
      target,
      '--json',
    );
    const answer = JSON.parse(json.replace(/(?<=[:,[])\d+/g, '"$&"'));
    const hash = `jugs=${jugs}${rules && `&rules=${rules}`}&target=${target}`;
    await follow(page, hash);
    await shows(
      page,
      '#result',
      answer.solved
        ? `Fewest moves: ${answer.moves}. Water shifted: ${answer.water}.`
        : 'No solution',
    );
    if (!answer.solved) continue;
    await shows(page, '#narration', 'The start.');
    const states = (await texts(page, '#moves li')).map((text) => /Now \((.*)\)/.exec(text)[1]);
    assert.deepEqual(
      states,
      answer.steps.map((step) => step.state.join(', ')),
    );
  }
});

// A search would reach the page's limit long before it ended.
pageTest('vast open jugs, from any start, and a hint off the solution', {}, async (page) => {
  for (const count of [2, 3, 2, 3]) {
    const jugs = Array.from({ length: count }, () => 10n ** 18n - below(10n ** 17n));
    jugs[0] = 999999999999999989n; // a prime, so that every amount can be measured
    const [start, target] = [jugs.map((size) => 1n + below(size)), below(10n ** 17n)];
    const fewest = (from) =>
      BigInt(
        decant('solve', ...jugs, '--open', '--start', from, '--target', target, '--count'),
      ).toLocaleString('en');
    await follow(page, `jugs=${jugs}&rules=open&start=${start}&target=${target}&view=play`);
    await shows(page, '#result', `Fewest moves: ${fewest(start)}.`);
    await pour(page, 0, 'drain');
    await page.dispatchEvent('#hint', 'click');
    await shows(page, '#narration', `Moves to go: ${fewest(start.with(0, 0n))}.`);
  }
});
