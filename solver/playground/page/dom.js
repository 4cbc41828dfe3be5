// Text reaches the page only through textContent and attributes, so none of it is ever markup.

/**
 * @template {Element} T
 * @param {string} id @param {new () => T} type @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new TypeError(`the page has no ${type.name} called ${id}`);
  }
  return found;
}

/** @param {string} id */
export const part = (id) => byId(id, HTMLElement);

/** @param {string} id */
export const button = (id) => byId(id, HTMLButtonElement);

/** @param {string} id */
export const field = (id) => byId(id, HTMLInputElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className
 */
export const make = (tag, className, text = "") =>
  Object.assign(document.createElement(tag), { className, textContent: text });

/** Sets CSS variables. @param {HTMLElement} element @param {Record<string, string | number>} all */
export function setVariables(element, all) {
  for (const [name, value] of Object.entries(all)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/** As in "1,024 moves". @param {number} count @param {string} noun */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {unknown} error */
export const isStop = (error) => error instanceof DOMException && error.name === "AbortError";

/** Lets a stopped task end quietly. @param {unknown} error */
export function unlessStopped(error) {
  if (!isStop(error)) {
    throw error;
  }
}
