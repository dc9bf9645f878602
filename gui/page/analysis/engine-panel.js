// An engine's running opinion of the position: its lines, their arrows, and the evaluation bar.

import { fill, html, setText } from '../dom.js';
import { normalAction } from '../game/notation.js';
import { counted, messageOf, percent } from '../game/wording.js';
import { button, numberChoices, range, select, toggle } from '../parts/controls.js';
import { Engine } from '../client/engine.js';

/** @import { App } from '../app.js' */
/** @import { Board } from '../board/board.js' */
/** @import { Side } from '../game/notation.js' */
/** @import { GameNode } from '../game/tree.js' */
/** @import { Info } from '../client/engine.js' */

const MAX_LINES = 5;
const ACTIONS_SHOWN = 12;
const FINAL_VALUES = { p1win: 1, p2win: 0, draw: 0.5, none: null };

/**
 * For White: "+0.42", or "#-5" when Black wins in five actions.
 * @param {Info} info
 * @param {Side} actor
 */
function formatScore({ centipoints, mate }, actor) {
  const sign = actor === 'white' ? 1 : -1;
  if (mate !== null) return `#${sign * mate}`;
  return centipoints === null
    ? ''
    : `${sign * centipoints > 0 ? '+' : ''}${((sign * centipoints) / 100).toFixed(2)}`;
}

export class EnginePanel {
  bar = html('div', {
    class: 'evaluation',
    role: 'meter',
    'aria-label': 'White’s chances',
    'aria-valuemin': 0,
    'aria-valuemax': 100,
  });
  #summary = html('span', { class: 'summary' });
  #list = html('div', { class: 'lines' });
  /** @type {Info[]} By rank. */
  #lines = [];
  /** @type {Engine | null} */
  #engine = null;
  #chosenEngine = 0;
  /** @type {{node: GameNode, terms: string, control: AbortController} | null} */
  #search = null;
  #failure = '';
  #isDrawDue = false;
  #app;
  #board;
  #rows;

  /**
   * @param {App} app
   * @param {Board} board
   * @param {(action: string) => Promise<void>} play
   */
  constructor(app, board, play) {
    this.#app = app;
    this.#board = board;
    // The rows outlive their text, since a click on a button that is being replaced is lost.
    this.#rows = range(0, MAX_LINES - 1).map((rank) => {
      const [score, actions] = [html('b'), html('span')];
      const playFirst = () => {
        const action = this.#lines[rank]?.actions[0];
        return action && play(normalAction(action));
      };
      return { score, actions, element: button([score, actions], playFirst, 'line') };
    });
    fill(this.#list, ...this.#rows.map((row) => row.element));
    this.element = html('div', { class: 'engine' }, this.#heading(), this.#list);
  }

  /** Follows the game's cursor and the settings. */
  render() {
    const { game, settings } = this.#app;
    const node = game.cursor;
    this.bar.classList.toggle('flipped', game.flipped);
    const options = { ...this.#app.resources(this.#chosenEngine), MultiPV: settings.lines };
    const terms = JSON.stringify([settings.analyse, this.#chosenEngine, options]);
    if (this.#search?.node === node && this.#search.terms === terms) return;
    this.#search?.control.abort();
    this.#search = { node, terms, control: new AbortController() };
    this.#lines = [];
    this.#failure = '';
    if (settings.analyse && node.position.duty !== 'over')
      void this.#analyse(node, options, this.#search.control.signal);
    this.#draw();
  }

  stop() {
    this.#search?.control.abort();
    this.#engine?.retire();
    this.#search = this.#engine = null;
  }

  #heading() {
    const { settings, setup } = this.#app;
    const engines = select(
      setup.engines.map((name, index) => [index, name]),
      0,
      (index) => {
        this.stop();
        this.#chosenEngine = Number(index);
        this.render();
      },
    );
    const counts = numberChoices(range(1, MAX_LINES), (count) => counted(count, 'line'));
    const lines = select(counts, settings.lines, (count) => this.#app.configure({ lines: Number(count) }));
    Object.assign(engines, { ariaLabel: 'Engine to analyse with', hidden: setup.engines.length === 1 });
    lines.ariaLabel = 'Lines';
    const power = toggle('Engine', settings.analyse, (analyse) => this.#app.configure({ analyse }));
    return html('div', { class: 'heading' }, power, engines, lines, this.#summary);
  }

  /**
   * @param {GameNode} node
   * @param {Record<string, number>} options
   * @param {AbortSignal} signal
   */
  async #analyse(node, options, signal) {
    this.#engine ??= new Engine(this.#chosenEngine);
    try {
      await this.#engine.search({
        node,
        options,
        signal,
        limits: () => 'infinite',
        onInfo: (info) => this.#take(info),
      });
    } catch (error) {
      if (signal.aborted) return;
      this.#failure = `The engine failed: ${messageOf(error)}.`;
      this.#draw();
    }
  }

  /** @param {Info} info */
  #take(info) {
    if (info.rank > MAX_LINES) return;
    this.#lines[info.rank - 1] = info;
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    requestAnimationFrame(() => {
      this.#isDrawDue = false;
      this.#draw();
    });
  }

  #draw() {
    const { game, settings } = this.#app;
    const { actor, legal, result } = game.cursor.position;
    const rowCount = settings.analyse && legal.length > 0 ? settings.lines : 0;
    this.#rows.forEach(({ element, score, actions }, rank) => {
      const line = this.#lines[rank];
      element.hidden = rank >= rowCount;
      element.disabled = !line;
      setText(score, line ? formatScore(line, actor) : '');
      setText(actions, line?.actions.slice(0, ACTIONS_SHOWN).join(' ') ?? '');
    });
    const firstActions = this.#lines.map((line) => normalAction(line.actions[0] ?? ''));
    this.#board.showAdvice([...new Set(firstActions)].filter((action) => legal.includes(action)));

    const { expected = null, depth, nodesPerSecond } = this.#lines[0] ?? {};
    const white = FINAL_VALUES[result] ?? (expected === null || actor === 'white' ? expected : 1 - expected);
    const facts = [
      white !== null && `White ${percent(white)}`,
      depth && `depth ${depth}`,
      nodesPerSecond && `${Math.round(nodesPerSecond / 1000)} knodes/s`,
    ];
    this.#summary.hidden = !settings.analyse;
    setText(this.#summary, this.#failure || facts.filter(Boolean).join(' · '));
    this.bar.classList.toggle('off', !settings.analyse);
    // Between positions the bar stays where it was, and then glides.
    if (white === null) return;
    this.bar.style.setProperty('--white', percent(white));
    this.bar.ariaValueNow = String(Math.round(white * 100));
  }
}
