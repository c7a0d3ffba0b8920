// Phones and a low laptop: controls stay still, and nothing is cut off or out of sight.
import assert from 'node:assert/strict';
import { DIE_HARD, ENDLESS, follow, inSight, pageTest, pour, shows, visit } from './browser.js';

const box = (page, selector) => page.locator(selector).boundingBox();

// Presses again and again, and finds the control where it was each time.
async function staysPut(page, selector, presses) {
  const places = await page.$eval(
    selector,
    async (control, presses) => {
      control.scrollIntoView({ block: 'nearest' });
      const places = [];
      for (let press = 0; press <= presses; press++) {
        if (press) control.click();
        await new Promise(requestAnimationFrame);
        places.push(JSON.stringify(control.getBoundingClientRect()));
      }
      return places;
    },
    presses,
  );
  assert.notEqual(JSON.parse(places[0]).width, 0, selector);
  assert.deepEqual([...new Set(places)], [places[0]], `${page.url()} ${selector}`);
}

for (const [width, height, locale] of [
  [360, 640, 'en'],
  [390, 700, 'ko'],
  [1280, 650, 'en'],
]) {
  const settings = { viewport: { width, height }, locale };
  const size = `${width} by ${height}, ${locale}`;

  pageTest(`controls stay where they are: ${size}`, settings, async (page) => {
    for (const [hash, selector, presses] of [
      ['abc=1,199,200', '#next-page', 4],
      ['abc=1,1e18,1e18', '#last-page', 1],
      ['abc=97,103,200&amount=150', '#forward', 12],
      ['abc=97,103,200&amount=140', '#run', 2],
      ['abc=1e17,3e17,1e18&amount=9e17', '#forward', 2],
      ['jugs=24,13,11,5&goal=8,8,8,0&view=search', '#forward', 6],
      ['view=search', '#forward', 5],
      ['view=search&by=state', '#forward', 13],
      [`${ENDLESS}&view=play`, '#hint', 2],
      [ENDLESS, '#cancel', 3],
    ]) {
      await follow(page, hash);
      await staysPut(page, selector, presses);
    }
    const before = await box(page, '#cancel');
    await page.click('#cancel');
    await shows(page, '#progress', /\d/);
    assert.deepEqual(await box(page, '#cancel'), before);

    // At the foot of the page, while the text there gets shorter.
    await follow(page, 'jugs=24,13,11,5&goal=8,8,8,0&view=search');
    await page.press('#position', 'End');
    await page.evaluate(() => {
      scrollTo(0, document.body.scrollHeight);
      return new Promise(requestAnimationFrame);
    });
    await staysPut(page, '#back', 5);

    await visit(page, 'jugs=30,500&rules=open&target=40&view=play');
    await shows(page, '#result', /\d/);
    const controls = () =>
      Promise.all(
        ['[data-end="0"]', '[data-end=drain]', '#undo', '#views'].map((id) => box(page, id)),
      );
    const places = await controls();
    await pour(page, 'tap', 1);
    assert.deepEqual(await controls(), places);
    await page.check('[value=watch]');
    assert.deepEqual(await box(page, '#views'), places[3]);
  });

  pageTest(
    `a game or a solution is in sight: ${size}`,
    { ...settings, reducedMotion: 'no-preference' },
    async (page) => {
      await visit(page, `${DIE_HARD}&view=play`);
      await shows(page, '#score', '6');
      await inSight(page, '#aim', '#jug-row', '#hint', '#narration');
      await page.click('#medium');
      await inSight(page, '#aim', '#jug-row', '#hint');
      await visit(page, 'abc=1,199,200');
      await page.click('#amounts [value="40"]');
      await inSight(page, '#aim', '#jug-row', '#run', '#narration');
    },
  );

  pageTest(`a chosen view comes into sight: ${size}`, settings, async (page) => {
    const choose = (value) => page.check(`[value=${value}]`);
    await choose('custom');
    await page.selectOption('#preset', 'PAGE_DIE_HARD');
    await choose('play');
    await inSight(page, '#views', '#jug-row', '#hint', '#narration');

    for (const hash of ['jugs=4,6&rules=open&target=3', 'amount=5', ENDLESS]) {
      await visit(page, hash);
      await shows(page, '#status', hash === ENDLESS ? '…' : /No solution|불가능/);
      await choose('play');
      await inSight(page, '#jug-row', '#hint', '#status', '#narration');
    }
    await page.click('#cancel');
    await shows(page, '#result', /Cancelled|취소/);

    for (const hash of [
      DIE_HARD,
      'amount=9',
      'abc=97,103,200&amount=150',
      'abc=8e6,9e6,1e7&amount=9e6',
    ]) {
      await follow(page, `${hash}&view=play`);
      await shows(page, '#score', /\d.*\d/);
      await choose('watch');
      await page.press('#position', 'End');
      await inSight(page, '#jug-row', '#player', '#narration', '#diagram svg');
    }

    await visit(page, '');
    await choose('search');
    await inSight(page, '#graph', '#player');
    await choose('state');
    await inSight(page, '#player', '#queue');
    assert.ok((await box(page, '#position')).width >= 300);
  });

  pageTest(`the focus stays in sight: ${size}`, settings, async (page) => {
    for (const [hash, selector] of [
      [DIE_HARD, '#easy'],
      [`${DIE_HARD}&view=play`, '#hard'],
      ['', '#amounts [value="9"]'],
      ['amount=9&view=search&by=state', '#has'],
    ]) {
      await visit(page, hash);
      await page.press(selector, 'Enter');
      await inSight(page, '#jug-row', ':focus');
      await page.keyboard.press('Tab');
      await inSight(page, '#jug-row', ':focus');
    }
  });

  pageTest(`the graph cuts no state: ${size}`, settings, async (page) => {
    const faults = () =>
      page.$eval('#graph', (graph) => {
        const { x, y } = graph.getBoundingClientRect();
        const [left, top] = [x + graph.clientLeft, y + graph.clientTop];
        return [...graph.querySelectorAll('.node')].flatMap((node) => {
          const [frame, ...lines] = [...node.children].map((part) => part.getBoundingClientRect());
          const cut = [left, left + graph.clientWidth].some(
            (x) => frame.left < x && x < frame.right,
          );
          const cutAbove = frame.top < top && top < frame.bottom - 1;
          return cut || cutAbove || lines.some((line) => line.width > frame.width)
            ? node.textContent
            : [];
        });
      });
    for (const [hash, scrolls] of [
      ['abc=8000,9000,10000', false],
      ['abc=97,199,200', false],
      ['abc=8e17,9e17,1e18', true],
      ['jugs=24,13,11,5', true],
    ]) {
      await follow(page, `${hash}&view=search`);
      await page.fill('#position', '4');
      assert.ok((await page.locator('#graph .node').count()) > 4, hash);
      assert.deepEqual(await faults(), [], hash);
      assert.equal(await page.isVisible('#graph-cut'), scrolls, hash);
      await page.$eval('#graph', (graph) => graph.scrollBy(-130, 0));
      assert.deepEqual(await faults(), [], hash);
    }
  });

  pageTest(
    `nothing is cut off: ${size}`,
    { ...settings, hash: 'abc=888888,888888,888888' },
    async (page) => {
      const overflows = (selector) =>
        page.$$eval(
          selector,
          (all) => !all.length || all.some((part) => part.scrollWidth > part.clientWidth),
        );
      assert.ok(!(await overflows('#capacities input, #capacities label')));
      assert.match(await page.innerText('label[for=a]'), /Capacity|용량/);
      await follow(page, 'jugs=888888,888888,888888&start=888888,888888,888888');
      assert.ok(!(await overflows('#custom input, .level, html')));

      await follow(page, 'abc=97,199,200');
      const scale = await page.$eval(
        '#diagram svg',
        (svg) => svg.clientWidth / svg.viewBox.baseVal.width,
      );
      assert.equal(scale, 1, 'the numbers keep their 13 pixels');

      await follow(page, 'jugs=24,13,11,5&view=search');
      assert.equal((await box(page, '#graph')).width, (await box(page, '#panes')).width);
      const signs = new Set();
      for (let layer = 0; layer < 5; layer++) {
        signs.add(await page.isVisible('#graph-cut'));
        assert.equal(await page.isVisible('#graph-cut'), await overflows('#graph'));
        const broken = await page.$eval('#narration', (text) => {
          const states = [...text.children].map((state) => state.getBoundingClientRect().height);
          return (
            states.length !== text.textContent.split('(').length - 1 || Math.max(...states) > 30
          );
        });
        assert.ok(!broken, 'each state is on one line');
        await page.click('#forward');
      }
      assert.equal(signs.size, 2);

      await follow(page, 'abc=1000,1001,2000&view=search');
      await shows(page, '#caption', /too large|너무 커서/);
      assert.equal((await box(page, '#graph')).width, (await box(page, '#panes')).width);
    },
  );
}

