// Building elements. Strings only ever become text nodes, so nothing from a record or an engine is markup.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

const DOWNLOAD_PATIENCE_MS = 600_000;

/**
 * Replaces an element's children, leaving out the absent ones.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? '' : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * Leaves unchanged text alone, so that a screen reader does not repeat it.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Makes a change to the page. If that puts the focused control out of use, the focus goes to what held it,
 * so that Tab goes on from the same place.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const focused = document.activeElement;
  const holders = [];
  for (let holder = focused?.parentElement; holder; holder = holder.parentElement) holders.push(holder);
  change();
  if (!focused || (!focused.matches(':disabled') && focused.checkVisibility())) return;
  if (document.activeElement !== focused && document.activeElement !== document.body) return;
  const holder = holders.find((each) => each.checkVisibility());
  if (holder) Object.assign(holder, { tabIndex: -1 }).focus({ preventScroll: true });
}

/**
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  html('a', { href, download: name }).click();
  // Nothing tells when the download has begun, and Safari may first ask the person.
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
}

/** @param {EventTarget | null} target */
export const isTextField = (target) => target instanceof Element && target.matches(':read-write');
