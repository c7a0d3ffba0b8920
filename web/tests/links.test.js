import assert from 'node:assert/strict';
import { hashIs, pageTest, shows, texts, visit } from './browser.js';

// Links that people may have stored. Add to this list; never change or remove a line.
const KEPT = [
  ['abc=2,5,10', '#amounts', '5678910'],
  ['abc=8,9,10&amount=2', '#aim', 'Goal: 2 in C, with A empty'],
  ['abc=8,9,10&amount=2&view=play', '#score', 'Fewest possible: 2'],
  ['abc=8,9,10&view=search&lang=ko', '#narration', '(0, 0, 10)'],
  ['abc=1,1000000000000000000,1000000000000000000', '#count', '1,000,000,000,000,000,001'],
  ['jugs=8,5,3', '#result', 'Give a goal'],
  ['jugs=8,5,3&goal=4,4,0', '#result', 'Fewest moves: 7'],
  ['jugs=3,5&rules=open&target=4', '#result', 'Fewest moves: 6'],
  ['jugs=3,5&rules=tap&target=1&jug=A', '#result', 'Fewest moves: 4'],
  ['jugs=3,5,5&rules=drain&start=3,5,5&goal=0,0,4', '#result', 'Fewest moves: 6'],
  ['jugs=10,10,5,4&start=10,10,0,0&goal=_,_,3,3', '#result', 'Fewest moves: 11'],
  ['jugs=1,500', '#jug-row', /^A0 of 1B500 of 500$/],
  ['jugs=1,500,2,500&target=3', '#jug-row', /^A0 of 1B0 of 500C0 of 2D500 of 500$/],
  ['abc=100,200,300', '#amounts', /^100200300$/],
  ['jugs=100,200,300&start=100,200,0&goal=0,100,200', '#result', 'Fewest moves: 2'],
  ['jugs=3,5&rules=open&total=7', '#result', 'Fewest moves: 5'],
  ['jugs=8,5,3&goal=0,4,4&order=any', '#result', 'Fewest moves: 7'],
  ['jugs=3,5&rules=open&avoid=0,5;_,2&target=4', '#result', 'Fewest moves: 8'],
  ['abc=8,9,10&view=search&by=state', '#queue', '(0, 0, 10)'],
];

pageTest('stored links open, and are written back the same', {}, async (page) => {
  for (const [hash, selector, text] of KEPT) {
    await visit(page, hash);
    await shows(page, selector, text);
    assert.equal(await page.evaluate(() => location.hash), `#${hash}`);
    assert.equal((await texts(page, '[id$=-error]')).join(''), '', hash);
  }
});

// Release 1.0.0 read these, though it never wrote them. Never change or remove a line.
const TYPED = [
  ['jugs=1,500,+2,500', 'jugs=1,500,2,500'],
  ['jugs=,3,,5;;8,', 'jugs=3,5,8'],
  ['jugs=3,5,+8&start=3++5+0&goal=_;_;8.0', 'jugs=3,5,8&start=3,5,0&goal=_,_,8'],
  ['jugs=３，５&target=④', 'jugs=3,5&target=4'],
  ['abc=1.000,1_000,1e3&amount=%2B001', 'abc=1,1000,1000&amount=1'],
];

// A number with two readings is not guessed at: its text is in its field, with the message.
const DOUBTFUL = {
  'abc=1.000,1_000,1e3&amount=%2B001': { a: '1.000', b: '1_000', c: '1e3', has: '+001' },
  'amount=1.000': { has: '1.000', a: '8' },
  'abc=8,9,1.23457E%2B11&view=play': { c: '1.23457E+11', a: '8' },
  'jugs=1.000,2.000,3.000&target=1': { jugs: '1.000, 2.000, 3.000', goal: '1' },
  'jugs=1+000&rules=open&avoid=1;2': { jugs: '1 000', avoid: '(1), (2)' },
  'jugs=3,5&start=1.000,0&goal=_,1': { start: '1.000, 0', goal: '_, 1' },
  'jugs=3,5&avoid=0,5;1.000,_': { avoid: '(0, 5), (1.000, _)' },
  'jugs=3,5&target=1.000&jug=B': { goal: '1.000', where: 'B' },
};

