// What was played from the position on show, in the library's games or in Ringside's own.

import { fill, html, keepingFocus, setText } from '../dom.js';
import { extend } from '../game/game.js';
import { SIDES } from '../game/notation.js';
import { SCORE_LINES, SIDE_NAMES, counted, messageOf, percent } from '../game/wording.js';
import { button, select, toggle } from '../parts/controls.js';
import { LibraryIndex, closeExplorer, continuationOf, explore } from './explorer.js';
import { HeatMap } from './heat-map.js';

/** @import { App } from '../app.js' */
/** @import { Board } from '../board/board.js' */
/** @import { Position } from '../client/referee.js' */
/** @import { Exploration, IndexedGame, Visit } from './explorer.js' */

const GAMES_SHOWN = 20;
const MOST_PLAYERS = 200;
// The other sources are players, by their keys after this.
const PLAYER = 'player ';
/** @type {[string, string][]} */
const SOURCES = [
  ['library', 'The library'],
  ['shipped', 'Ringside’s games'],
];

export class ExplorerPanel {
  #source = select(SOURCES, 'library', () => this.render());
  #colour = select(
    [
      ['', 'Either colour'],
      ...SIDES.map((side) => /** @type {[string, string]} */ ([side, `As ${SIDE_NAMES[side]}`])),
    ],
    '',
    () => this.render(),
  );
  #status = html('p', { class: 'summary', role: 'status' });
  #results = html('div', { class: 'explored' });
  #body;
  #isOpen = false;
  /** @type {{position: Position, terms: string} | null} */
  #shown = null;
  #listedPlayers = '';
  #app;
  #play;
  #index;
  #heat;

  /**
   * @param {App} app
   * @param {Board} board
   * @param {(action: string) => Promise<void>} play
   */
  constructor(app, board, play) {
    this.#app = app;
    this.#play = play;
    this.#index = new LibraryIndex(app.library);
    this.#heat = new HeatMap(board);
    this.#source.ariaLabel = 'Games to explore';
    this.#colour.ariaLabel = 'The player’s colour';
    const power = toggle('Explorer', false, (isOpen) => {
      this.#isOpen = isOpen;
      this.render();
    });
    this.#body = html('div', { hidden: true }, this.#status, this.#results, this.#heat.element);
    const heading = html('div', { class: 'heading' }, power, this.#source, this.#colour);
    this.element = html('div', { class: 'explorer' }, heading, this.#body);
  }

  render() {
    const { cursor } = this.#app.game;
    this.#body.hidden = this.#source.hidden = !this.#isOpen;
    this.#colour.hidden = !this.#isOpen || !this.#source.value.startsWith(PLAYER);
    if (!this.#isOpen) return this.stop();
    this.#heat.render(cursor);
    const terms = `${this.#colour.value} ${this.#source.value}`;
    if (this.#shown?.position === cursor.position && this.#shown.terms === terms) return;
    const shown = (this.#shown = { position: cursor.position, terms });
    this.#results.inert = true;
    if (!this.#status.textContent) setText(this.#status, 'Reading the games…');
    this.#explore(shown.position).then(
      (found) => shown === this.#shown && keepingFocus(() => this.#draw(shown.position, found)),
      (error) => {
        if (shown !== this.#shown) return;
        setText(this.#status, `The games cannot be explored: ${messageOf(error)}.`);
        fill(this.#results);
      },
    );
  }

  stop() {
    this.#shown = null;
    closeExplorer();
    this.#heat.render(null);
  }

  /**
   * @param {Position} position
   * @returns {Promise<Exploration & {visits?: Visit[]}>}
   */
  async #explore(position) {
    const [source, colour] = [this.#source.value, this.#colour.value];
    if (source === 'shipped') return explore(position);
    const shown = this.#shown;
    await this.#index.update();
    // The first update of a large library takes seconds, in which the board may have moved on many times.
    if (shown !== this.#shown) throw new DOMException('', 'AbortError');
    this.#listPlayers();
    const player = source.startsWith(PLAYER) ? source.slice(PLAYER.length) : '';
    return this.#index.explore(position, {
      player,
      sides: SIDES.filter((side) => !colour || side === colour),
    });
  }

  /**
   * Adds the rest of a game as a line, and goes to its first action.
   * @param {IndexedGame} other
   */
  async #follow(other) {
    const { game, referee } = this.#app;
    const from = game.cursor;
    const end = await extend(referee, from, await continuationOf(from.position, other));
    if (game !== this.#app.game) return;
    game.tryOut(end);
    game.cursor = end.path().find(({ parent }) => parent === from) ?? from;
    this.#app.changed();
  }

  /** A list that is open closes when its options change, so they are left alone while they are right. */
  #listPlayers() {
    const chosen = this.#source.value;
    const players = this.#index
      .players()
      .filter(({ key }, rank) => rank < MOST_PLAYERS || PLAYER + key === chosen);
    const choices = [...SOURCES, ...players.map(({ key, name }) => [PLAYER + key, name])];
    // A player whose last game is deleted stays chosen, and has no games.
    if (!choices.some(([value]) => value === chosen)) return;
    if (this.#listedPlayers === JSON.stringify(choices)) return;
    this.#listedPlayers = JSON.stringify(choices);
    fill(
      this.#source,
      ...choices.map(([value, text]) => html('option', { value, selected: value === chosen }, text)),
    );
  }

  /**
   * @param {Position} position
   * @param {Exploration & {visits?: Visit[]}} found
   */
  #draw(position, { total, actions, visits = [] }) {
    const reach = `${counted(total.games, 'game')} ${total.games === 1 ? 'reaches' : 'reach'} this position.`;
    setText(
      this.#status,
      total.games === 0
        ? 'No game reaches this position.'
        : `${reach} Results are for ${SIDE_NAMES[position.actor]}.`,
    );
    const headings = ['Action', 'Games', 'Won', 'Drawn', 'Lost', 'Score'].map((text) =>
      html('th', { scope: 'col' }, text),
    );
    const rows = actions.map(({ action, games, wins, draws, losses, score }) => {
      const cells = [...[games, wins, draws, losses].map(String), score === null ? '–' : percent(score)];
      const name = html(
        'th',
        { scope: 'row' },
        button(action, () => this.#play(action), 'quiet'),
      );
      return html('tr', {}, name, ...cells.map((text) => html('td', {}, text)));
    });
    const games = visits.slice(0, GAMES_SHOWN).map(({ game, actionCount, action }) => {
      const names = SIDES.map((side) => game.names[side] || SIDE_NAMES[side]).join(' – ');
      const facts = [SCORE_LINES[game.result], game.date].filter(Boolean).join(' · ');
      const parts = [html('b', {}, action), html('span', { dir: 'auto' }, names), html('small', {}, facts)];
      const follow = button(parts, () => this.#follow(game), 'quiet');
      follow.title = 'Follow this game here, turned to fit the board';
      follow.disabled = !action;
      const open = button('Open', () => this.#app.open(game.id, { actionCount }), 'quiet');
      return html('div', { class: 'explored-game' }, follow, open);
    });
    fill(
      this.#results,
      rows.length > 0 && html('table', {}, html('tr', {}, ...headings), ...rows),
      ...games,
      visits.length > games.length &&
        html('p', { class: 'summary' }, `And ${visits.length - games.length} earlier.`),
    );
    this.#results.inert = false;
  }
}
