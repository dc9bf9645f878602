// The Games tab: import, export, a tournament's games, and recent ones.

import { fill, html } from '../dom.js';
import { Game } from '../game/game.js';
import { fromSaved } from '../game/saved.js';
import { recentGames } from '../game/storage.js';
import { counted, messageOf } from '../game/wording.js';
import { toast } from '../parts/notices.js';
import { listTournament, readRecords } from '../server/requests.js';
import { ExportCard } from './export.js';
import { GameTable, fixedSource } from './game-table.js';
import { importCard, listenForRecords } from './import.js';

/** @import { App } from '../app.js' */
/** @import { SavedGame } from '../game/saved.js' */
/** @import { GameRecord } from '../server/requests.js' */
/** @import { Entry, Source } from './game-table.js' */

export class GamesView {
  #errors = html('div', { class: 'error', role: 'alert' });
  #imported = new GameTable('Imported games');
  #recent = new GameTable('Recent games');
  #tournament;
  #export;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#export = new ExportCard(app);
    this.#tournament = new GameTable(`Tournament: ${app.setup.tournament}`);
    const take = (/** @type {Blob} */ content) => this.#import(content);
    listenForRecords(take);
    const lists = [this.#imported.element, this.#tournament.element];
    this.element = html(
      'div',
      { class: 'cards' },
      ...lists,
      importCard(take, this.#errors),
      this.#export.element,
      this.#recent.element,
    );
  }

  enter() {
    void this.#export.refresh();
    void this.#recent.show(
      fixedSource(
        recentGames()
          .filter((saved) => saved.nodes.length > 0)
          .map((saved) => this.#savedEntry(saved)),
      ),
    );
    if (this.#app.setup.tournament !== null) void this.#tournament.show(this.#tournamentGames);
  }

  /** @type {Source} */
  #tournamentGames = async (first, count) => {
    const { games, total, errors } = await listTournament(first, count);
    const note = total === 0 && errors.length === 0 ? 'No game has finished yet.' : errors.join('\n');
    return { entries: games.map((record) => this.#recordEntry(record)), total, note };
  };

  /** @param {Blob} content */
  async #import(content) {
    const { games, errors } = await this.#read(content).catch((error) => ({
      games: [],
      errors: [messageOf(error)],
    }));
    fill(this.#errors, ...errors.map((error) => html('p', {}, error)));
    const [first] = games;
    if (!first) {
      if (this.#app.view !== this) toast(errors[0] ?? '', 'error');
    } else if (games.length === 1 && errors.length === 0) {
      await this.#open(first);
    } else {
      await this.#imported.show(fixedSource(games.map((record) => this.#recordEntry(record))));
      this.#app.show('games');
      if (errors[0]) toast(`Not everything was imported: ${errors[0]}`, 'error');
    }
  }

  /** @param {Blob} content */
  async #read(content) {
    const limit = this.#app.setup.limits.messageBytes;
    if (content.size > limit)
      throw new Error(`The record is over ${limit / 2 ** 20} MiB. Use “ringside convert” for large files.`);
    return readRecords(content);
  }

  /** @param {GameRecord} record */
  async #open(record) {
    this.#app.show('analyse', await Game.fromRecord(this.#app.referee, record));
  }

  /**
   * @param {GameRecord} record
   * @returns {Entry}
   */
  #recordEntry(record) {
    const { names, result, termination, actions } = record;
    const detail = [counted(actions.length, 'action'), termination].filter(Boolean).join(', ');
    return { names, result, detail, open: () => this.#open(record) };
  }

  /**
   * @param {SavedGame} saved
   * @returns {Entry}
   */
  #savedEntry(saved) {
    const { names, players, summary } = saved;
    const view = players && summary.result === 'none' ? 'play' : 'analyse';
    const open = async () => this.#app.show(view, await fromSaved(this.#app.referee, saved));
    return { names, result: summary.result, detail: counted(summary.turns, 'turn'), open };
  }
}
