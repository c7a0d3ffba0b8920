// The main jobs in Firefox and WebKit. Playwright drives only its own builds of those, so this
// uses WebDriver.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { By, Key, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DIE_HARD, ENDLESS, PAGE, PATIENCE } from './fixtures.js';

const ENGINES = [
  ['Firefox', 'geckodriver', { 'moz:firefoxOptions': { args: ['-headless'] } }],
  ['WebKit', 'WebKitWebDriver', {}],
];

async function mainJobs(driver) {
  const find = (selector) => driver.findElement(By.css(selector));
  const type = (selector, text) => find(selector).sendKeys(Key.END, Key.BACK_SPACE, text);
  const text = (selector) =>
    driver.executeScript(
      (selector) => [...document.querySelectorAll(selector)].map((part) => part.textContent).join(),
      selector,
    );
  async function click(...selectors) {
    for (const selector of selectors) await find(selector).click();
  }
  function shows(selector, pattern) {
    return driver
      .wait(async () => pattern.test(await text(selector)), PATIENCE, '', 20)
      .catch(async () => assert.match(await text(selector), pattern));
  }
  async function visit(hash) {
    await driver.get('about:blank');
    await driver.get(`${PAGE}#${hash}`);
    await shows('#count', /./);
  }

  await visit('lang=en');
  await shows('#amounts button', /^1,2,8,9,10$/);
  await type('#a', '2');
  await type('#b', '5');
  await shows('#amounts button', /^5,6,7,8,9,10$/);
  await driver.navigate().refresh();
  await shows('#amounts button', /^5,6,7,8,9,10$/);
  await driver.navigate().back();
  await shows('#amounts button', /^1,2,8,9,10$/);
  await click('#amounts [value="2"]');
  await shows('.level', /^0,8,2$/);
  await shows('#diagram g[data-move] text', /2/);

  await visit('abc=1,1e18,1e18');
  await shows('#count', /1,000,000,000,000,000,001/);

  await visit(`${DIE_HARD}&view=play&lang=en`);
  await click('[data-end=tap]', '[data-end="0"]', '#hint');
  await shows('#narration', /^Hint: .* Moves to go: 7/);
  await click('#restart', '#undo');
  await shows('.level', /^3,0$/);

  await visit(`${ENDLESS}&view=play&lang=en`);
  await shows('#progress', /states/);
  await click('#cancel');
  await shows('#result', /^Cancelled/);

  await visit('view=search&lang=en');
  await click('#forward');
  await shows('#graph .answer', /^\(0, 0, 10\),\(0, 9, 1\)$/);
  await click('[value=state]');
  await find('#position').sendKeys(Key.END);
  await shows('#answers', /^1 2 8 9 10$/);
  await shows('#language', /한국어/);
  await find('#language').sendKeys(Key.ENTER);
  await shows('#narration', /상태 12개/);
}

for (const [name, command, capabilities] of ENGINES) {
  test(`the main jobs in ${name}`, async () => {
    const port = await findFreePort();
    const service = new DriverService(command, { port, args: [`--port=${port}`], loopback: true });
    const executor = new Executor(new HttpClient(await service.start()));
    const driver = WebDriver.createSession(executor, capabilities, () => service.kill());
    try {
      await mainJobs(driver);
    } finally {
      await driver.quit();
    }
  });
}
