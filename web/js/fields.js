// Reads numbers from fields, and shows what is wrong beside them.
import { field, setText } from './dom.js';
import { MOST_AMOUNT } from './engine.js';
import { excerpt, say } from './words.js';

export class FieldError extends Error {}

/** Takes the forms that the command does: +8, 008, 8.0, 1e18, 1_000. @param {string} text */
export function parseNumber(text) {
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace(/(?<=\d)_(?=\d)/g, '');
  if (!plain) throw new FieldError(say('empty'));
  if (/^\d{1,3}(,\d{3})+$/.test(plain)) throw new FieldError(say('thousands'));
  /** @param {import('./words.js').Phrase} phrase */
  const refusal = (phrase) => new FieldError(say(phrase, excerpt(text.trim())));
  const parts = /^([+\-−]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i.exec(plain);
  if (!parts) throw refusal('notANumber');

  const [, sign, whole, decimals = '', exponent = '0'] = parts;
  const digits = (whole + decimals).replace(/^0+/, '');
  if (!digits) return 0n;
  if (sign && sign !== '+') throw refusal('negative');
  const length = digits.length - decimals.length + Number(exponent); // of the whole part
  if (/[1-9]/.test(digits.slice(Math.max(length, 0)))) throw refusal('fractional');
  const value =
    length > 19 ? MOST_AMOUNT + 1n : BigInt(digits.slice(0, length).padEnd(length, '0'));
  if (value > MOST_AMOUNT) throw refusal('tooLarge');
  return value;
}

/** @param {string} text */
export function splitCells(text) {
  const plain = text.normalize('NFKC');
  // The commas of 1,050 or of 1,500 2,500 are likelier to be inside numbers than between them.
  const mixed = /\d,\d/.test(plain) && /[\d_][\s;]+[\d_]/.test(plain);
  if (mixed || /\b[1-9]\d{0,2},0\d\d\b/.test(plain)) throw new FieldError(say('thousands'));
  return plain.split(/[\s,;]+/).filter(Boolean);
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
    message.setAttribute('aria-live', 'polite');
  }
}
