// The puzzle in the address. docs/web.md has the format, which is kept for good.
import { LANGUAGES } from './words.js';

/** @typedef {Record<string, string>} Link */

/** @type {Record<string, RegExp>} Numbers are left to the fields, which say more of what is wrong. */
const KEYS = {
  abc: /^[^,]*,[^,]*,[^,]*$/,
  amount: /^/,
  jugs: /^/,
  rules: /^(tap|drain|open)$/,
  start: /^/,
  goal: /^/,
  target: /^/,
  jug: /^[A-P]$/,
  view: /^(watch|play|search)$/,
  lang: new RegExp(`^(${LANGUAGES.join('|')})$`),
};

/** @param {string} key @param {URLSearchParams} all */
function fitsWithTheRest(key, all) {
  if (key === 'abc' || key === 'amount') return !all.has('jugs');
  if (key === 'view' || key === 'lang') return true;
  if (key === 'target') return all.has('jugs') && !all.has('goal');
  return all.has('jugs') && (key !== 'jug' || (all.has('target') && !all.has('goal')));
}

/** @returns {{link: Link, rejected: string[]}} */
export function readLink() {
  const all = new URLSearchParams(location.hash.slice(1));
  /** @type {Link} */
  const link = {};
  const rejected = [];
  for (const [key, value] of all) {
    const valid = Object.hasOwn(KEYS, key) && KEYS[key].test(value);
    if (valid && !(key in link) && fitsWithTheRest(key, all)) link[key] = value;
    else rejected.push(value ? `${key}=${value}` : key);
  }
  return { link, rejected };
}

/** @param {Link} link where an empty value is left out, unless it is `jugs` */
export function writeLink(link) {
  const entries = Object.entries(link).filter(([key, value]) => value || key === 'jugs');
  history.replaceState(null, '', `#${String(new URLSearchParams(entries)).replaceAll('%2C', ',')}`);
}
