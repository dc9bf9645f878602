// The games that a running tournament has in progress, each on a small board.

import { Board } from '../board/board.js';
import { pieceIcon } from '../board/shapes.js';
import { ask } from '../client/requests.js';
import { fill, html, keepingFocus, setText } from '../dom.js';
import { formatTime } from '../game/clock.js';
import { SIDES, parsePositionString, perSide } from '../game/notation.js';
import { counted } from '../game/wording.js';
import { button } from '../parts/controls.js';

/** @import { GameRecord } from '../client/requests.js' */
/** @import { PerSide, Side, Variant } from '../game/notation.js' */

/** @typedef {{name: string, clock_ms: number | null, score: string | null}} LivePlayer */
/**
 * @typedef {object} LivePosition
 * @property {number} slot
 * @property {Variant} variant
 * @property {string} start
 * @property {string} actions Parted by spaces.
 * @property {string} position
 * @property {Side} actor
 */
/** @typedef {LivePosition & PerSide<LivePlayer>} LiveGame */

const POLL_MS = 400;
// To list the finished games, the server replays them all.
const RELIST_MS = 3000;
const MOST_BOARDS = 16;

/** @returns {Promise<LiveGame[] | null>} Nothing unless a match is running. */
export const askLiveGames = () => ask('live', '{}');

/** @param {LiveGame} game */
const actionsOf = (game) => game.actions.split(' ').filter(Boolean);

/**
 * @param {LiveGame} game
 * @returns {GameRecord}
 */
function recordOf(game) {
  const { variant, start } = game;
  const names = perSide((side) => game[side].name);
  return { names, variant, start, actions: actionsOf(game), result: 'none', termination: '' };
}

class LivePlayerRow {
  #name = html('bdi', { class: 'name' });
  #standing = html('span', { class: 'muted', title: 'Rings scored, and its own last score' });
  #clock = html('span', { class: 'clock', role: 'timer' });
  #side;

  /** @param {Side} side */
  constructor(side) {
    this.#side = side;
    const colour = html('span', { class: 'colour' }, pieceIcon({ kind: 'marker', side }));
    const words = html('div', { class: 'words' }, this.#name, this.#standing);
    this.element = html('div', { class: 'live-player' }, colour, words, this.#clock);
  }

  /**
   * @param {LiveGame} game
   * @param {number} rings
   */
  show(game, rings) {
    const { name, clock_ms: clock, score } = game[this.#side];
    setText(this.#name, name);
    setText(this.#standing, [counted(rings, 'ring'), score].filter(Boolean).join(' · '));
    setText(this.#clock, formatTime(Math.max(0, clock ?? 0)));
    this.#clock.hidden = clock === null;
    this.#clock.classList.toggle('running', game.actor === this.#side);
  }
}

class LiveBoard {
  /** @type {LiveGame | undefined} */
  game;
  #board = new Board();
  #rows = perSide((side) => new LivePlayerRow(side));

  /** @param {(record: GameRecord) => unknown} open */
  constructor(open) {
    const analyse = button('Analyse', () => this.game && open(recordOf(this.game)));
    const { white, black } = this.#rows;
    this.element = html(
      'div',
      { class: 'live-game' },
      black.element,
      this.#board.element,
      white.element,
      analyse,
    );
  }

  /** @param {LiveGame} game */
  show(game) {
    const { pieces, score } = parsePositionString(game.position);
    this.#board.pieces.show(pieces);
    this.#board.showTraces(actionsOf(game).slice(-1));
    for (const side of SIDES) this.#rows[side].show(game, score[side]);
    this.game = game;
  }
}

export class LiveCard {
  #grid = html('div', { class: 'live-games' });
  #more = html('p', { class: 'muted' });
  element = html(
    'section',
    { class: 'card wide', 'aria-label': 'In progress', hidden: true },
    html('h2', {}, 'In progress'),
    this.#grid,
    this.#more,
  );
  /** @type {LiveBoard[]} */
  #boards = [];
  #watches = 0;
  #open;
  #relist;

  /**
   * @param {(record: GameRecord) => unknown} open
   * @param {() => Promise<unknown>} relist Called now and then, when games have ended.
   */
  constructor(open, relist) {
    this.#open = open;
    this.#relist = relist;
  }

  /** Until stop(). It goes on when no match is running, since one may be resumed. */
  async watch() {
    const watch = ++this.#watches;
    let [lastSlots, isStale, listedAt] = ['', false, performance.now()];
    while (watch === this.#watches) {
      // If the server has gone, the page says so by itself.
      const games = await askLiveGames().catch(() => null);
      keepingFocus(() => this.#show(games));
      const slots = games ? `[${games.map(({ slot }) => slot).join()}]` : '';
      isStale ||= slots !== lastSlots;
      lastSlots = slots;
      if (isStale && (!games || performance.now() - listedAt > RELIST_MS)) {
        await this.#relist();
        [isStale, listedAt] = [false, performance.now()];
      }
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  stop() {
    ++this.#watches;
  }

  /**
   * A game keeps its board, and a new one takes that of a game that has ended.
   * @param {LiveGame[] | null} games
   */
  #show(games) {
    this.element.hidden = !games;
    const shown = games?.slice(0, MOST_BOARDS) ?? [];
    const isShown = (/** @type {LiveBoard} */ board) => shown.some(({ slot }) => slot === board.game?.slot);
    const free = this.#boards.filter((board) => !isShown(board));
    const count = this.#boards.length;
    for (const game of shown) {
      const board =
        this.#boards.find((each) => each.game?.slot === game.slot) ?? free.shift() ?? this.#addBoard();
      board.show(game);
    }
    this.#boards = this.#boards.filter(isShown);
    if (this.#boards.length !== count) fill(this.#grid, ...this.#boards.map((board) => board.element));
    const hidden = (games?.length ?? 0) - shown.length;
    setText(this.#more, `… and ${hidden} more.`);
    this.#more.hidden = hidden === 0;
  }

  #addBoard() {
    const board = new LiveBoard(this.#open);
    this.#boards.push(board);
    return board;
  }
}
