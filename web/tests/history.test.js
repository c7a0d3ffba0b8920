// Back, reload, Start over and a change of view lose nothing.
import assert from 'node:assert/strict';
import {
  DIE_HARD,
  hashIs,
  levels,
  pageTest,
  pour,
  reload,
  shows,
  stopClock,
  texts,
  visit,
} from './browser.js';

pageTest(
  'Back undoes whatever replaced a typed puzzle',
  { own: true, hash: DIE_HARD },
  async (page) => {
    await stopClock(page); // so each change comes before the viewer follows the typing
    const changes = [
      () => page.selectOption('#preset', 'PAGE_BALSAM'),
      () => page.click('#hard'),
      () => page.check('[value=classic]'),
      () => page.check('[value=search]'),
    ];
    for (const [round, change] of changes.entries()) {
      await page.fill('#jugs', `7 1${round}`);
      await change();
      await page.goBack();
      await hashIs(page, `jugs=7,1${round}&rules=open&target=4`);
      await shows(page, '#jug-row', `of 1${round}`);
      assert.equal(await page.inputValue('#jugs'), `7, 1${round}`);
      assert.ok((await page.isVisible('#jugs')) && (await page.isChecked('[value=watch]')));
    }
  },
);

pageTest('a run of typing is one entry, and Back keeps the language', {}, async (page) => {
  for (const size of [11, 12, 13]) {
    await page.fill('#c', String(size));
    await hashIs(page, `abc=8,9,${size}`);
  }
  await page.click('#language');
  await page.goBack();
  await hashIs(page, 'abc=8,9,10&lang=ko');
  await page.goForward();
  await shows(page, '#jug-row', '/ 13');
});

pageTest('the hidden form keeps its puzzle', {}, async (page) => {
  await page.check('[value=custom]');
  await page.fill('#jugs', '12 7 5');
  await page.check('[value=classic]');
  await page.check('[value=play]');
  await page.goBack();
  await shows(page, '#narration', 'Choose an amount');
  await reload(page);
  await page.check('[value=custom]');
  assert.equal(await page.inputValue('#jugs'), '12, 7, 5');
});

pageTest(
  'moves outlast a reload, in their tab',
  { own: true, hash: `${DIE_HARD}&view=play` },
  async (page) => {
    await pour(page, 'tap', 1);
    await pour(page, 1, 0);
    await page.selectOption('#preset', 'PAGE_SHARE');
    await pour(page, 0, 2);
    await reload(page);
    assert.equal(await levels(page), '5,0,3');
    await page.goBack();
    await shows(page, '#score', 'Your moves: 2.');
    await page.click('#undo');
    assert.equal(await levels(page), '0,5');

    const other = await page.context().newPage();
    await visit(other, `${DIE_HARD}&view=play`);
    await shows(other, '#score', 'Your moves: 0.');
  },
);

pageTest('a browser that refuses storage can still play', { own: true }, async (page) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  );
  await visit(page, `${DIE_HARD}&view=play`);
  await pour(page, 'tap', 1);
  await page.check('[value=watch]');
  await page.check('[value=play]');
  assert.equal(await levels(page), '0,5');
});

pageTest(
  'typing does not overwrite a puzzle that was worked on',
  { hash: 'jugs=1' },
  async (page) => {
    await page.selectOption('#preset', 'PAGE_DIE_HARD');
    await page.check('[value=play]');
    await page.fill('#jugs', '7, 11');
    await page.fill('#goal', '6');
    await shows(page, '#aim', '6');
    for (const [from, to] of [
      ['tap', 0],
      [0, 1],
      ['tap', 0],
    ])
      await pour(page, from, to);
    await page.fill('#jugs', '7, 12');
    await page.goBack();
    await shows(page, '#score', 'Your moves: 3.');
    assert.equal(await page.inputValue('#jugs'), '7, 11');
    await page.goForward();
    await shows(page, '#jug-row', 'of 12');
    await page.goBack();
    await page.goBack();
    await hashIs(page, `${DIE_HARD}&view=play`);

    for (const [view, work, link] of [
      ['view=search', () => page.click('#forward'), 'view=search'],
      ['view=search', () => page.fill('#position', '2'), 'view=search'],
      ['', () => page.click('#amounts [value="2"]'), 'amount=2'],
    ]) {
      await visit(page, view);
      await page.fill('#c', '11');
      await shows(page, '#viewer', /11/);
      await work();
      await page.fill('#c', '12');
      await page.goBack();
      await hashIs(page, `abc=8,9,11&${link}`);
    }
  },
);

pageTest('an edit outlasts a reload or Back that follows at once', { own: true }, async (page) => {
  await stopClock(page);
  await page.locator('#c').pressSequentially('12');
  const typed = await page.inputValue('#c');
  await reload(page);
  assert.equal(await page.inputValue('#c'), typed);
  await page.fill('#a', '7');
  await page.goBack();
  await hashIs(page, `abc=8,9,${typed}`);
  await page.goForward();
  await hashIs(page, `abc=7,9,${typed}`);
});

