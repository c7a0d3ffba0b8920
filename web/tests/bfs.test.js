// The search, a state at a time, beside the program that it follows.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { decant, follow, PAGE, pageTest, shows, texts, visit } from './browser.js';

const SOURCE = readFileSync(new URL('../../examples/boj2251.c', import.meta.url), 'utf8');
const BY_STATE = 'view=search&by=state';

// The program, made to print its queue after its answer.
function buildProgram() {
  const program = fileURLToPath(new URL('boj2251-queue', PAGE));
  const print = `for (state *s = queue; s < queue + queued; s++)
    printf("(%d, %d, %d)\\n", s->level[0], s->level[1], s->level[2]);`;
  execFileSync('cc', ['-x', 'c', '-o', program, '-'], {
    input: SOURCE.replace('return 0;', print),
  });
  return program;
}

pageTest('states are taken in the order of the program', {}, async (page) => {
  const program = buildProgram();
  for (const jugs of ['8,9,10', '2,5,10', '9,8,3', '97,199,200']) {
    const output = execFileSync(program, { input: jugs.replaceAll(',', ' '), encoding: 'utf8' });
    const [answers, ...queue] = output.trim().split('\n');
    await visit(page, `abc=${jugs}&${BY_STATE}`);
    let seen = 1;
    for (const [next, state] of queue.entries()) {
      await page.dispatchEvent('#forward', 'click');
      const waiting = await texts(page, '#queue-row .state-chip');
      assert.equal(waiting[0], state);
      seen += await page.locator('#seen .isNew').count();
      assert.deepEqual(waiting, queue.slice(next, seen));
    }
    await page.click('#forward');
    assert.equal(await page.textContent('#answers'), answers);
    assert.equal(await page.locator('#seen .answer').count(), answers.split(' ').length);
    assert.match(await page.innerText('#bfs'), /decant check 2251/);
  }
});

pageTest('each pour is marked and explained, with its lines', {}, async (page) => {
  async function running() {
    const [numbers, lines] = [
      await texts(page, '#running span'),
      await texts(page, '#running code'),
    ];
    assert.deepEqual(
      lines,
      numbers.map((number) => SOURCE.split('\n')[number - 1].trim()),
    );
    return lines.join('\n');
  }
  await page.check('[value=search]');
  await page.check('[value=state]');
  assert.match(await running(), /^visit.*\nif \(seen.*\nseen.*\nqueue\[queued\+\+\] = s;$/);
  await shows(page, '#why-no-c', 'c = 10 − a − b');
  assert.doesNotMatch(await page.innerText('#bfs'), /decant check/);

  await page.fill('#position', '2');
  assert.deepEqual(await texts(page, '#pours button'), [
    'A→B: new(0, 8, 2)',
    'A→C: seen before(0, 0, 10)',
    'B→A: B is empty(8, 0, 2)',
    'B→C: B is empty(8, 0, 2)',
    'C→A: A is full(8, 0, 2)',
    'C→B: new(8, 2, 0)',
  ]);
  assert.deepEqual(await texts(page, '#queue .answer'), ['(0, 9, 1)', '(0, 8, 2)']);
  assert.equal(await page.textContent('#answers'), '1 2 10');
  assert.match(await running(), /^for \(int next.*visit\(pour.*\+= amount;.*queued\+\+/s);
  for (const [index, why, lastLine] of [
    [0, 'is not in the table', /queued\+\+\] = s;$/],
    [1, 'in the table already', /return;$/],
    [2, 'since B is empty', /return;$/],
    [4, 'since A is full', /return;$/],
  ]) {
    await page.locator('#pours button').nth(index).click();
    await shows(page, '#pour-note', why);
    assert.match(await running(), lastLine);
  }
  await page.click('#forward');
  assert.equal((await texts(page, '#pours button')).at(-1), 'C→B: B is full(0, 9, 1)');
  await page.press('#position', 'End');
  assert.match(await running(), /printf/);
  assert.equal(await page.locator('#program .line').count(), SOURCE.trimEnd().split('\n').length);
});

pageTest('capacities that the program refuses get a note', { hash: BY_STATE }, async (page) => {
  for (const size of ['201', '0']) {
    await page.fill('#c', size);
    await shows(page, '#narration', 'from 1 to 200');
    assert.ok(await page.isHidden('#bfs'));
    await page.fill('#c', '200');
    await shows(page, '#queue', '(0, 0, 200)');
  }
});

pageTest(
  'the seen table can be read, however large',
  { viewport: { width: 320, height: 640 } },
  async (page) => {
    for (const jugs of ['12,12,20', '13,5,15', '97,199,200', '97,103,200']) {
      await follow(page, `abc=${jugs}&${BY_STATE}`);
      await page.press('#position', 'End');
      // As a reader would: a from the row's head, and b from the mark or its column's head.
      const marks = await page.$$eval('#seen .seen', (all) =>
        all.map((mark) => ({
          a: mark.closest('tr').cells[0].textContent,
          b: (mark.closest('table').rows[0].cells[mark.cellIndex] ?? mark.firstChild).textContent,
          c: mark.querySelector('small')?.textContent,
          size: Math.min(mark.offsetWidth, mark.offsetHeight),
        })),
      );
      const total = jugs.split(',')[2];
      const states = decant('states', ...jugs.split(','), '--start', `0,0,${total}`);
      assert.deepEqual(
        marks.map(({ a, b }) => `${a},${b},${total - a - b}`).sort(),
        states.match(/^\S+/gm).sort(),
      );
      assert.ok(
        marks.every(({ size }) => size >= 16),
        jugs,
      );
      assert.ok(
        marks.every(
          ({ a, b, c }) => c === (a === '0' && jugs !== '12,12,20' ? ` c=${total - b}` : undefined),
        ),
        jugs,
      );
    }
  },
);

// Steps through the whole search, and chooses a pour at each state.
function marksOutOfSight() {
  const faults = [];
  let checked = 0;
  function check(selector) {
    for (const mark of document.querySelectorAll(selector)) {
      const { x, y, width, height } = mark.getBoundingClientRect();
      const ends = [2, height - 2].map((down) =>
        document.elementFromPoint(x + width / 2, y + down),
      );
      if (!ends.every((top) => mark.contains(top))) faults.push(`${selector} at ${position.value}`);
      checked++;
    }
  }
  const [position, forward, pours] = ['position', 'forward', 'pours'].map((id) =>
    document.getElementById(id),
  );
  while (position.value < position.max - 1) {
    forward.click();
    for (const selector of ['#seen .isNew', '#seen .outline', '#queue-row .state-chip'])
      check(selector);
    const count = (selector) => document.querySelectorAll(selector).length;
    if (count('#seen .isNew') !== count('#queue .isNew') || count('#seen .outline') !== 1)
      faults.push(`a mark is missing at ${position.value}`);
    pours.children[position.value % 6].click();
    check('#seen .outline');
  }
  return checked ? faults : ['nothing was checked'];
}

for (const [width, height, locale, puzzles] of [
  [390, 720, 'en', ['37,53,90', '8,9,10', '12,12,20']],
  [360, 640, 'ko', ['97,199,200', '53,17,60']],
  [1280, 650, 'en', ['23,31,54']],
])
  pageTest(
    `the queue and the marks that the text speaks of are in sight: ${width} by ${height}`,
    { viewport: { width, height }, locale },
    async (page) => {
      for (const jugs of puzzles) {
        await follow(page, `abc=${jugs}&${BY_STATE}`);
        assert.deepEqual(await page.evaluate(marksOutOfSight), [], jugs);
      }
    },
  );
