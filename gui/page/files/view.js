// The Games tab: import, export, a tournament's games, and the library.

import { fill, html } from '../dom.js';
import { counted, messageOf } from '../game/wording.js';
import { isBackup } from '../library/backup.js';
import { savedFromRecord } from '../library/records.js';
import { button, buttonRow } from '../parts/controls.js';
import { toast } from '../parts/notices.js';
import { listTournament } from '../client/requests.js';
import { ExportCard } from './export.js';
import { GameList } from './game-list.js';
import { ImportCard, listenForRecords, readContent } from './import.js';
import { LibraryCard } from './library-card.js';
import { describeAdded } from './library-file.js';
import { LinkCard, openIfLink } from './links.js';
import { LiveCard } from './live-card.js';

/** @import { App } from '../app.js' */
/** @import { GameRecord } from '../client/requests.js' */
/** @import { Row, Source } from './game-list.js' */

// As many as the server lists in one answer.
const TOURNAMENT_BATCH = 1000;
const ERRORS_SHOWN = 10;

export class GamesView {
  #import = new ImportCard((contents) => this.#take(contents));
  #imported = new GameList('Imported games');
  /** @type {GameRecord[]} */
  #records = [];
  #library;
  #tournament;
  #live;
  #export;
  #links;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#export = new ExportCard(app);
    this.#links = new LinkCard(app);
    this.#library = new LibraryCard(app);
    this.#tournament = new GameList(`Tournament: ${app.setup.tournament}`);
    this.#live = new LiveCard(
      (record) => app.openRecord(record, { isKept: false }),
      () => this.#tournament.show(this.#tournamentGames),
    );
    const addAll = (/** @type {() => Promise<GameRecord[]>} */ records) =>
      buttonRow(button('Add all to the library', async () => this.#add(await records())));
    this.#imported.element.append(addAll(async () => this.#records));
    this.#tournament.element.append(addAll(wholeTournament));
    listenForRecords((contents) => this.#take(contents));
    const cards = [
      this.#imported,
      this.#live,
      this.#tournament,
      this.#import,
      this.#export,
      this.#library,
      this.#links,
    ];
    this.element = html('div', { class: 'cards' }, ...cards.map((card) => card.element));
  }

  enter() {
    void this.#export.refresh();
    void this.#library.refresh();
    if (this.#app.setup.tournament === null) return;
    void this.#tournament.show(this.#tournamentGames);
    void this.#live.watch();
  }

  leave() {
    this.#live.stop();
  }

  restart() {
    void this.#export.refresh();
  }

  render() {
    this.#links.refresh();
  }

  /** @type {Source} */
  #tournamentGames = async (first, count) => {
    const { games, total, errors } = await listTournament(first, count);
    return { rows: this.#rows(games, first, false), total, errors, empty: 'No game has finished yet.' };
  };

  /** @type {Source} */
  #importedGames = async (first, count) => ({
    rows: this.#rows(this.#records.slice(first, first + count), first, true),
    total: this.#records.length,
  });

  /** @param {Blob[]} contents */
  async #take(contents) {
    const [[content], { view }] = [contents, this.#app];
    if (!content) return;
    if (await isBackup(content)) return this.#library.restore(contents);
    if (view?.take) return view.take(content);
    if (await openIfLink(this.#app, content)) return;
    const { games, errors } = await this.#read(contents);
    const more = errors.length > ERRORS_SHOWN && html('p', {}, `… and ${errors.length - ERRORS_SHOWN} more.`);
    fill(this.#import.errors, ...errors.slice(0, ERRORS_SHOWN).map((error) => html('p', {}, error)), more);
    const [first] = games;
    if (!first) {
      if (this.#app.view !== this) toast(errors[0] ?? '', 'error');
    } else if (games.length === 1 && errors.length === 0) {
      await this.#app.openRecord(first);
    } else {
      this.#records = games;
      await this.#imported.show(this.#importedGames, 0);
      this.#app.show('games');
      if (errors[0]) toast(`Not everything was imported: ${errors[0]}`, 'error');
    }
  }

  /** @param {Blob[]} contents */
  async #read(contents) {
    const [games, errors] = [/** @type {GameRecord[]} */ ([]), /** @type {string[]} */ ([])];
    for (const content of contents) {
      const place = contents.length > 1 && content instanceof File ? `${content.name}: ` : '';
      const decoded = await this.#import.decode(content);
      const found = await readContent(this.#app.setup, decoded, this.#import.variant).catch((error) => {
        return { games: [], errors: [messageOf(error)] };
      });
      games.push(...found.games);
      errors.push(...found.errors.map((error) => place + error));
    }
    return { games, errors };
  }

  /** @param {GameRecord[]} records */
  async #add(records) {
    toast('Adding…', 'wait');
    const count = await this.#app.library.add(records.map(savedFromRecord), { areRecords: true });
    toast(describeAdded(count, records.length));
  }

  /**
   * @param {GameRecord[]} records
   * @param {number} first
   * @param {boolean} isKept
   * @returns {Row[]}
   */
  #rows(records, first, isKept) {
    return records.map((record, index) => {
      const { names, result, termination, actions, date } = record;
      const detail = [date, counted(actions.length, 'action'), termination].filter(Boolean).join(', ');
      const open = () => this.#app.openRecord(record, { isKept });
      return { label: String(first + index + 1), names, result, detail, open };
    });
  }
}

async function wholeTournament() {
  const records = [];
  for (;;) {
    const { games, total } = await listTournament(records.length, TOURNAMENT_BATCH);
    records.push(...games);
    if (games.length === 0 || records.length >= total) return records;
  }
}
