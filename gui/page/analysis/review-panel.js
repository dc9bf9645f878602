// The review of a whole game: asking for it, and what it found.

import { adviceShape } from '../board/shapes.js';
import { download, fill, html, keepingFocus, svg } from '../dom.js';
import { extend } from '../game/game.js';
import { SIDES } from '../game/notation.js';
import { MARKS, SIDE_NAMES, percent } from '../game/wording.js';
import { recordOf } from '../library/records.js';
import { toSaved } from '../library/saved.js';
import { button, buttonRow } from '../parts/controls.js';
import { actionsOf, proofText } from '../game/review.js';
import { startLessons } from '../review/lesson-view.js';
import { askFindings, outlineOf, reviewGame, writeAnnotated } from '../review/requests.js';
import { reviewGraph } from './graph.js';

/** @import { App } from '../app.js' */
/** @import { Board } from '../board/board.js' */
/** @import { Side } from '../game/notation.js' */
/** @import { GameNode } from '../game/tree.js' */
/** @import { Proof, Review } from '../game/review.js' */
/** @import { Findings } from '../review/requests.js' */

// How much of a line is added as a variation, unless it is a proof.
const SHOWN_ACTIONS = 8;

export class ReviewPanel {
  element = html('div', { class: 'review' });
  /** @type {Map<string, {control: AbortController, share: number}>} They go on whatever is on show. */
  #running = new Map();
  /** @type {WeakMap<Review, Findings | null>} Null while they are being asked for. */
  #findings = new WeakMap();
  #progress = html('progress', { max: 1, 'aria-label': 'Reviewing' });
  #start = button('Review the game', () => this.#review(), 'primary');
  #pending = html(
    'div',
    { class: 'pending' },
    this.#progress,
    button('Cancel', () => this.#job?.control.abort()),
  );
  #evidence = svg('g');
  #app;

