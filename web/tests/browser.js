// Opens the built page from disk, in Chromium. Any console error or request fails the test.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { PAGE, PATIENCE } from './fixtures.js';

export * from './fixtures.js';

const COMMAND = fileURLToPath(new URL('../../build/release/decant', import.meta.url));

const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
    '--disable-gpu',
  ],
});
after(() => browser.close());

const WIDE = { width: 1280, height: 720 };
const shared = {};
let trouble = [];

export function runDecant(...words) {
  return spawnSync(COMMAND, words.map(String), { encoding: 'utf8', maxBuffer: 1 << 28 });
}

export function decant(...words) {
  const { stdout, stderr } = runDecant(...words);
  assert.ok(stdout, stderr); // an empty text would match anything
  return stdout.trim();
}

export async function shows(page, selector, text) {
  const found = page.locator(selector).filter({ hasText: text });
  await found
    .waitFor()
    .catch(async () =>
      assert.fail(`${selector} has "${await page.textContent(selector)}", not ${text}`),
    );
}

export function texts(page, selector) {
  return page.locator(selector).allTextContents();
}

export async function levels(page) {
  return (await texts(page, '.level')).join();
}

export async function pour(page, from, to) {
  await page.click(`[data-end="${from}"]`);
  await page.click(`[data-end="${to}"]`);
}

export async function stopClock(page) {
  assert.ok(!Object.values(shared).includes(page));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

// As when a link is pasted into the open page, which is far quicker than a fresh load.
export function follow(page, hash) {
  return page.evaluate(
    (hash) =>
      new Promise((done) => {
        addEventListener('hashchange', () => done(), { once: true });
        history.replaceState(null, '', '#'); // or the same link would change nothing
        location.hash = hash;
      }),
    hash,
  );
}

// Each search waits in `window.searches` until the test calls it.
export function holdSearches(page) {
  assert.ok(!Object.values(shared).includes(page));
  return page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.searches = [];
    Worker.prototype.postMessage = function (message) {
      window.searches.push(() => postMessage.call(this, message));
    };
  });
}

// On the screen, and under nothing else.
export async function inSight(page, ...selectors) {
  const unseen = (selectors) =>
    selectors.filter((selector) => {
      const part = document.querySelector(selector);
      const { top, bottom, left, width, height } = part.getBoundingClientRect();
      const above = document.elementsFromPoint(left + width / 2, top + height / 2);
      const covered = !part.contains(above.find(({ id }) => id !== 'shield'));
      return !height || top < 0 || bottom > innerHeight + 0.5 || covered;
    });
  for (const end = Date.now() + PATIENCE; Date.now() < end; await page.waitForTimeout(30))
    if (!(await page.evaluate(unseen, selectors)).length) return;
  assert.fail(`${page.url()} hides ${await page.evaluate(unseen, selectors)}`);
}

export function hashIs(page, hash) {
  return page.waitForURL((url) => url.hash === `#${hash}`);
}

// A fresh load, as when a link is opened. The query keeps it from being a mere change of hash.
let visits = 0;
export async function visit(page, hash) {
  await page.goto(`${PAGE}?${visits++}#${hash}`);
  await started(page);
}

export async function reload(page) {
  await page.reload();
  await started(page);
}

function started(page) {
  return page.locator('#count:not(:empty)').waitFor({ state: 'attached' });
}

async function openPage(settings) {
  const context = await browser.newContext({ locale: 'en', offline: true, ...settings });
  context.setDefaultTimeout(PATIENCE);
  const page = await context.newPage();
  page.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
  page.on('pageerror', (error) => trouble.push(String(error)));
  context.on('request', (request) => {
    if (![PAGE.href, 'blob:'].some((own) => request.url().startsWith(own)))
      trouble.push(request.url());
  });
  return page;
}

// A new tab costs more than most tests, so the tests of one locale share one. A test that changes
// its tab for good, with a clock or a script, asks for its `own`.
export function pageTest(name, options, body) {
  const { hash = '', viewport = WIDE, reducedMotion = 'reduce', own, ...settings } = options;
  test(name, async () => {
    const key = settings.locale ?? 'en';
    const page = own ? await openPage(settings) : (shared[key] ??= await openPage(settings));
    trouble = [];
    try {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ reducedMotion, colorScheme: 'light' });
      await visit(page, hash);
      await body(page);
      assert.deepEqual(trouble, []);
    } finally {
      if (own) await page.context().close();
      else await follow(page, 'abc=0,0,0').then(() => page.evaluate(() => sessionStorage.clear()));
    }
  });
}