pageTest(
  'the address catches up after the browser refused to change it',
  { own: true },
  async (page) => {
    await stopClock(page);
    await page.evaluate(() => {
      history.pushState = () => {
        throw new DOMException('too often', 'SecurityError');
      };
    });
    await page.fill('#c', '11');
    await page.evaluate(() => delete history.pushState);
    await page.clock.runFor(1000);
    await hashIs(page, 'abc=8,9,11');
    await page.goBack();
    await hashIs(page, 'abc=8,9,10');
  },
);

pageTest('Start over can be undone', { hash: `${DIE_HARD}&view=play` }, async (page) => {
  await pour(page, 'tap', 1);
  await pour(page, 1, 0);
  await page.click('#restart');
  await shows(page, '#narration', 'Undo brings your moves back');
  await pour(page, 'tap', 0);
  await shows(page, '#score', 'Your moves: 1.');
  await reload(page);
  for (const expected of ['0,0', '3,2', '0,5', '0,0']) {
    await page.click('#undo');
    assert.equal(await levels(page), expected);
  }
  assert.ok(await page.isDisabled('#undo'));
});

pageTest('each view keeps its place', { hash: 'amount=9' }, async (page) => {
  const places = new Map();
  const place = () =>
    texts(page, '#narration, #pour-note:visible, #pours :visible[aria-pressed=true]');
  async function open(view) {
    for (const value of view) await page.check(`[value=${value}]`);
  }
  for (const [view, steps] of [
    [['watch'], 2],
    [['search', 'layer'], 3],
    [['search', 'state'], 6],
  ]) {
    await open(view);
    for (let step = 0; step < steps; step++) await page.click('#forward');
    if (view.includes('state')) await page.click('#pours button >> nth=1');
    places.set(view, await place());
  }
  const inWalk = await place();
  assert.equal(inWalk.length, 3);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.ok(await page.evaluate(() => document.activeElement.matches('#pours button')));
  for (const disturb of [
    () => page.press('#language', 'Enter').then(() => page.press('#language', 'Enter')),
    () => reload(page),
  ]) {
    await disturb();
    assert.deepEqual(await place(), inWalk);
    for (const [view, words] of places) {
      await open(view);
      assert.deepEqual(await place(), words);
    }
  }
});

pageTest('an amount shows the way to it, and the search waits', {}, async (page) => {
  const showHow = () => page.fill('#has', '8').then(() => page.click('#show-has'));
  const pressAmount = () => page.click('#amounts [value="8"]');
  for (const [view, ask] of [
    ['view=search&by=state', pressAmount],
    ['view=search&by=state', showHow],
    ['view=search', pressAmount],
  ]) {
    await visit(page, view);
    await page.fill('#position', '3');
    await ask();
    await shows(page, '#narration', 'The start. Fewest moves: 3.');
    await page.press('#position', 'End');
    assert.equal(await levels(page), '0,2,8');
    await page.check('[value=search]');
    assert.equal(await page.inputValue('#position'), '3');
    await shows(page, '#narration', /^(Take|New at distance 3)/);
  }
  await page.check('[value=play]');
  await page.click('#amounts [value="9"]');
  await shows(page, '#score:visible', 'Fewest possible: 3.');
  await showHow();
  assert.ok(await page.isChecked('[value=watch]'));
});

pageTest('Back and a reload keep the page of the list, and the tried amount', {}, async (page) => {
  const place = async () => [await page.textContent('#page'), await page.inputValue('#has')];
  for (const [id, size] of Object.entries({ a: '97', b: '103', c: '200' }))
    await page.fill(`#${id}`, size);
  await page.click('#next-page');
  await page.fill('#has', '96');
  await page.click('#amounts [value="150"]');
  await page.click('#last-page');
  await page.fill('#has', '12x');
  for (const [go, hash, expected] of [
    [() => page.goBack(), 'abc=97,103,200', ['Page 2 of 3', '96']],
    [() => reload(page), 'abc=97,103,200', ['Page 2 of 3', '96']],
    [() => page.goForward(), 'abc=97,103,200&amount=150', ['Page 3 of 3', '12x']],
    [() => reload(page), 'abc=97,103,200&amount=150', ['Page 3 of 3', '12x']],
    [
      () => page.fill('#c', '199').then(() => page.goBack()),
      'abc=97,103,200&amount=150',
      ['Page 3 of 3', '12x'],
    ],
  ]) {
    await go();
    await hashIs(page, hash);
    await shows(page, '#page', expected[0]);
    assert.deepEqual(await place(), expected);
  }
  await page.check('[value=custom]');
  await reload(page);
  await page.check('[value=classic]');
  assert.deepEqual(await place(), ['Page 3 of 3', '12x']);
  await visit(page, 'abc=97,103,200&amount=150');
  assert.deepEqual(await place(), ['Page 2 of 3', '150']);
});
