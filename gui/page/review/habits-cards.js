// A player's habits as plots, tables and boards.

import { Board } from '../board/board.js';
import { adviceShape } from '../board/shapes.js';
import { fill, html, svg } from '../dom.js';
import { opponent, parsePositionString } from '../game/notation.js';
import { MARKS, SIDE_NAMES, percent } from '../game/wording.js';
import { dateOf } from '../library/search.js';
import { button, buttonRow } from '../parts/controls.js';
import { actionsOf } from '../game/review.js';

/** @import { Child } from '../dom.js' */
/** @import { Side } from '../game/notation.js' */
/** @import { Entry } from '../library/format.js' */
/** @import { TurnReview } from '../game/review.js' */
/** @import { Figures, Habits, TurnPlace } from './requests.js' */

/** @typedef {(game: number, actionCount: number) => unknown} Opener */
/** @typedef {{place: TurnPlace, entry: Entry, review: Pick<TurnReview, 'mark' | 'loss' | 'best' | 'explanation'>}} BadTurn */

const MOST_LARGE_DOTS = 80;

/** @param {number | null} accuracy */
const accuracyText = (accuracy) => (accuracy === null ? '–' : percent(accuracy / 100));

/**
 * @param {Entry} entry
 * @param {Side} side The player's.
 */
const opponentOf = ({ names }, side) => names[opponent(side)] || SIDE_NAMES[opponent(side)];

/**
 * @param {string} title
 * @param {string} style
 * @param {Child[]} content
 */
const card = (title, style, ...content) =>
  html('section', { class: `card ${style}`, 'aria-label': title }, html('h2', {}, title), ...content);

/** @param {[style: string, share: number][]} parts */
function bar(...parts) {
  let start = 0;
  const shapes = parts.map(([style, share]) => {
    start += share;
    return svg('rect', { class: style, x: start - share, width: share, height: 1 });
  });
  return svg(
    'svg',
    { class: 'bar', viewBox: '0 0 1 1', preserveAspectRatio: 'none', 'aria-hidden': 'true' },
    ...shapes,
  );
}

/** @param {[style: string, name: string, count: number][]} items */
const legend = (items) =>
  html(
    'p',
    { class: 'legend' },
    ...items.map(([style, name, count]) =>
      html('span', { class: style }, `${name} `, html('b', {}, String(count))),
    ),
  );

/** @param {Figures} figures */
export function resultsCard({ players: [{ games, wins, draws, losses, unfinished, accuracy, marks }] }) {
  /** @type {[string, string, number][]} */
  const results = [
    ['win', 'Wins', wins],
    ['draw', 'Draws', draws],
    ['loss', 'Losses', losses],
    ['unfinished', 'Unfinished', unfinished],
  ];
  return card(
    'Results',
    '',
    bar(...results.map(([style, , count]) => /** @type {[string, number]} */ ([style, count / games]))),
    legend(results),
    html('p', {}, html('b', { class: 'figure' }, accuracyText(accuracy)), ' accuracy'),
    legend(Object.entries(MARKS).map(([mark, { plural }]) => [mark, plural, marks[mark] ?? 0])),
  );
}

/**
 * @param {Figures} figures
 * @param {string[]} names
 */
export function phasesCard({ phases }, names) {
  const rows = Object.entries(phases)
    .sort(([one], [other]) => names.indexOf(one) - names.indexOf(other))
    .map(([phase, { accuracy, turns, marks }]) =>
      html(
        'tr',
        {},
        html('th', { scope: 'row' }, phase),
        html('td', { class: 'plot' }, bar(['', (accuracy ?? 0) / 100])),
        ...[accuracyText(accuracy), turns, marks.blunder].map((figure) => html('td', {}, String(figure))),
      ),
    );
  const headings = ['Accuracy', 'Turns', 'Blunders'].map((name) => html('th', { scope: 'col' }, name));
  return card(
    'By phase',
    '',
    html('table', { class: 'phases' }, html('tr', {}, html('td', { colspan: 2 }), ...headings), ...rows),
  );
}

/**
 * Places are in hundredths of the width and the height, from the top left.
 * @param {string} label
 * @param {{date: string}[]} games
 * @param {[down: number, text: string][]} ticks
 * @param {SVGElement[]} stretched Lines and areas.
 * @param {SVGElement[]} dots
 */
function timePlot(label, games, ticks, stretched, dots = []) {
  const grid = ticks.flatMap(([down, text]) => {
    const y = `${down}%`;
    return [svg('line', { x2: '100%', y1: y, y2: y }), svg('text', { x: -6, y }, text)];
  });
  const ends = [games[0], games.at(-1)].map((each) => each && html('span', {}, each.date));
  return html(
    'div',
    { class: 'history' },
    svg(
      'svg',
      { role: 'img', 'aria-label': label },
      ...grid,
      svg('svg', { viewBox: '0 0 100 100', preserveAspectRatio: 'none' }, ...stretched),
      ...dots,
    ),
    html('p', { class: 'note' }, ...ends),
  );
}

