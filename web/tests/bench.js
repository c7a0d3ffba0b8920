// The page's size, and the time from a keystroke to its answer, laid out.
import { statSync } from 'node:fs';
import { PAGE, pageTest } from './browser.js';

pageTest(
  'measurements',
  { hash: 'abc=259695496911122585,420196140727489673,679891637638611258' },
  async (page) => {
    const times = await page.evaluate(async () => {
      const input = document.getElementById('c');
      const times = [];
      for (let key = 0; key < 200; key++) {
        await new Promise(requestAnimationFrame);
        const before = document.getElementById('amounts').textContent;
        const start = performance.now();
        input.value = String(679891637638611257n - BigInt(key));
        input.dispatchEvent(new Event('input', { bubbles: true }));
        document.body.getBoundingClientRect();
        times.push(performance.now() - start);
        if (document.getElementById('amounts').textContent === before)
          throw new Error('no new answer');
      }
      return times.sort((a, b) => a - b);
    });
    console.log(`page: ${(statSync(PAGE).size / 1000).toFixed(0)} KB (target: under 350)`);
    console.log(
      `keystroke: median ${times[100].toFixed(1)} ms, worst ${times.at(-1).toFixed(1)} ms (target: one frame, 16.7)`,
    );
  },
);
