// New puzzles, goals and rules; and hints, clicks and searches at awkward moments.
import assert from 'node:assert/strict';
import {
  decant,
  DIE_HARD,
  ENDLESS,
  follow,
  hashIs,
  holdSearches,
  levels,
  pageTest,
  pour,
  runDecant,
  shows,
  visit,
} from './browser.js';

pageTest(
  'a fresh puzzle is as hard as it says',
  { hash: `${DIE_HARD}&start=3,5` },
  async (page) => {
    let before = '3,5';
    for (const [difficulty, least, most] of [
      ['easy', 3, 4],
      ['medium', 5, 8],
      ['hard', 9, 14],
    ]) {
      for (let round = 0; round < 4; round++) {
        await page.press(`#${difficulty}`, 'Enter');
        const { jugs, rules, target, view } = Object.fromEntries(
          new URLSearchParams(await page.evaluate(() => location.hash.slice(1))),
        );
        const moves = Number(
          decant('solve', jugs, ...(rules ? ['--open'] : []), '--target', target, '--count'),
        );
        assert.ok(
          moves >= least && moves <= most && jugs !== before && view === 'play',
          page.url(),
        );
        await shows(page, '#score', `Your moves: 0. Fewest possible: ${moves}.`);
        before = jugs;
      }
    }
  },
);

pageTest(
  'totals, any order and states to avoid agree with the command',
  { hash: 'jugs=3,5,7&rules=open' },
  async (page) => {
    for (const [kind, goal, avoid, link, options] of [
      ['total', '11', '', 'total=11', '--total 11'],
      ['anyOrder', '6 _ 1', '', 'goal=6,_,1&order=any', '--goal 6,_,1 --any-order'],
      [
        'any',
        '4',
        '(_, _, 7), [3 3 _]',
        'avoid=_,_,7;3,3,_&target=4',
        '--target 4 --avoid _,_,7 --avoid 3,3,_',
      ],
      [
        'C',
        '1',
        '3 _ _; _ 5 0',
        'avoid=3,_,_;_,5,0&target=1&jug=C',
        '--target 1 --jug C --avoid 3,_,_ --avoid _,5,0',
      ],
    ]) {
      await page.selectOption('#where', kind);
      await page.fill('#goal', goal);
      await page.fill('#avoid', avoid);
      await hashIs(page, `jugs=3,5,7&rules=open&${link}`);
      const { moves, water } = JSON.parse(
        decant('solve', '3,5,7', '--open', '--json', ...options.split(' ')),
      );
      await shows(page, '#result', `Fewest moves: ${moves}. Water shifted: ${water}.`);
    }
  },
);

pageTest('the reasons are those of the command', {}, async (page) => {
  for (const [hash, options] of [
    ['jugs=8,5,3&goal=6,_,6&order=any', '8 5 3 --goal 6,_,6 --any-order'],
    ['jugs=8,5,3&goal=_,6,_', '8 5 3 --goal _,6,_'],
    ['jugs=4,6&rules=open&target=3', '4 6 --open --target 3'],
    ['jugs=3,5&rules=open&total=9', '3,5 --open --total 9'],
    ['jugs=101,103,107,109&rules=tap&goal=0,5,1,1', '101 103 107 109 --tap --goal 0,5,1,1'],
    [
      'jugs=101,103,107,109&rules=tap&avoid=_,5,_,_&goal=0,5,1,1',
      '101 103 107 109 --tap --avoid _,5,_,_ --goal 0,5,1,1',
    ],
  ]) {
    await follow(page, hash);
    const { stderr } = runDecant('solve', '--count', ...options.split(' '));
    await shows(page, '#result', /no solution: (.*)/.exec(stderr)[1]);
  }
});

pageTest(
  'a move to a state to avoid is refused',
  { hash: `${DIE_HARD}&avoid=3,_&view=play` },
  async (page) => {
    await shows(page, '#remarks', '(3, _)');
    await pour(page, 'tap', 1);
    for (const from of ['tap', 1]) {
      await pour(page, from, 0);
      await shows(page, '#narration', 'a state to avoid');
      assert.equal(await levels(page), '0,5');
    }
  },
);

pageTest(
  'a pouring jug takes no clicks',
  { hash: `${DIE_HARD}&view=play`, reducedMotion: 'no-preference' },
  async (page) => {
    await pour(page, 'tap', 1);
    await page.click('[data-end="1"]');
    const { x, y } = await page.evaluate(() => {
      const [a, b] = document.querySelectorAll('.jug');
      a.click();
      const [pouring] = b.firstChild.getAnimations();
      pouring.pause();
      pouring.currentTime = 450;
      const [under, over] = [a, b.firstChild].map((part) => part.getBoundingClientRect());
      return { x: under.right - 8, y: (over.top + over.bottom) / 2 };
    });
    await page.mouse.click(x, y);
    await page.click('[data-end=drain]');
    await shows(page, '#narration', 'Move 3: empty A');
  },
);

pageTest('a hint can be cancelled after the answer is in', { own: true }, async (page) => {
  await holdSearches(page);
  await visit(page, `${DIE_HARD}&view=play`);
  await page.press('#hint', 'Enter');
  await page.evaluate(() => window.searches[0]());
  await shows(page, '#score', 'Fewest possible: 6');
  await shows(page, '#hint', 'Cancel');
  await page.press('#hint', 'Enter');
  await shows(page, '#narration', 'was cancelled');
  await page.press('#hint', 'Enter');
  await shows(page, '#narration', 'Hint: fill B');
});

pageTest(
  'a hint shows progress, and a cancelled search stays so',
  { hash: `${ENDLESS}&view=play` },
  async (page) => {
    await page.click('#cancel');
    await page.press('#hint', 'Enter');
    await shows(page, '#hint-progress', /\d states/);
    await page.press('#hint', 'Enter');
    assert.equal(await page.textContent('#hint-progress'), '');
    for (const action of [
      () => page.check('[value=watch]'),
      () => page.goBack(),
      () => page.check('[value=classic]').then(() => page.check('[value=custom]')),
      () => page.fill('#goal', '0 1332 827 842 5'),
      () => page.press('#language', 'Enter').then(() => page.press('#language', 'Enter')),
    ]) {
      await action();
      assert.match(await page.textContent('#result'), /^Cancelled/);
    }
    await page.click('#cancel');
    await shows(page, '#result', 'Searching');
  },
);

pageTest(
  'a hint does not blame the player for a puzzle with no solution',
  { own: true },
  async (page) => {
    await holdSearches(page);
    await visit(page, 'jugs=2,6&rules=open&target=5&view=play');
    await pour(page, 'tap', 0);
    await page.click('#hint');
    await page.evaluate(() => window.searches[1]());
    await shows(page, '#narration', 'the puzzle itself may have no solution');
    await page.evaluate(() => window.searches[0]());
    await shows(page, '#narration', 'No one can solve this puzzle.');
    await shows(page, '#status', 'No solution: every amount');
  },
);
