// The format of a link. docs/web.md describes it, and it is kept for good.
import { LANGUAGES } from './words.js';

/** @typedef {Record<string, string | undefined>} Link */

/**
 * The form of each value, the keys that it needs, and those that override it. Numbers are left to
 * the fields, which say more of what is wrong.
 * @type {Record<string, {form?: RegExp, needs?: string[], unless?: string[]}>}
 */
const KEYS = {
  abc: { form: /^[^,]*,[^,]*,[^,]*$/, unless: ['jugs'] },
  amount: { unless: ['jugs'] },
  jugs: {},
  rules: { form: /^(tap|drain|open)$/, needs: ['jugs'] },
  start: { needs: ['jugs'] },
  avoid: { needs: ['jugs'] },
  goal: { needs: ['jugs'] },
  order: { form: /^any$/, needs: ['jugs', 'goal'] },
  target: { needs: ['jugs'], unless: ['goal'] },
  jug: { form: /^[A-P]$/, needs: ['jugs', 'target'], unless: ['goal'] },
  total: { needs: ['jugs'], unless: ['goal', 'target'] },
  view: { form: /^(watch|play|search)$/ },
  by: { form: /^(layer|state)$/, needs: ['view'], unless: ['jugs'] },
  lang: { form: new RegExp(`^(${LANGUAGES.join('|')})$`) },
};

/** @param {string} hash @returns {{link: Link, rejected: string[]}} */
export function parseLink(hash) {
  const all = new URLSearchParams(hash.slice(1));
  const has = (/** @type {string} */ key) => all.has(key);
  /** @type {Link} */
  const link = {};
  const rejected = [];
  for (const [key, value] of all) {
    const { form = /^/, needs = [], unless = [] } = KEYS[key] ?? {};
    const valid = Object.hasOwn(KEYS, key) && form.test(value) && !(key in link);
    if (valid && needs.every(has) && !unless.some(has)) link[key] = value;
    else rejected.push(value ? `${key}=${value}` : key);
  }
  return { link, rejected };
}

/** @param {Link} link */
export function formatLink(link) {
  const pairs = new URLSearchParams();
  for (const key of Object.keys(KEYS)) if (link[key] !== undefined) pairs.set(key, link[key]);
  return `#${String(pairs).replace(/%2C|%3B/g, decodeURIComponent)}`;
}

/**
 * Text that a field refused goes in quotes, so that it comes back as it was and is refused again.
 * @param {string} text
 */
export function quote(text) {
  return text.trim() && `"${text}"`;
}

/**
 * A value as a field should show it.
 * @param {string} value @param {(plain: string) => string} format for a value not in quotes
 */
export function unquote(value, format = (plain) => plain) {
  return /^"(.*)"$/s.exec(value)?.[1] ?? format(value.normalize('NFKC'));
}

/**
 * In a link, 1,500 is two numbers. Spaces after the commas tell the reader so. A list that seems
 * to have thousands marks, as in 1,050, 1 000 or 1,500 2,500, is left for the reader to refuse.
 * @param {string} list
 */
export function spaceOut(list) {
  const mixed = /\d,\d/.test(list) && /[\d_][\s;]+[\d_]/.test(list);
  if (mixed || /\b[1-9]\d{0,2}[, ]0\d\d\b/.test(list)) return list;
  return (list.match(/[^\s,;]+/g) ?? []).join(', ');
}
