// A double click or a double tap is one press, except on the buttons that count.
import assert from 'node:assert/strict';
import {
  DIE_HARD,
  ENDLESS,
  follow,
  holdSearches,
  levels,
  pageTest,
  shows,
  visit,
} from './browser.js';

// Both at one place on the screen, wherever the control has gone by the second.
async function pressTwice(page, selector, device) {
  await page.locator(selector).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  await page.evaluate(() => {
    window.pressed = [];
    window.onclick = ({ target }) => {
      // However busy the machine, the second press is in time.
      for (const motion of document.getElementById('shield')?.getAnimations() ?? []) motion.pause();
      if (target.id !== 'shield') window.pressed.push(target.id);
    };
  });
  const press = device === 'mouse' ? page.mouse.click : page.touchscreen.tap;
  for (let count = 0; count < 2; count++)
    await press.call(page[device], x + width / 2, y + height / 2);
  return page.evaluate(() => {
    for (const motion of document.getElementById('shield')?.getAnimations() ?? []) motion.finish();
    return window.pressed.length;
  });
}

for (const [device, settings] of [
  ['mouse', {}],
  ['touchscreen', { hasTouch: true, viewport: { width: 390, height: 720 } }],
])
  pageTest(`two quick presses: ${device}`, { ...settings, own: true }, async (page) => {
    const once = async (selector) =>
      assert.equal(await pressTwice(page, selector, device), 1, selector);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await follow(page, 'abc=97,103,200');
    await once('#amounts [value="140"]');
    assert.equal(await page.textContent('#run'), 'Pause');
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await once('#run');
    assert.equal(await page.textContent('#run'), 'Play');
    await page.fill('#position', '0');
    await pressTwice(page, '#forward', device);
    assert.equal(await page.inputValue('#position'), '2');
    await once('[value=search]');
    await once('[value=state]');
    await page.click('#forward');
    await once('#pours button >> nth=4');
    await shows(page, '#pour-note', 'C→A shifts 97');

    await holdSearches(page);
    await visit(page, `${ENDLESS}&view=play`);
    await once('#hint');
    await shows(page, '#narration', 'Searching for a hint');
    assert.equal(await page.evaluate(() => document.activeElement.id), 'hint');
    await once('#cancel');
    await shows(page, '#result', 'Cancelled');
    await once('#easy');
    await once('#language');
  });

pageTest('a later press counts', { hash: `${DIE_HARD}&view=play` }, async (page) => {
  await page.click('#language');
  await page.click('#language');
  await shows(page, '#hint', 'Hint');
  await page.click('[data-end=tap]');
  await page.dblclick('[data-end="1"]');
  await page.click('[data-end="0"]');
  assert.equal(await levels(page), '3,2');
});
