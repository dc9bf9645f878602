// The Rules tab: how YINSH is played, with pictures, and how this board is worked.

import { Board } from '../board/board.js';
import { capsule, cross, disc } from '../board/shapes.js';
import { fill, html } from '../dom.js';
import { button } from '../parts/controls.js';
import { openNewGame } from '../play/new-game.js';

/** @import { App } from '../app.js' */
/** @import { Piece } from '../game/notation.js' */

/**
 * @typedef {object} Picture
 * @property {string} pieces Like "We5 be6", with the letters of a position string.
 * @property {string} caption
 * @property {string} [advice] An action to draw.
 * @property {string} [trace] An action that has just been made.
 * @property {() => SVGElement[]} [marks]
 */

// The middle of the board.
const DETAIL = '-255 -175 510 350';

/** @type {{title: string, text: string, pictures: Picture[]}[]} */
const LESSONS = [
  {
    title: '1. Place your rings',
    text: 'White starts. Take turns to put a ring on any empty point, until each of you has five.',
    pictures: [],
  },
  {
    title: '2. Move a ring',
    text: 'On your turn one of your rings leaves a marker of your colour behind, and travels along a line to an empty point. It never crosses another ring.',
    pictures: [
      {
        pieces: 'Wd4 Bh8',
        advice: 'd4-g7',
        caption: 'The ring may stop on any of the empty points.',
        marks: () => ['e5', 'f6'].map((point) => disc(point, 'legal', 14)),
      },
      { pieces: 'wd4 Wg7 Bh8', trace: 'd4-g7', caption: 'It leaves a marker where it stood.' },
    ],
  },
  {
    title: '3. Jump to flip',
    text: 'A ring may jump one unbroken run of markers, of either colour, even after crossing empty points. It must land on the first empty point beyond them, and every marker that it jumped changes colour.',
    pictures: [
      { pieces: 'Wd4 be5 bf6 wg7', advice: 'd4-h8', caption: 'White jumps three markers…' },
      { pieces: 'wd4 we5 wf6 bg7 Wh8', trace: 'd4-h8', caption: '…and all three flip.' },
    ],
  },
  {
    title: '4. Make a row of five',
    text: 'Five markers of your colour in an unbroken line are a row; rings do not count. Remove the five, and then any one of your rings, which scores. From a longer line, or from several rows, you choose. If you make a row for your opponent, they score it before their move.',
    pictures: [
      {
        pieces: 'wd4 we5 wf6 wg7 wh8 Wg6 Be6',
        caption: 'White removes the row, and a ring.',
        marks: () => [capsule('d4', 'h8', 'row-choice row-0', 38), cross('g6')],
      },
      { pieces: 'Be6', caption: 'One ring scored, and one fewer to play with.' },
    ],
  },
  {
    title: '5. Score three rings to win',
    text: 'The first to score three rings wins; in blitz, one is enough. If one move gives both players their third row, the mover wins. If all 51 markers are on the board, or nobody can move, whoever has scored more wins, and equal scores draw. A player who cannot move passes.',
    pictures: [],
  },
];

const KEYS = [
  ['← →', 'Step through the game; Home and End go to its ends'],
  ['↑ ↓', 'Change variation, in analysis'],
  ['Tab', 'Reach the board; there the arrows move, Enter chooses and Esc lets go'],
  ['/', 'Type an action: e5 places, e5-e8 moves, xe2-e6 removes a row, xe5 a ring'],
  ['F', 'Flip the board'],
  ['H, U, N', 'Hint, undo, new game'],
];

/** @param {Picture} picture */
function figure({ pieces, caption, advice, trace, marks }) {
  const board = new Board(DETAIL);
  const placed = pieces.split(' ').map((item) => {
    /** @type {Piece} */
    const piece = {
      kind: /^[WB]/.test(item) ? 'ring' : 'marker',
      side: /^w/i.test(item) ? 'white' : 'black',
    };
    return /** @type {const} */ ([item.slice(1), piece]);
  });
  board.pieces.show(new Map(placed));
  board.showAdvice(advice ? [advice] : []);
  board.showTraces(trace ? [trace] : []);
  fill(board.over, ...(marks?.() ?? []));
  board.element.ariaHidden = 'true';
  return html('figure', {}, board.element, html('figcaption', {}, caption));
}

/** @param {App} app */
export function rulesView(app) {
  const lessons = LESSONS.flatMap(({ title, text, pictures }) => [
    html('h3', {}, title),
    html('p', {}, text),
    pictures.length > 0 && html('div', { class: 'pair' }, ...pictures.map(figure)),
  ]);
  const keys = KEYS.flatMap(([key, meaning]) => [
    html('dt', {}, html('kbd', {}, key)),
    html('dd', {}, meaning),
  ]);
  const element = html(
    'article',
    { class: 'card lessons' },
    html('h2', {}, 'How to play YINSH'),
    html(
      'p',
      { class: 'muted' },
      'YINSH is a game for two by Kris Burm. Line up five of your markers three times to win.',
    ),
    ...lessons,
    button('Start a game', () => openNewGame(app), 'primary'),
    html('h3', {}, 'Keyboard'),
    html('dl', {}, ...keys),
  );
  return { element };
}
