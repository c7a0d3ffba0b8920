import assert from 'node:assert/strict';
import { ENDLESS, levels, pageTest, pour, shows, stopClock, texts } from './browser.js';

pageTest('it opens on the answer, which follows the keys', {}, async (page) => {
  assert.deepEqual(await texts(page, '#amounts button'), ['1', '2', '8', '9', '10']);
  assert.equal(await page.locator('#diagram circle').count(), 12);
  await page.fill('#a', '2');
  await page.fill('#b', '5');
  assert.deepEqual(await texts(page, '#amounts button'), ['5', '6', '7', '8', '9', '10']);
});

pageTest('vast answers come in pages', { hash: 'abc=1,1e18,1e18' }, async (page) => {
  await shows(page, '#count', '1,000,000,000,000,000,001 amounts');
  await page.click('#next-page');
  assert.equal((await texts(page, '#amounts button'))[0], '12');
  await page.click('#last-page');
  assert.equal((await texts(page, '#amounts button')).at(-1), '1000000000000000000');
  await page.fill('#has', '5e17');
  await page.press('#has', 'Enter');
  await shows(page, '#amounts [aria-pressed=true]', '500000000000000000');
  await shows(page, '#narration', 'Fewest moves: 1,000,000,000,000,000,000');
  await page.fill('#position', '2000');
  await shows(page, '#narration', 'only the first 2,000 moves');
  await shows(page, '#caption', 'too large');
  await page.click('#listing summary');
  await shows(page, '#moves-cut', 'only the first 2,000 moves');
  assert.equal(await page.locator('#moves li').count(), 2000);
});

pageTest('the box says no, and what is near', {}, async (page) => {
  await page.fill('#has', '5');
  await shows(page, '#has-answer', 'No. Nearest: 2, 8.');
});

pageTest('an amount is watched step by step', {}, async (page) => {
  await page.click('#amounts [value="2"]');
  assert.equal(await page.textContent('#run'), 'Play', 'with reduced motion nothing starts itself');
  await page.click('#forward');
  await shows(page, '#narration', 'Move 1 of 2: pour C into A, shifting 8');
  assert.equal(await levels(page), '8,0,2');
  assert.equal(await page.locator('#diagram .step').count(), 1);
  assert.equal(
    await page.evaluate(
      () => document.querySelector('main').getAnimations({ subtree: true }).length,
    ),
    0,
  );
  await page.click('#back');
  assert.equal(await levels(page), '0,0,10');
});

pageTest(
  'a solution plays and pauses',
  { own: true, reducedMotion: 'no-preference' },
  async (page) => {
    await stopClock(page);
    await page.click('#amounts [value="2"]');
    await page.clock.runFor(800);
    await page.click('#run');
    await page.clock.runFor(5000);
    assert.equal(await levels(page), '8,0,2');
    await page.press('#run', 'Enter');
    await page.clock.runFor(5000);
    assert.equal(await levels(page), '0,8,2');
    assert.equal(await page.textContent('#run'), 'Play');
  },
);

pageTest('playing by hand', { hash: 'jugs=3,5&rules=open&target=4&view=play' }, async (page) => {
  await shows(page, '#score', 'Your moves: 0. Fewest possible: 6.');
  await pour(page, 0, 1);
  await shows(page, '#narration', 'no water');
  await pour(page, 'tap', 0);
  await pour(page, 0, 1);
  await page.click('#hint');
  await shows(page, '#narration', 'Hint: fill A. Moves to go: 6.');
  await page.click('#undo');
  assert.equal(await levels(page), '3,0');
  await page.click('#restart');
  for (const [from, to] of [
    ['tap', 1],
    [1, 0],
    [0, 'drain'],
    [1, 0],
    ['tap', 1],
    [1, 0],
  ])
    await pour(page, from, to);
  await shows(page, '#narration', 'in the fewest moves');
});

