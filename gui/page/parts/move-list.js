// The game's turns, with its variations, comments and a review's marks, and buttons to step through it.

import { fill, html } from '../dom.js';
import { turnsOf } from '../game/tree.js';
import { MARKS, SCORE_LINES } from '../game/wording.js';
import { button, iconButton } from './controls.js';

/** @import { App } from '../app.js' */
/** @import { GameNode } from '../game/tree.js' */
/** @import { TurnReview } from '../game/review.js' */

export class MoveList {
  element = html('div', { class: 'moves', role: 'group', 'aria-label': 'Moves' });
  #app;
  #showsAnalysis;

  /**
   * @param {Pick<App, 'game' | 'goTo' | 'flip'>} app
   * @param {boolean} showsAnalysis Whether variations, comments and marks are shown.
   */
  constructor(app, showsAnalysis) {
    this.#app = app;
    this.#showsAnalysis = showsAnalysis;
    this.keys = {
      Home: () => app.goTo(app.game.root),
      ArrowLeft: () => app.goTo(app.game.cursor.parent),
      ArrowRight: () => app.goTo(this.#next()),
      End: () => app.goTo(app.game.last),
      f: () => app.flip(),
    };
    this.backward = [
      iconButton('first', 'Start (Home)', this.keys.Home),
      iconButton('back', 'Back (←)', this.keys.ArrowLeft),
    ];
    this.forward = [
      iconButton('forward', 'Forward (→)', this.keys.ArrowRight),
      iconButton('last', 'End (End)', this.keys.End),
    ];
    this.stepper = html(
      'div',
      { class: 'stepper' },
      iconButton('flip', 'Flip the board (F)', this.keys.f),
      ...this.backward,
      ...this.forward,
    );
  }

  render() {
    const { game } = this.#app;
    const result = game.result !== 'none' && html('div', { class: 'result' }, SCORE_LINES[game.result]);
    const items = this.#mainLine();
    fill(this.element, ...items, result, items.length === 0 && html('p', { class: 'empty' }, 'No moves yet'));
    for (const each of this.backward) each.disabled = game.cursor === game.root;
    this.forward.forEach(
      (each, index) => (each.disabled = index === 0 ? !this.#next() : game.cursor === game.last),
    );
    this.#scrollToCursor();
  }

  #next() {
    const { cursor, last } = this.#app.game;
    return cursor === last && !this.#showsAnalysis ? undefined : cursor.children[0];
  }

  #mainLine() {
    const { game } = this.#app;
    const reviews = this.#showsAnalysis ? game.review?.turns : undefined;
    const items = turnsOf(game.last.path()).flatMap((nodes, index) => {
      const alternatives = nodes.flatMap((node) => node.parent?.children.slice(1) ?? []);
      const turn = this.#turn(nodes, reviews?.[index]);
      return [turn, ...this.#comments(nodes, 'p'), ...this.#variations(alternatives)];
    });
    return [...this.#comments([game.root], 'p'), ...items, ...this.#variations(game.last.children)];
  }

  /**
   * @param {GameNode[]} nodes
   * @param {'p' | 'span'} tag
   */
  #comments(nodes, tag) {
    return nodes
      .filter((node) => this.#showsAnalysis && node.comment)
      .map((node) => {
        const element = html(tag, { class: 'comment', dir: 'auto' }, node.comment);
        element.addEventListener('click', () => this.#app.goTo(node));
        return element;
      });
  }

  /**
   * How a line that is not the game's own ended.
   * @param {GameNode} node
   */
  #otherVerdict(node) {
    const { verdict } = node;
    if (!verdict || node === this.#app.game.last) return [];
    return [html('span', { class: 'verdict' }, `${SCORE_LINES[verdict.result]} ${verdict.termination}`)];
  }

  /**
   * @param {GameNode[]} nodes
   * @param {TurnReview | undefined} review
   */
  #turn(nodes, review) {
    const mark = review && review.mark !== 'none' && MARKS[review.mark];
    const symbol = mark && html('span', { class: 'mark', title: mark.name }, mark.symbol);
    const actions = nodes.flatMap((node) => [this.#action(node), ...this.#otherVerdict(node)]);
    return html(
      'div',
      { class: `turn ${nodes[0]?.side} ${mark ? review.mark : ''}` },
      html('span', { class: 'number' }, String(nodes[0]?.turn)),
      html('span', { class: 'actions' }, ...actions, symbol),
    );
  }

  /** @param {GameNode[]} firsts */
  #variations(firsts) {
    return this.#showsAnalysis
      ? firsts.map((first) => html('div', { class: 'variation' }, ...this.#line(first)))
      : [];
  }

  /**
   * A variation, with its own variations in brackets.
   * @param {GameNode} first
   * @returns {HTMLElement[]}
   */
  #line(first) {
    const path = first.endOfLine().path();
    return path.slice(path.indexOf(first)).flatMap((node) => {
      const others = node === first ? [] : (node.parent?.children.slice(1) ?? []);
      const label = node === first || node.startsTurn ? `${node.turn}.` : undefined;
      return [
        this.#action(node, label),
        ...this.#otherVerdict(node),
        ...this.#comments([node], 'span'),
        ...others.map((other) => html('span', { class: 'nested' }, ...this.#line(other))),
      ];
    });
  }

  /**
   * @param {GameNode} node
   * @param {string} [label]
   */
  #action(node, label) {
    const content = [label && html('span', { class: 'number' }, label), node.action + node.annotation];
    const element = button(content, () => this.#app.goTo(node), 'action');
    element.dataset.action = node.action;
    // The arrow keys reach every action, so Tab need not stop at each.
    element.tabIndex = -1;
    element.ariaCurrent = node === this.#app.game.cursor ? 'true' : null;
    return element;
  }

  // Not scrollIntoView, which on a phone would move the board out of sight.
  #scrollToCursor() {
    const current = this.element.querySelector('[aria-current]');
    if (!current) return this.element.scrollTo(0, 0);
    const [list, item] = [this.element.getBoundingClientRect(), current.getBoundingClientRect()];
    if (item.top < list.top + item.height || item.bottom > list.bottom - 2 * item.height) {
      this.element.scrollBy(0, item.top - list.top - list.height / 2);
    }
  }
}
