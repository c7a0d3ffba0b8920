// The page's phrases and the catalogue agree.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { phrases } from '../../build/web/phrases.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

function readAll(folder, ending) {
  const names = readdirSync(new URL(folder, import.meta.url), { recursive: true });
  return names.flatMap((name) => (name.endsWith(ending) ? read(folder + name) : [])).join();
}

const rowsOf = (text) => found(text, /^PHRASE\((\w+)/gm);
const used = [
  ...found(readAll('../js/', '.js'), /'([A-Z_]{3,})'/g).filter((word) => word !== 'NFKC'),
  ...found(read('../index.html'), /data-(?:text|label)="(.*?)"/g),
];

test('the page has just the phrases that it uses', () => {
  assert.deepEqual(Object.keys(phrases).sort(), [...new Set(used)].sort());
});

test('each row of page.def is used, and has an ID of its own', () => {
  const all = rowsOf(readAll('../../phrases/', '.def'));
  const own = rowsOf(read('../../phrases/page.def'));
  assert.ok(own.includes('PAGE_TITLE'));
  for (const id of own) {
    assert.ok(used.includes(id), `nothing uses ${id}`);
    assert.equal(all.indexOf(id), all.lastIndexOf(id), `${id} has two rows`);
  }
});

test('both languages have the same places, and no particle depends on one', () => {
  const places = (text) => new Set(found(text, /\{(\d)/g));
  for (const [id, [english, korean]] of Object.entries(phrases)) {
    assert.ok(english && korean, id);
    assert.deepEqual(places(korean), places(english), id);
    assert.doesNotMatch(korean, /\}'?([이가을를은는과와로]|으로)(?![가-힣])/, id);
  }
});
