// Small helpers for the document. Text only ever goes in as text.

const DOUBLE_CLICK_TIME = 500; // milliseconds

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id of an input or a select */
export function field(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @param {string} tag with "svg:" before it for that namespace
 * @param {Record<string, string | number | boolean>} attributes
 * @param {...(Node | string)} children
 */
export function make(tag, attributes, ...children) {
  const element = tag.startsWith('svg:')
    ? document.createElementNS('http://www.w3.org/2000/svg', tag.slice(4))
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** Keeps each state in the text, such as (0, 5, 5), on one line. @param {string} text */
export function withWholeStates(text) {
  const parts = text.split(/(\([\d_]+(?:, [\d_]+)+\)\S*)/);
  return parts.map((part, index) => (index % 2 ? make('span', { class: 'whole' }, part) : part));
}

/**
 * Leaves an unchanged text alone, so that a screen reader does not repeat it.
 * @param {string} id @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).replaceChildren(...withWholeStates(text));
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {string} id @param {boolean} usable
 */
export function setUsable(id, usable) {
  byId(id).setAttribute('aria-disabled', String(!usable));
}

/** @param {string} id @param {() => void} action */
export function onPress(id, action) {
  byId(id).addEventListener('click', () => byId(id).ariaDisabled !== 'true' && action());
}

/** @param {string} name of a group of radio buttons */
export function radios(name) {
  return [.../** @type {NodeListOf<HTMLInputElement>} */ (document.getElementsByName(name))];
}

/** @param {string} name */
export function chosen(name) {
  return radios(name).find((radio) => radio.checked)?.value ?? '';
}

/** @param {string} name @param {string} value */
export function choose(name, value) {
  for (const radio of radios(name)) radio.checked = radio.value === value;
}

export function likesMotion() {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** @param {string} id @param {string[][]} options each a value and its text @param {string} value */
export function fillSelect(id, options, value) {
  byId(id).replaceChildren(...options.map(([key, text]) => make('option', { value: key }, text)));
  field(id).value = value;
}

/** A page that gets shorter under the viewport would scroll, and move what is being pressed. */
export function keepScrolledHeight() {
  addEventListener('scroll', () => {
    const bottom = Math.min(scrollY + innerHeight, document.documentElement.scrollHeight);
    document.body.style.minHeight = `${bottom}px`;
  });
}

/**
 * A press on a control of the class `once` scrolls the page, or changes what the control does. So
 * the second press of a double click lands on a shield, and not on what is there by then.
 */
export function ignoreDoubleClicks() {
  addEventListener(
    'click',
    ({ target, detail, clientX, clientY }) => {
      const place = { left: `${clientX}px`, top: `${clientY}px` };
      if (
        detail &&
        /** @type {Element} */ (target).closest('.once :is(button, input), button.once')
      )
        byId('shield').animate([place, place], DOUBLE_CLICK_TIME);
    },
    true,
  );
  byId('shield').onmousedown = (event) => event.preventDefault(); // it would take the focus
}