pageTest('a link with a doubtful number opens whole, and outlasts a reload', {}, async (page) => {
  for (const [hash, fields] of Object.entries(DOUBTFUL)) {
    for (const open of [() => visit(page, hash), () => page.reload()]) {
      await open();
      await shows(page, `#${Object.keys(fields)[0]}-error`, 'could');
      for (const [id, text] of Object.entries(fields))
        assert.equal(await page.inputValue(`#${id}`), text, hash);
    }
  }
});

pageTest('links written by hand keep their meaning', {}, async (page) => {
  for (const [typed, meant] of TYPED) {
    if (typed in DOUBTFUL) continue;
    await visit(page, typed);
    await hashIs(page, meant);
  }
});

pageTest('the address follows the puzzle, and the puzzle the address', {}, async (page) => {
  await page.fill('#c', '1e2');
  await page.waitForURL(/#abc=8,9,100$/);
  await page.evaluate(() => (location.hash = 'jugs=3,5&rules=open&target=4'));
  await shows(page, '#result', 'Fewest moves: 6');
  await page.fill('#jugs', '4  050');
  await page.waitForURL(/#jugs=4,50&rules=open&target=4$/);
  await page.evaluate(() => (location.hash = 'amount=2'));
  await shows(page, '#amounts [aria-pressed=true]', '2');
  await page.evaluate(() => (location.hash = 'abc=8,9,10'));
  await shows(page, '#aim', 'The jugs');
  assert.equal(await page.locator('#amounts [aria-pressed=true]').count(), 0);
});

pageTest('a bad field or link gets a message, and stays text', {}, async (page) => {
  const markup = '<img/src=x/onerror=alert(1)>';
  const cases = [
    [`abc=8,${encodeURIComponent(markup)},10`, '#b-error', markup],
    [`${encodeURIComponent(markup)}`, '#link-error', markup],
    ['abc=8,9', '#link-error', 'abc=8,9'],
    ['abc=-8,9,10', '#a-error', 'negative'],
    ['abc=8,9.5,10', '#b-error', 'smaller unit'],
    ['abc=8,9,1e999999999', '#c-error', 'too large'],
    ['abc=8,9,1000000000000000001', '#c-error', 'too large'],
    ['abc=8,9,10&amount=x', '#has-error', 'not a number'],
    ['abc=8,9,10&amount=5', '#status', 'No solution'],
    ['jugs=3,5&rules=constructor', '#link-error', 'rules=constructor'],
    ['jugs=3,5&goal=1,1&target=2', '#link-error', 'target=2'],
    ['jugs=1,000', '#jugs-error', 'thousands marks or separators'],
    ['jugs=1,500 2,500', '#jugs-error', 'thousands marks or separators'],
    [`jugs=${Array(17).fill(1)}`, '#jugs-error', 'Up to 16'],
    ['jugs=3,5&start=4,0', '#start-error', 'A holds at most 3'],
    ['jugs=3,5&goal=1', '#goal-error', 'one for each jug, 2 in all'],
    ['jugs=3,5&target=1&jug=C', '#where-error', 'no jug C'],
    ['jugs=3,5&target=1&total=2', '#link-error', 'total=2'],
    ['jugs=3,5&target=1&order=any', '#link-error', 'order=any'],
    ['jugs=3,5&view=search&by=state', '#link-error', 'by=state'],
    ['jugs=3,5&avoid=1,2;3', '#avoid-error', "'3': give one for each jug"],
    [`jugs=3,5&avoid=${Array(101).fill('1,2').join(';')}`, '#avoid-error', 'Up to 100'],
  ];
  for (const [hash, selector, text] of cases) {
    await visit(page, hash);
    await shows(page, selector, text);
    assert.equal(await page.locator('img').count(), 0);
  }
});

pageTest(
  'a message goes once its field is mended',
  { hash: 'jugs=8,5,3&start=9,0,0' },
  async (page) => {
    await shows(page, '#start-error', 'at most 8');
    await page.fill('#jugs', 'x');
    await page.fill('#start', '');
    assert.equal(await page.textContent('#start-error'), '');
  },
);
