// Ids for games. A page on plain HTTP has neither crypto.randomUUID nor crypto.subtle.

/** @param {Iterable<number>} words */
const hexadecimal = (words) => [...words].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');

export const newId = () => hexadecimal(crypto.getRandomValues(new Uint32Array(4)));

/**
 * An id that depends on a text alone, so that the same game is found again. Games with one id are still
 * compared, so a collision loses nothing.
 * @param {string} text
 */
export function idFor(text) {
  const hash = (/** @type {number} */ factor) => {
    let value = text.length;
    for (let index = 0; index < text.length; ++index) {
      value = Math.imul(value ^ text.charCodeAt(index), factor);
      value ^= value >>> 15;
    }
    return value;
  };
  return hexadecimal([0x9e3779b1, 0x85ebca6b].map(hash));
}