/**
 * A dot for each game, in the colour of its result, and a line for the trend.
 * @param {Figures} figures
 * @param {number} trendGames
 * @param {Opener} open
 */
export function historyCard({ history }, trendGames, open) {
  const across = (/** @type {number} */ index) => (100 * (index + 0.5)) / history.length;
  const dots = history.map(({ number, date, opponent: name, result, accuracy }, index) => {
    const title = `${date}: ${result} against ${name}, ${accuracyText(accuracy)}`;
    const place = {
      cx: `${across(index)}%`,
      cy: `${100 - accuracy}%`,
      r: history.length > MOST_LARGE_DOTS ? 2.5 : 6,
    };
    const dot = svg('circle', { class: result, ...place }, svg('title', {}, title));
    dot.addEventListener('click', () => open(number, 0));
    return dot;
  });
  const points = history.map(({ trend }, index) => `${across(index)},${100 - trend}`);
  /** @type {[number, string][]} */
  const ticks = [0, 50, 100].map((percentage) => [100 - percentage, `${percentage}%`]);
  return card(
    'Accuracy over time',
    'wide',
    html(
      'p',
      { class: 'note' },
      `A dot is a game: click it to open it. The line is the last ${trendGames} games.`,
    ),
    timePlot(
      'The accuracy of each game',
      history,
      ticks,
      [svg('polyline', { points: points.join(' ') })],
      dots,
    ),
  );
}

/**
 * The latest estimate, its course within a band for its interval, and the level to play next.
 * @param {Figures} figures
 * @param {Pick<Habits, 'trendGames' | 'highestLevel'>} habits
 * @param {(level: number) => unknown} play
 */
export function levelCard({ history, players: [{ next_level: next }] }, { trendGames, highestLevel }, play) {
  const known = history.flatMap((each) => (each.level === null ? [] : [each]));
  const latest = known.at(-1);
  if (!latest || next === null) {
    const advice = 'A level needs more moves, from standard games that this version has reviewed.';
    return card('Level', 'wide level', html('p', { class: 'note' }, advice));
  }
  const down = (/** @type {number} */ level) =>
    100 * Math.max(0, (highestLevel - level) / (highestLevel - 1));
  // One estimate alone is drawn right across.
  const course = known.length > 1 ? known : [latest, latest];
  const points = (/** @type {(each: (typeof known)[number]) => number} */ levelOf) =>
    course.map((each, index) => `${(100 * index) / (course.length - 1)},${down(levelOf(each))}`);
  const band = [
    ...points(({ level_interval: [low] }) => low),
    ...points(({ level_interval: [, high] }) => high).reverse(),
  ];
  const shapes = [
    svg('polygon', { points: band.join(' ') }),
    svg('polyline', { points: points(({ level }) => level).join(' ') }),
  ];
  /** @type {[number, string][]} */
  const ticks = [1, 5, 9, 13, highestLevel].map((level) => [down(level), String(level)]);
  const [low, high] = latest.level_interval.map((level) => level.toFixed(1));
  const games = Math.min(trendGames, history.length);
  return card(
    'Level',
    'wide level',
    html(
      'p',
      {},
      html('b', { class: 'figure' }, latest.level.toFixed(1)),
      ` (${low} to ${high}), by ${games > 1 ? `the last ${games} games` : 'one game'}`,
    ),
    html(
      'p',
      { class: 'note' },
      'This is the level of Ringside whose moves are most alike. It is calibrated on engines, not on people.',
    ),
    timePlot('The level after each game', known, ticks, shapes),
    buttonRow(button(`Play level ${next}`, () => play(next), 'primary')),
  );
}

/**
 * @param {BadTurn} bad
 * @param {Opener} open
 */
function badTurnButton({ place, entry, review }, open) {
  const turn = { ...place, ...review };
  const board = new Board();
  board.pieces.show(parsePositionString(turn.position).pieces);
  board.showAdvice(actionsOf([turn.best]).slice(0, 1));
  fill(board.over, ...actionsOf([turn.played]).map((action) => adviceShape(action, 'refuted')));
  const mark = turn.mark === 'none' ? '' : MARKS[turn.mark].name;
  const content = [
    board.element,
    html('b', { class: turn.mark }, `${mark}: ${turn.played} cost ${percent(turn.loss)}`),
    html('span', {}, `${turn.explanation} Best was ${turn.best}.`),
    html(
      'span',
      { class: 'note' },
      `${SIDE_NAMES[turn.side]} against ${opponentOf(entry, turn.side)}, ${dateOf(entry)}, turn ${turn.number}`,
    ),
  ];
  return button(content, () => open(turn.game, turn.actionCount), 'quiet');
}

/**
 * @param {BadTurn[]} worst
 * @param {Opener} open
 * @param {Child} learn A button.
 */
export function worstCard(worst, open, learn) {
  const boards = worst.map((bad) => badTurnButton(bad, open));
  const none = worst.length === 0 && html('p', { class: 'note' }, 'No turn has a mark.');
  return card('Worst positions', 'wide', learn, none, html('div', { class: 'worst' }, ...boards));
}
