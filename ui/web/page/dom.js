// @ts-check

/**
 * Returns the element that a selector matches, checked to be of the given type.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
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
 * @param {string} selector
 * @param {string | number} text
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
 * @param {Tag} tag
 * @param {Record<string, string | number>} properties
 * @param {...(Node | string)} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** Hands a file to the browser to save. @param {Blob} file @param {string} name */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Has a button ask before it does what cannot be undone.
 * @param {HTMLElement} button @param {() => unknown} act
 */
export function onSecondClick(button, act) {
  const label = button.textContent;
  let timer = 0;
  const relax = () => {
    clearTimeout(timer);
    timer = 0;
    button.textContent = label;
  };
  button.addEventListener("click", ({ detail }) => {
    if (timer && detail > 1) return; // a double click is one wish
    if (timer) {
      relax();
      act();
    } else {
      button.textContent = "Sure? Press again";
      timer = setTimeout(relax, 8000);
    }
  });
}

export const darkMode = matchMedia("(prefers-color-scheme: dark)");

/**
 * Shows an error that has no place of its own, wherever the page is scrolled to.
 * @param {string} text or "" for none
 */
export const showAlert = (text) => setText("#alert", sentence(text));

byID("alert").addEventListener("click", () => showAlert(""));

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
