// Reads fields with the command's reader, and shows its errors beside them.
import { field, setText } from './dom.js';
import { engine, MOST_JUGS } from './engine.js';
import { excerpt, languageIndex, say } from './words.js';

export class FieldError extends Error {}

/** @param {string} text @param {number} wanted how many, or 0 for any; it only settles commas */
export function parsePattern(text, wanted, wildcards = true) {
  const row = engine.readRow(text, wanted, wildcards, languageIndex());
  if (row.refusal) throw new FieldError(row.refusal);
  if (!row.count) throw new FieldError(say('PAGE_EMPTY'));
  if (row.count > MOST_JUGS) throw new FieldError(say('PAGE_TOO_MANY_JUGS', MOST_JUGS));
  return row.values;
}

/** @param {string} text */
export function parseNumbers(text, wanted = 0) {
  return /** @type {bigint[]} */ (parsePattern(text, wanted, false));
}

/** The digits of a number such as 3,500, or nothing for any other text. @param {string} text */
export function withoutThousandsMarks(text) {
  const marked = /^\s*[1-9]\d{0,2}([,'’ ]\d{3})+\s*$/.exec(text.normalize('NFKC'));
  return marked?.[0].replace(/\D/g, '');
}

/** @param {string} text */
export function parseNumber(text) {
  const digits = withoutThousandsMarks(text);
  if (digits) throw new FieldError(say('PAGE_WRITE_PLAINLY', excerpt(digits)));
  const numbers = parseNumbers(text, 1);
  if (numbers.length > 1) throw new FieldError(say('PAGE_NOT_ONE_NUMBER', excerpt(text.trim())));
  return numbers[0];
}

/**
 * @template T
 * @param {string} id @param {(text: string) => T} parse may throw a FieldError
 * @returns {T | undefined} nothing if the field is wrong
 */
export function readField(id, parse) {
  let message = '';
  try {
    return parse(field(id).value);
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    message = error.message;
    return undefined;
  } finally {
    setText(`${id}-error`, message);
    field(id).setAttribute('aria-invalid', String(Boolean(message)));
  }
}

/** Ties each message to its field, for screen readers. */
export function wireFields() {
  for (const message of document.querySelectorAll('p[id$="-error"]:not([role])')) {
    const input = field(message.id.replace('-error', ''));
    input.setAttribute('aria-describedby', message.id);
    input.autocomplete = 'off';
    input.spellcheck = false;
    message.className = 'error';
    message.setAttribute('aria-live', 'polite');
  }
}
