// The Rules tab: exercises that teach YINSH, the rules in full, and how this board is worked.

import { html } from '../dom.js';
import { button } from '../parts/controls.js';
import { openNewGame } from '../play/new-game.js';
import { Practice } from './practice.js';

/** @import { App, View } from '../app.js' */

const RULES = [
  {
    title: '1. Place your rings',
    text: 'White starts. Take turns to put a ring on any empty point, until each of you has five.',
  },
  {
    title: '2. Move a ring',
    text: 'On your turn one of your rings leaves a marker of your colour behind, and travels along a line to an empty point. It never crosses another ring.',
  },
  {
    title: '3. Jump to flip',
    text: 'A ring may jump one unbroken run of markers, of either colour, even after crossing empty points. It must land on the first empty point beyond them, and every marker that it jumped changes colour.',
  },
  {
    title: '4. Make a row of five',
    text: 'Five markers of your colour in an unbroken line are a row; rings do not count. Remove the five, and then any one of your rings, which scores. From a longer line, or from several rows, you choose. If you make a row for your opponent, they score it before their move.',
  },
  {
    title: '5. Score three rings to win',
    text: 'The first to score three rings wins; in blitz, one is enough. If one move gives both players their third row, the mover wins. If all 51 markers are on the board, or nobody can move, whoever has scored more wins, and equal scores draw. A player who cannot move passes.',
  },
];

const KEYS = [
  ['← →', 'Step through the game; Home and End go to its ends'],
  ['↑ ↓', 'Change variation, in analysis'],
  ['Tab', 'Reach the board; there the arrows move, Enter chooses and Esc lets go'],
  ['/', 'Type an action: e5 places, e5-e8 moves, xe2-e6 removes a row, xe5 a ring'],
  ['C', 'Write a comment, in analysis'],
  ['Esc', 'Leave a field'],
  ['F', 'Flip the board'],
  ['H, N', 'Hint, new game'],
  ['U, R', 'Undo and redo, as do Ctrl-Z and Ctrl-Y'],
];

/**
 * @param {App} app
 * @returns {View}
 */
export function rulesView(app) {
  const practice = new Practice(app);
  const rules = RULES.flatMap(({ title, text }) => [html('h3', {}, title), html('p', {}, text)]);
  const keys = KEYS.flatMap(([key, meaning]) => [
    html('dt', {}, html('kbd', {}, key)),
    html('dd', {}, meaning),
  ]);
  const element = html(
    'article',
    { class: 'card lessons' },
    html('h2', {}, 'How to play YINSH'),
    practice.element,
    html('h2', {}, 'The rules'),
    html(
      'p',
      { class: 'muted' },
      'YINSH is a game for two by Kris Burm. Line up five of your markers three times to win.',
    ),
    ...rules,
    button('Start a game', () => openNewGame(app), 'primary'),
    html('h3', {}, 'Keyboard'),
    html('dl', {}, ...keys),
  );
  return { element, enter: () => void practice.begin() };
}
