// Keyboard, screen reader, phone, dark mode and Korean.
import assert from 'node:assert/strict';
import axe from 'axe-core';
import { ENDLESS, follow, pageTest, shows } from './browser.js';

const LINKS = [
  'abc=8,9,10&amount=2',
  'abc=123456789012345678,876543210987654323,999999999999999000&view=play',
  'abc=8,x,10&oops',
  'jugs=3,5&rules=open&target=4&view=play',
  `jugs=${Array.from({ length: 16 }, (_, jug) => jug + 1)}&target=7`,
  'jugs=24,13,11,5&goal=8,8,8,0&view=search',
  'abc=8,9,10&view=search&by=state',
  'abc=97,103,200&view=search&by=state',
  'jugs=4,6&rules=open&target=3',
  `${ENDLESS}&view=play`,
  'abc=97,199,200&view=search',
  'jugs=8,5,3&avoid=8,_,_&total=8&view=play',
];

for (const [width, locale] of [
  [1200, 'en'],
  [320, 'ko'],
]) {
  pageTest(
    `accessible, light and dark: ${width} wide, ${locale}`,
    { locale, viewport: { width, height: 800 } },
    async (page) => {
      await page.evaluate(axe.source);
      for (const hash of LINKS) {
        await follow(page, hash);
        if (hash.includes('view=search')) await page.fill('#position', '2');
        if (hash.includes('by=state')) await page.click('#pours button');
        if (hash.includes('amount') || hash.includes('by=state'))
          await page.$$eval('details', (all) => all.forEach((part) => (part.open = true)));
        for (const colorScheme of ['light', 'dark']) {
          await page.emulateMedia({ colorScheme });
          // Only the colours differ.
          const only = colorScheme === 'dark' ? { runOnly: ['color-contrast'] } : {};
          const violations = await page.evaluate(
            async (only) =>
              (await window.axe.run({ resultTypes: ['violations'], ...only })).violations,
            only,
          );
          assert.deepEqual(
            violations.map(
              ({ id, nodes }) => `${hash}, ${colorScheme}: ${id} at ${nodes[0].target}`,
            ),
            [],
          );
        }
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, hash);
        assert.equal(await page.getAttribute('html', 'lang'), locale);
      }
    },
  );
}

async function tabTo(page, selector) {
  for (let presses = 0; presses < 40; presses++) {
    if (await page.evaluate((selector) => document.activeElement.matches(selector), selector))
      return;
    await page.keyboard.press('Tab');
  }
  assert.fail(`the keyboard does not reach ${selector}`);
}

pageTest('by keyboard alone', {}, async (page) => {
  const press = async (selector, key) => {
    await tabTo(page, selector);
    await page.keyboard.press(key);
  };
  await press('#amounts [value="1"]', 'Enter');
  await press('[name=view]', 'ArrowRight');
  await press('[data-end="0"]', 'Space');
  await press('[data-end="0"]', 'Escape');
  await press('[data-end="2"]', 'Enter');
  await press('[data-end="1"]', 'Enter');
  await shows(page, '#narration', 'in the fewest moves');
  assert.equal(await page.getByRole('button', { name: 'B 9 of 9' }).count(), 1);
});

pageTest(
  'the language changes in the middle of a game',
  { hash: 'amount=2&view=play' },
  async (page) => {
    await page.click('[data-end="2"]');
    await page.click('[data-end="0"]');
    await page.click('#language');
    await shows(page, '#score', '내 이동 횟수: 1');
    assert.doesNotMatch(await page.innerText('main'), /[a-z]{2}/);
  },
);
