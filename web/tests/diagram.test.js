// The diagram's numbers are true, and its caption says what they are.
import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  decant,
  DIE_HARD,
  follow,
  PAGE,
  pageTest,
  runDecant,
  shows,
  texts,
  visit,
} from './browser.js';

const framed = async (page) =>
  (await texts(page, '#diagram g[data-move] text')).map(Number).sort((a, b) => a - b);

pageTest(
  'amounts are real, or their unit is stated',
  { hash: 'abc=8000,9000,10000' },
  async (page) => {
    assert.deepEqual(await framed(page), [1000, 2000, 8000, 9000, 10000]);
    assert.doesNotMatch(await page.textContent('#caption'), /unit|room/);
    for (const hash of [
      'abc=8e6,9e6,1e7',
      'abc=8e6,9e6,1e7&amount=2e6',
      'jugs=3e6,5e6&rules=open',
    ]) {
      await visit(page, hash);
      await shows(page, '#caption', 'One unit on the grid is 1000000.');
      await shows(page, '#diagram', '× 1000000');
    }
  },
);

pageTest('numbers that have no room are counted', { hash: 'abc=13,47,100' }, async (page) => {
  await shows(page, '#caption', `Shown: ${(await framed(page)).length} of 48.`);
  await visit(page, 'abc=97,103,200&amount=150');
  await page.fill('#position', '90');
  await shows(page, '#caption', `Shown: ${(await framed(page)).length} of 90.`);
});

pageTest('the caption says whether the numbers are amounts or moves', {}, async (page) => {
  await shows(page, '#caption', 'Marked: what C holds');
  await page.click('#amounts [value="9"]');
  await page.press('#position', 'End');
  assert.deepEqual(await framed(page), [0, 1, 2, 3]);
  await shows(page, '#caption', 'Numbers: the moves');
  await page.check('[value=search]');
  await shows(page, '#caption', 'Marked: what C holds');
  await page.check('[value=play]');
  await shows(page, '#caption', 'Numbers: the moves');
});

pageTest(
  'the caption and the name are in Korean on a Korean page',
  { locale: 'ko' },
  async (page) => {
    for (const [hash, ...options] of [
      ['abc=8e6,9e6,1e7', '8e6,9e6,1e7'],
      [DIE_HARD, '3,5', '--open', '--target', 4],
    ]) {
      await visit(page, hash);
      const picture = decant('draw', ...options, '--lang', 'ko');
      await shows(page, '#caption', /점: .*?\./.exec(picture)[0]);
      await page.getByLabel(/<title>(.*?)</.exec(picture)[1]).waitFor();
      assert.doesNotMatch(await page.innerText('#figure'), /[a-z]/);
    }
  },
);

// With the browser's own fonts. tests/command/drawing.c checks the geometry on many more puzzles.
function faultsOfLabels() {
  const svg = document.querySelector('svg.decant');
  const all = (selector) => [...svg.querySelectorAll(selector)];
  const centre = ({ x, y, width, height }) => new DOMPoint(x + width / 2, y + height / 2);
  const dots = all('circle').map((dot) => centre(dot.getBBox()));
  const near = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) < 1;
  const [table, square] = ['.table', 'rect.start'].map((name) => svg.querySelector(name));
  const faults = near(centre(square.getBBox()), dots[0]) ? [] : ['the square is off the start'];
  for (const label of all('g[data-move]:has(> text)')) {
    const [at, leader] = [centre(label.firstChild.getBBox()), label.previousSibling];
    const tied = leader.matches?.('.leader') && !table.isPointInFill(at);
    if (!dots.some((dot) => near(dot, tied ? leader.getPointAtLength(0) : at)))
      faults.push(`${label.textContent} is at no state`);
  }
  const paper = svg.getBoundingClientRect();
  const words = all('text').map((text) => [text.textContent, text.getBoundingClientRect()]);
  words.forEach(([text, a], index) => {
    if (a.left < paper.left || a.right > paper.right) faults.push(`${text} is off the paper`);
    for (const [other, b] of words.slice(0, index))
      if (a.left < b.right && b.left < a.right && a.top + 4 < b.bottom && b.top + 4 < a.bottom)
        faults.push(`${text} is on ${other}`);
  });
  return faults;
}

pageTest('on the page, each label is on its state or tied to it', {}, async (page) => {
  for (const width of [320, 1280, 390]) {
    await page.setViewportSize({ width, height: 720 });
    for (const hash of [
      'abc=199,97,200',
      'abc=8000,9000,10000',
      'abc=8,9,10&amount=9',
      'abc=97,103,200&amount=150',
      'jugs=13,24&rules=open&target=8',
      'jugs=60,41,23&start=60,0,0',
      'jugs=40,50,60&start=17,33,41',
      'abc=97,199,200',
    ]) {
      await follow(page, hash);
      if (/amount|target/.test(hash)) await page.locator('#position:visible').press('End');
      assert.deepEqual(await page.evaluate(faultsOfLabels), [], `${hash}, ${width} wide`);
    }
  }
  const row = await page.$$eval('#diagram g[data-move] text', (all) =>
    all.sort((a, b) => a.getBBox().x - b.getBBox().x).map((text) => text.textContent),
  );
  assert.equal(row.join(' '), '200 199 195 194 103 102 98 97 6 5 1');
});

pageTest('the table stays still while a path grows, and rings the goal', {}, async (page) => {
  await follow(page, 'abc=97,103,200&amount=150');
  const tables = new Set();
  for (const position of ['0', '9', '10', '100']) {
    await page.fill('#position', position);
    tables.add(await page.getAttribute('#diagram .table', 'd'));
  }
  assert.equal(tables.size, 1);
  assert.equal(await page.locator('#diagram .goal').count(), 1);
  await shows(page, '#caption', 'Green rings: the goal.');
});

const boxes = (page, selector) =>
  page.$$eval(selector, (all) => all.map((part) => part.getBoundingClientRect().toJSON()));

function assertRising(glasses, least) {
  const [a, b, c] = glasses.map(({ height }) => height);
  assert.ok(least <= a && a < b && b < c, `${a}, ${b} and ${c} high`);
}

pageTest('small jugs can be seen beside a large one', { hash: 'jugs=3,5,1000' }, async (page) => {
  assertRising(await boxes(page, '.glass'), 20);
  await shows(page, '#remarks', 'not to scale');
  await follow(page, 'jugs=3,5,8');
  assert.equal(await page.textContent('#remarks'), '');
});

pageTest("the command's pictures, in a browser", { own: true }, async (page) => {
  const show = (options) => page.setContent(decant('draw', ...options.split(' ')));
  await page.goto('about:blank');
  for (const options of [
    '97 199 200',
    '199 97 200 --lang ko',
    '37 53 90 --target 45',
    '31 47 --open --total 50',
  ]) {
    await show(options);
    assert.deepEqual(await page.evaluate(faultsOfLabels), [], options);
  }
  await show('3 5 1000 --open --total 1004');
  await shows(page, 'svg', 'Goal: 1004 in all the jugs together.');
  assertRising(await boxes(page, '.glass'), 20);

  const sheet = fileURLToPath(new URL('sheet.html', PAGE));
  runDecant('generate', '--max', 9, '--puzzles', 4, '--sheet', sheet);
  await page.setContent(readFileSync(sheet, 'utf8'));
  rmSync(sheet);
  const jugs = await boxes(page, 'svg path');
  const gaps = jugs.slice(1).map(({ left }, index) => Math.abs(left - jugs[index].right));
  assert.ok(gaps.length > 8 && Math.min(...gaps) >= 7, String(gaps));
});
