// White's chances through a reviewed game.

import { html, svg } from '../dom.js';
import { MARKS, percent } from '../game/wording.js';

/** @import { Game } from '../game/game.js' */
/** @import { GameNode } from '../game/tree.js' */

const WIDTH = 360;
const HEIGHT = 72;
const MARGIN = 5;

/**
 * @param {Game} game
 * @param {(node: GameNode) => void} goTo
 */
export function reviewGraph(game, goTo) {
  const turns = game.reviewedTurns();
  const step = WIDTH / turns.length;
  const points = turns.map((turn, index) => {
    return { turn, x: (index + 0.5) * step, y: MARGIN + (1 - turn.white_chances) * (HEIGHT - 2 * MARGIN) };
  });
  const outline = points.map(({ x, y }) => `L${x} ${y}`).join('');
  const dots = points
    .filter(({ turn }) => turn.mark !== 'none')
    .map(({ turn, x, y }) => svg('circle', { class: turn.mark, cx: x, cy: y, r: 3.5 }));
  const columns = points.map(({ turn, x }) => {
    const mark = turn.mark === 'none' ? '' : `, ${MARKS[turn.mark].name.toLowerCase()}`;
    const title = svg('title', {}, `Turn ${turn.last.turn}: White ${percent(turn.white_chances)}${mark}`);
    const column = svg('rect', { x: x - step / 2, width: step, height: HEIGHT }, title);
    column.addEventListener('click', () => goTo(turn.last));
    return column;
  });
  const current =
    game.isOnMainLine(game.cursor) && points.find(({ turn }) => turn.last.turn === game.cursor.turn);
  const picture = svg(
    'svg',
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': 'White’s chances after each turn' },
    svg('path', { class: 'area', d: `M0 ${HEIGHT}V${points[0]?.y}${outline}H${WIDTH}V${HEIGHT}z` }),
    svg('path', { class: 'level', d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    current && svg('path', { class: 'now', d: `M${current.x} 0V${HEIGHT}` }),
    ...dots,
    ...columns,
  );
  return html('div', { class: 'graph' }, picture);
}