  /**
   * @param {App} app
   * @param {Board} board On which the reason for a mistake is drawn.
   */
  constructor(app, board) {
    this.#app = app;
    board.over.before(this.#evidence);
  }

  render() {
    const { game } = this.#app;
    this.element.hidden = game.last === game.root;
    if (game.review && !this.#job)
      fill(
        this.element,
        reviewGraph(game, (node) => this.#app.goTo(node)),
        this.#tally(),
        this.#shortcuts(game.review),
      );
    else fill(this.element, this.#job ? this.#pending : this.#start);
    this.#progress.value = this.#job?.share ?? 0;
    fill(this.#evidence, ...(this.#turn?.evidence ?? []).map((shape) => adviceShape(shape, 'evidence')));
  }

  get #jobKey() {
    const { id, last } = this.#app.game;
    return [id, ...last.actions()].join(' ');
  }

  /** The running review of the main line on show. */
  get #job() {
    return this.#running.get(this.#jobKey);
  }

  /** The reviewed turn that ends at the cursor, with the number of actions that its line has still to come. */
  get #turn() {
    const { game } = this.#app;
    const turn = game.reviewedTurns().find(({ last }) => last === game.cursor);
    const [before, side] = [turn?.first.parent, turn?.first.side];
    if (!turn || !before || !side) return null;
    return {
      ...turn,
      before,
      side,
      toCome: actionsOf(turn.played_line).length - turn.last.turnSoFar().length,
    };
  }

  /** The review's word on the turn at the cursor, if it has a mark or a proven result. */
  comment() {
    const turn = this.#turn;
    if (!turn) return null;
    const { before, side, toCome } = turn;
    const outlook = toCome > 0 && turn.played_proof && `${proofText(turn.played_proof, side, toCome)}.`;
    if (turn.mark === 'none') return outlook ? { message: outlook } : null;
    const sentences = [
      `${MARKS[turn.mark].name}: it costs ${percent(turn.loss)}.`,
      turn.explanation,
      outlook,
      `Best was ${turn.best}${turn.proof ? `: ${proofText(turn.proof, side)}` : ''}.`,
    ];
    return {
      message: sentences.filter(Boolean).join(' '),
      buttons: [button('Show the best line', () => this.#showLine(before, turn.line, turn.proof))],
    };
  }

  /**
   * Adds a line to the game, and goes to where it leaves the main line.
   * @param {GameNode} before
   * @param {string[]} line
   * @param {Proof | null} proof
   */
  async #showLine(before, line, proof) {
    const { game, referee } = this.#app;
    const end = await extend(referee, before, actionsOf(line).slice(0, proof ? Infinity : SHOWN_ACTIONS));
    if (game === this.#app.game) this.#app.goTo(end.path().find((node) => !game.isOnMainLine(node)) ?? end);
  }

  /** @param {Review} review Of the game on show. */
  async #askFindings(review) {
    this.#findings.set(review, null);
    this.#findings.set(review, await askFindings(outlineOf(this.#app.game.toRecord(), review)));
    if (review === this.#app.game.review) keepingFocus(() => this.render());
  }

  /** @param {Review} review */
  #shortcuts(review) {
    const { game } = this.#app;
    if (!this.#findings.has(review)) void this.#askFindings(review);
    const findings = this.#findings.get(review);
    const worst = game.reviewedTurns()[findings?.worst ?? -1];
    // In a game against an engine, only the person's blunders.
    const people = SIDES.filter((side) => !game.players?.[side].engine);
    const lessons = (findings?.lessons ?? [])
      .filter(({ side }) => people.length !== 1 || side === people[0])
      .map((place) => ({ ...place, names: game.names, best: review.turns[place.index]?.best ?? '' }));
    const turn = this.#turn;
    const hasReply = turn && turn.toCome > 0 && (turn.played_proof || turn.mark !== 'none');
    return buttonRow(
      worst &&
        button('Worst turn', () => {
          this.#app.goTo(worst.last);
          // On a phone the board is above, out of sight.
          scrollTo(0, 0);
        }),
      lessons.length > 0 &&
        button('Learn from your mistakes', () => startLessons(this.#app, lessons, 'analyse')),
      hasReply &&
        button(turn.played_proof ? 'Show the proof' : 'Show the reply', () =>
          this.#showLine(turn.before, turn.played_line, turn.played_proof),
        ),
      review.version !== undefined && button('Export the review', () => this.#export(review)),
      findings?.isPresentEngine === false &&
        Object.assign(
          button('Review again', () => this.#review()),
          { title: 'Another version of Ringside made this review' },
        ),
    );
  }

  /** @param {Review} review Of the game on show. */
  async #export(review) {
    const text = await writeAnnotated(recordOf(toSaved(this.#app.game)), review);
    download(new Blob([text], { type: 'text/plain' }), 'yinsh-review.txt');
  }

  async #review() {
    const { game } = this.#app;
    const [key, record] = [this.#jobKey, game.toRecord()];
    const job = { control: new AbortController(), share: 0 };
    this.#running.set(key, job);
    this.#app.changed();
    try {
      const onProgress = (/** @type {number} */ share) => {
        job.share = share;
        if (job === this.#job) this.#progress.value = share;
      };
      const review = await reviewGame(this.#app, record, { signal: job.control.signal, onProgress });
      await this.#app.addReview(game, record.actions, review);
    } finally {
      this.#running.delete(key);
      this.#app.changed();
    }
  }

  #tally() {
    const { review } = this.#app.game;
    const marks = Object.entries(MARKS);
    const headings = marks.map(([mark, { plural }]) => html('th', { class: mark, scope: 'col' }, plural));
    const rows = SIDES.map((side) => {
      const accuracy = review?.accuracy[side] ?? null;
      return html(
        'tr',
        {},
        html('th', { scope: 'row' }, SIDE_NAMES[side]),
        html('td', { class: 'accuracy' }, accuracy === null ? '–' : percent(accuracy / 100)),
        ...marks.map(([mark]) => html('td', { class: mark }, this.#count(side, mark))),
      );
    });
    return html(
      'table',
      { class: 'tally' },
      html('tr', {}, html('td'), html('th', { scope: 'col' }, 'Accuracy'), ...headings),
      ...rows,
    );
  }

  /**
   * How often a side earned a mark, as a button that goes to the next time.
   * @param {Side} side
   * @param {string} mark
   */
  #count(side, mark) {
    const { game } = this.#app;
    const nodes = game
      .reviewedTurns()
      .filter((turn) => turn.mark === mark && turn.last.side === side)
      .map((turn) => turn.last);
    const next = nodes.find((node) => node.turn > game.cursor.turn) ?? nodes[0];
    if (!next) return html('span', { class: 'none' }, '0');
    return Object.assign(
      button(String(nodes.length), () => this.#app.goTo(next), 'quiet'),
      { title: 'Go to the next' },
    );
  }
}