pageTest('what plays has its controls and its text on the screen', {}, async (page) => {
  const jugs = Array.from({ length: 16 }, (_, jug) => jug + 1);
  for (const [width, height] of [
    [844, 340],
    [568, 300],
    [1024, 530],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    for (const [hash, press, ...parts] of [
      ['abc=8,9,10', '#amounts [value="9"]', '#aim', '#jug-row'],
      ['abc=1e17,3e17,1e18&lang=ko', '#amounts button', '#jug-row'],
      [`${DIE_HARD}&view=play`, '[value=watch]', '#jug-row'],
      [`jugs=${jugs}&target=7&view=play`, '[value=watch]'],
      ['abc=8,9,10', '[value=search]', '#graph'],
    ]) {
      await follow(page, hash);
      if (hash.includes('jugs')) await shows(page, '#score', /\d.*\d/);
      await page.evaluate(() => scrollTo(0, 0));
      await page.dispatchEvent(press, 'click');
      await page.dispatchEvent('#forward', 'click');
      await inSight(page, '#run', '#narration', ...parts);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  }
});

pageTest('the outcome is said once', {}, async (page) => {
  for (const [hash, words] of [
    ['jugs=4,6&rules=open&target=3', 'No solution'],
    ['jugs=4,6&rules=open&target=3&view=play', 'No solution'],
    ['amount=5', 'No solution'],
    [ENDLESS, 'Searching…'],
  ]) {
    await follow(page, hash);
    await shows(page, '#result', words);
    assert.equal((await page.innerText('main')).split(words).length, 2, hash);
  }
  assert.equal(await page.getByRole('button', { name: 'Cancel' }).count(), 1);
});

// The digits on each line of each level and capacity.
function linesOfDigits() {
  return [...document.querySelectorAll('.reading > *')].map((number) => {
    const lines = {};
    for (const text of [...number.childNodes].filter((node) => node.data))
      for (const { 0: digit, index } of text.data.matchAll(/\d/g)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + 1);
        const { y } = range.getBoundingClientRect();
        lines[y] = (lines[y] ?? '') + digit;
      }
    return Object.keys(lines)
      .sort((a, b) => a - b)
      .map((y) => lines[y])
      .join(' ');
  });
}

pageTest('a level and its capacity break at the same digit', {}, async (page) => {
  const jugs = 'jugs=1e18,876543210987654321,12345678901&start=1e18,123456789012,1234567890';
  for (const [width, lang] of [
    [1280, 'en'],
    [1280, 'ko'],
    [320, 'en'],
  ]) {
    await page.setViewportSize({ width, height: 720 });
    await follow(page, `${jugs}&lang=${lang}`);
    assert.deepEqual(await page.evaluate(linesOfDigits), [
      '100000000 0000000000',
      '100000000 0000000000',
      '12 3456789012',
      '87654321 0987654321',
      '1234567890',
      '1 2345678901',
    ]);
  }
});
