// Where the comment on the position on show is written.

import { html } from '../dom.js';

/** @import { App } from '../app.js' */

export class CommentField {
  element = html('textarea', { class: 'comment-field', rows: 1, dir: 'auto', 'aria-label': 'Comment' });
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.element.addEventListener('input', () => {
      const { cursor } = app.game;
      cursor.comment = this.element.value.trim();
      app.changed({ name: `comment ${cursor.actions()}`, merges: true });
    });
  }

  render() {
    const { comment, action } = this.#app.game.cursor;
    if (this.element.value.trim() !== comment) this.element.value = comment;
    this.element.placeholder = `Comment on ${action || 'the game'}`;
  }
}
