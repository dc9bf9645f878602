// Buttons and form fields.

import { html, svg } from '../dom.js';

/** @import { Child } from '../dom.js' */

// Strokes on a 24 by 24 square.
const ICONS = {
  first: 'M6 5v14M18 5l-8 7 8 7',
  back: 'M15 5l-8 7 8 7',
  forward: 'M9 5l8 7-8 7',
  last: 'M18 5v14M6 5l8 7-8 7',
  flip: 'M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4',
  undo: 'M8 4 3.5 8.5 8 13M4 8.5h10a5.5 5.5 0 0 1 0 11H9',
  redo: 'M16 4l4.5 4.5L16 13M20 8.5H10a5.5 5.5 0 0 0 0 11h5',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  hint: 'M10 21h4M9.5 17h5c0-3 3.5-4 3.5-8A6 6 0 0 0 6 9c0 4 3.5 5 3.5 8z',
  resign: 'M5 21V4h14l-3 4.5 3 4.5H5',
  pause: 'M8 5v14M16 5v14',
  resume: 'M7 4.5v15L19 12z',
  plus: 'M12 5v14M5 12h14',
  erase: 'M6 6l12 12M18 6 6 18',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 0 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 0 0-4 0',
};
/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    'svg',
    { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' },
    svg('path', { d: ICONS[name] }),
  );
}

/**
 * @param {Child | Child[]} content
 * @param {() => unknown} onClick
 * @param {string} [style]
 */
export function button(content, onClick, style) {
  const element = html('button', { type: 'button', class: style }, ...[content].flat());
  element.addEventListener('click', () => onClick());
  return element;
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onClick
 */
export function iconButton(name, label, onClick) {
  return Object.assign(button(icon(name), onClick, 'quiet'), { title: label, ariaLabel: label });
}

/**
 * A button that asks for files, and the hidden field that it works.
 * @param {string} label
 * @param {(files: File[]) => unknown} take
 */
export function filePicker(label, take) {
  const picker = html('input', { type: 'file', multiple: true, hidden: true });
  picker.addEventListener('change', () => {
    const files = [...(picker.files ?? [])];
    // Choosing the same file again is to count as a change.
    picker.value = '';
    if (files.length > 0) take(files);
  });
  return [button(label, () => picker.click()), picker];
}

/** @param {Child[]} buttons */
export const buttonRow = (...buttons) => html('div', { class: 'buttons' }, ...buttons);

/**
 * For buttons that give way to others: the second click of a double click would press the next one.
 * @template {HTMLElement} T
 * @param {T} holder
 */
export function ignoringDoubleClicks(holder) {
  holder.addEventListener('click', (event) => event.detail > 1 && event.stopPropagation(), { capture: true });
  return holder;
}

/**
 * @param {[value: string | number, text: string][]} choices
 * @param {string | number} chosen The first is taken if this is not among them.
 * @param {(value: string) => unknown} onChange
 */
export function select(choices, chosen, onChange = () => {}) {
  const options = choices.map(([value, text]) =>
    html('option', { value, selected: String(value) === String(chosen) }, text),
  );
  const element = html('select', {}, ...options);
  element.addEventListener('change', () => onChange(element.value));
  return element;
}

/**
 * @param {number[]} numbers
 * @param {(number: number) => string} describe
 * @returns {[number, string][]}
 */
export const numberChoices = (numbers, describe = String) =>
  numbers.map((number) => [number, describe(number)]);

/**
 * @param {number} first
 * @param {number} last
 */
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  control.ariaLabel = label;
  return html('label', { class: 'field' }, html('span', {}, label), control);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function toggle(label, checked, onChange) {
  const box = html('input', { type: 'checkbox', role: 'switch', checked });
  box.addEventListener('change', () => onChange(box.checked));
  return html('label', { class: 'toggle' }, box, html('span', {}, label));
}

/**
 * Shows a modal dialog. It has a form, whose submission closes it.
 * @param {string} title
 * @param {Child[]} content
 * @param {{label: string, run: () => unknown}} [action] Without one, the dialog can only be closed.
 */
export function openDialog(title, content, action) {
  const submit = html('button', { class: 'primary', autofocus: true }, action?.label ?? 'Done');
  const buttons = buttonRow(action && button('Cancel', () => dialog.close()), submit);
  const form = html('form', { method: 'dialog' }, html('h2', {}, title), ...content, buttons);
  const dialog = html('dialog', { 'aria-label': title }, form);
  form.addEventListener('submit', () => action?.run());
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
