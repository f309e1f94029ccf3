// Finding, making and changing the page's elements.

/**
 * Returns the element that a selector matches, checked to be of the given type.
 * @template {Element} T
 * @param {string} selector @param {new () => T} type
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @param {string} id */
export const byID = (id) => find(`#${id}`, HTMLElement);

/**
 * Sets text only if it differs, so that a screen reader does not repeat it.
 * @param {string} selector @param {string | number} text
 */
export function setText(selector, text) {
  const element = find(selector, HTMLElement);
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Gives text a capital and a full stop. @param {string} text */
export const sentence = (text) => capital(text) + (/^$|[.!?…]["”)]?$/.test(text) ? "" : ".");

/**
 * Makes an element. Strings among its children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Sets CSS variables. @param {HTMLElement} element @param {Record<string, string | number>} variables */
export function styled(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, String(value));
  return element;
}

/**
 * Has a button ask before it does what cannot be undone.
 * @param {HTMLElement} button @param {() => unknown} act
 */
export function onSecondClick(button, act) {
  const label = button.textContent, question = "Sure? Press again";
  let timer = 0;
  button.addEventListener("click", ({ detail }) => {
    const hasAsked = button.textContent === question;
    if (hasAsked && detail > 1) return; // a double click is one wish
    clearTimeout(timer);
    button.textContent = hasAsked ? label : question;
    if (hasAsked) act();
    else timer = setTimeout(() => button.textContent = label, 8000);
  });
}

export const darkMode = matchMedia("(prefers-color-scheme: dark)");

/**
 * Shows an error that has no place of its own, wherever the page is scrolled to.
 * @param {string} text or "" for none
 */
export const showAlert = (text) => setText("#alert", sentence(text));

byID("alert").addEventListener("click", () => showAlert(""));

/** Writes the page's prompt. @param {string} headline @param {string} hint */
export function say(headline, hint) {
  setText("#headline", headline);
  setText("#hint", hint);
}

/** Writes a note under a control, in red if it failed. @param {string} selector @param {string} text */
export function setNote(selector, text, failed = false) {
  find(selector, HTMLElement).classList.toggle("error", failed);
  setText(selector, text);
}

/** @type {Map<string, string>} */
const shown = new Map();

/** Reports whether a part of the page must be made again. @param {string} part @param {unknown} from its data */
export function noteChange(part, from) {
  const before = shown.get(part);
  shown.set(part, JSON.stringify(from));
  return before !== shown.get(part);
}

/**
 * Gives an element a child for each item. While the items stay the same so do the children, with their focus.
 * @template Item
 * @param {string} selector @param {Item[]} items @param {(item: Item, index: number) => Node} makeChild
 */
export function fill(selector, items, makeChild) {
  if (noteChange(selector, items)) find(selector, HTMLElement).replaceChildren(...items.map(makeChild));
}
