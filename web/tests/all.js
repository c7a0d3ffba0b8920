// Every test in one process, so that they share one Chromium. `node --test FILE` runs one file.
import { readdirSync } from 'node:fs';
import { test } from 'node:test';

async function loadAll() {
  for (const name of readdirSync(new URL('.', import.meta.url)))
    if (name.endsWith('.test.js')) await import(`./${name}`);
}

// The others queue behind this one. Were the queue to run dry, the browser would be closed.
const loaded = loadAll();
test('all the tests load', () => loaded);
