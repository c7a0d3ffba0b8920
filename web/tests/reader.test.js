// The fields read what the command reads, and keep what they refuse.
import assert from 'node:assert/strict';
import { DIE_HARD, pageTest, reload, runDecant, shows } from './browser.js';

const CAPACITIES = [
  ['1,500, 2,500', '1,000', '2,5 3,5', '1,500', '1.000', '2 000', '3,,5'],
  ['1.000 2.000 3.000', '1.23457E+11 5', '1e18 1.5e9', '100,200,300', 'NA NA NA', '8,9;10'],
  ['3L 5L', '3리터 5리터', "1'000", '10² 5', '3 −5', '2.5 4', '10^19', `${'가'.repeat(60)} 5`],
  ['10^3 1e2 1_0 +08 7.0', '(8, 5, 3)', '［８，５，３］', '8\u00a05\u30003'],
].flat();

for (const locale of ['en', 'ko'])
  pageTest(
    `capacities are read as the command reads them, with its messages: ${locale}`,
    { hash: 'jugs=1&target=0', locale },
    async (page) => {
      for (const text of CAPACITIES) {
        const options = ['--target', 0, '--json', '--lang', locale];
        const { stdout, stderr, status } = runDecant('solve', text, ...options);
        await page.fill('#jugs', text);
        const message = stderr.replace(/^decant: /, '').trim();
        assert.equal(await page.textContent('#jugs-error'), message);
        assert.equal(await page.getAttribute('#jugs', 'aria-invalid'), String(status === 2), text);
        if (status === 2) await page.locator('#viewer').waitFor({ state: 'hidden' });
        else await page.waitForURL(new RegExp(`#jugs=${JSON.parse(stdout).capacities}&`));
      }
    },
  );

pageTest('every field refuses a number with two readings', {}, async (page) => {
  for (const id of ['has', 'a', 'start', 'avoid', 'goal']) {
    if (id === 'start') await page.check('[value=custom]');
    for (const [number, readings] of [
      ['1.000', 'a decimal point or a thousands mark'],
      ['1.23457E+11', 'exact, or rounded'],
    ]) {
      await page.fill(`#${id}`, id === 'a' || id === 'has' ? number : `${number} 0 0`);
      await shows(page, `#${id}-error`, readings);
      assert.equal(await page.getAttribute(`#${id}`, 'aria-invalid'), 'true');
    }
  }
});

pageTest(
  'states to avoid that run together are told how to part',
  { hash: DIE_HARD },
  async (page) => {
    for (const text of [
      '3,0 0,5',
      '3 0 0 5',
      '3, 0, 0, 5',
      '3,0/0,5',
      '3,_ or _,5',
      '(3,0 0,5)',
      '1 2 '.repeat(9),
    ]) {
      await page.fill('#avoid', text);
      assert.match(
        await page.textContent('#avoid-error'),
        /in brackets, as in \(3, _\), \(_, 5\)\.$/,
        text,
      );
    }
    await page.fill('#avoid', '(3, _), (_, 5)');
    await shows(page, '#remarks', '(3, _), (_, 5)');
  },
);

pageTest('refused text is refused again after a reload', {}, async (page) => {
  for (const [mode, id, text] of [
    ['classic', 'c', '10²'],
    ['custom', 'avoid', '(1, 2), (x'],
    ['custom', 'goal', '4,,4,0'],
    ['custom', 'jugs', '1,500, 2,500'],
  ]) {
    await page.check(`[value=${mode}]`);
    await page.fill(`#${id}`, text);
    await page.waitForURL((url) =>
      decodeURIComponent(url.hash.replaceAll('+', ' ')).includes(text),
    );
    await reload(page);
    assert.equal(await page.inputValue(`#${id}`), text);
    assert.equal(await page.getAttribute(`#${id}`, 'aria-invalid'), 'true');
  }
});

pageTest('a goal of the wrong kind points at "Kind of goal"', { hash: DIE_HARD }, async (page) => {
  for (const [kind, goal] of [
    ['any', '0, 4'],
    ['B', '_ 4'],
    ['total', '(100,200)'],
    ['pattern', '4'],
    ['anyOrder', '4'],
  ]) {
    await page.selectOption('#where', kind);
    await page.fill('#goal', goal);
    await shows(page, '#goal-error', 'Kind of goal');
  }
});

pageTest('one number with thousands marks is told how to write it', {}, async (page) => {
  for (const id of ['has', 'a']) {
    await page.fill(`#${id}`, '3 500');
    await shows(page, `#${id}-error`, 'Write 3500,');
  }
  await page.check('[value=custom]');
  await page.fill('#jugs', '1000 2500');
  for (const [kind, goal, message] of [
    ['total', '3,500', 'Write 3500,'],
    ['any', '３，５００', 'Write 3500,'],
    ['B', '1,000,000', 'Write 1000000,'],
    ['total', "3'500", 'Write 3500,'],
    ['total', '3 500', 'Kind of goal'],
    ['total', '1 2 3', 'not one number'],
  ]) {
    await page.selectOption('#where', kind);
    await page.fill('#goal', goal);
    assert.match(await page.textContent('#goal-error'), new RegExp(message), goal);
  }
});