pageTest(
  'a hint knows a dead end',
  { hash: 'jugs=3,5&rules=drain&target=2&view=play' },
  async (page) => {
    await shows(page, '#score', 'Fewest possible: 1');
    await pour(page, 1, 'drain');
    await page.click('#hint');
    await shows(page, '#narration', 'cannot be reached from here');
  },
);

pageTest('the search spreads by layers', { hash: 'view=search' }, async (page) => {
  const dots = () => page.locator('#diagram circle:not(.later)').count();
  assert.deepEqual([await texts(page, '#graph .node'), await dots()], [['(0, 0, 10)'], 1]);
  await page.click('#forward');
  await shows(page, '#narration', 'States so far: 3');
  assert.deepEqual((await texts(page, '#graph .label')).sort(), ['C→A', 'C→B']);
  assert.equal(await dots(), 3);
  assert.deepEqual(await texts(page, '#graph .answer'), ['(0, 0, 10)', '(0, 9, 1)']);
  await shows(page, '#layer-answers', 'So far: 1, 10.');
  await page.press('#position', 'End');
  await shows(page, '#narration', 'the search ends');
  assert.deepEqual([await page.locator('#graph .node').count(), await dots()], [12, 12]);
});

pageTest(
  'a search too wide to show says so',
  { hash: 'jugs=7,11,13,17&rules=open&view=search' },
  async (page) => {
    await page.press('#position', 'End');
    await shows(page, '#narration', 'no more room');
  },
);

pageTest('the published puzzles', {}, async (page) => {
  await page.check('[value=custom]');
  for (const [preset, moves] of [
    ['PAGE_DIE_HARD', 6],
    ['PAGE_SHARE', 7],
    ['PAGE_BALSAM', 6],
    ['PAGE_DUDENEY', 11],
  ]) {
    await page.selectOption('#preset', preset);
    await shows(page, '#result', `Fewest moves: ${moves}.`);
    assert.equal(await page.inputValue('#preset'), preset);
  }
  await page.fill('#goal', '1 1 1 1');
  await shows(page, '#result', 'No solution: with no drain');
  assert.equal(await page.inputValue('#preset'), '');
});

pageTest('a long search can be cancelled', { hash: ENDLESS }, async (page) => {
  await shows(page, '#progress', 'states');
  await page.click('#cancel');
  await shows(page, '#result', 'Cancelled, so the answer is not known');
  await page.fill('#goal', '1009 _ _ _ _');
  await shows(page, '#result', 'Fewest moves: 1.');
});

pageTest('a limit is not "no solution"', {}, async (page) => {
  const jugs = Array.from(
    { length: 16 },
    (_, jug) => 10n ** 18n - 7n ** BigInt(jug + 5) - BigInt(jug),
  );
  await page.check('[value=custom]');
  await page.selectOption('#preset', 'PAGE_DIE_HARD');
  await page.fill('#jugs', jugs.join(' '));
  await shows(page, '#result', 'limit');
  assert.doesNotMatch(await page.textContent('main'), /no solution/i);
});

const SLOW = 'jugs=1009,1499,2003,3001&goal=0,1332,827,842';

pageTest('a late answer disturbs nothing', { hash: `${SLOW}&view=play` }, async (page) => {
  await pour(page, 3, 0);
  await page.click('[data-end="3"]');
  await shows(page, '#score', 'Your moves: 1. Fewest possible: 145.');
  await shows(page, '#narration', 'From D');
  assert.equal(await page.evaluate(() => document.activeElement.dataset.end), '3');
  await page.check('[value=classic]');
  await page.check('[value=custom]');
  assert.equal(await page.textContent('#score'), 'Your moves: 1. Fewest possible: 145.');
});

pageTest(
  'the search view says when it meets the goal',
  { hash: 'amount=1&view=search' },
  async (page) => {
    await page.click('#forward');
    await shows(page, '#narration', 'first with the goal');
  },
);
