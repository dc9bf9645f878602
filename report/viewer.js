// The games on a tournament's page: a list to choose from, and a board to step through one.

const ROWS_SHOWN = 20;
const STEP_MS = 700;
const SIDES = ['White', 'Black'];

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const choice = (id) => /** @type {HTMLSelectElement} */ (byId(id));
const points = [...document.querySelectorAll('[data-point]')];

/** @type {{ entry: Entry, game: ViewedGame } | undefined} */
let shown;
let place = 0;
let step = 0;
let firstRow = 0;
let timer = 0;

/**
 * @param {HTMLElement} table
 * @param {string} tag
 * @param {(string | number | Node)[]} cells
 * @param {string[]} styles
 */
function addRow(table, tag, cells, styles) {
  const row = table.appendChild(document.createElement('tr'));
  cells.forEach((content, column) => {
    const cell = row.appendChild(document.createElement(tag));
    cell.className = styles[column] ?? 'number';
    cell.append(typeof content === 'number' ? String(content) : content);
  });
  return row;
}

/** @param {number} [microseconds] */
function timeText(microseconds) {
  if (microseconds === undefined) return '';
  return microseconds < 1e6
    ? `${(microseconds / 1e3).toFixed(1)} ms`
    : `${(microseconds / 1e6).toFixed(2)} s`;
}

/** "cp 12 lowerbound" becomes "≥+12", and "mate -3" becomes "loses in 3". */
function scoreText(score = '') {
  const [unit, value, bound] = score.split(' ');
  const number = Number(value);
  if (unit === 'mate') return `${number > 0 ? 'wins' : 'loses'} in ${Math.abs(number)}`;
  if (unit !== 'cp') return '';
  return `${bound ? (bound === 'lowerbound' ? '≥' : '≤') : ''}${number > 0 ? '+' : ''}${number}`;
}

/** @param {Entry} entry */
function isWanted([, white, black, result, ending]) {
  const engine = choice('engine').selectedIndex - 1;
  const opponent = choice('opponent').selectedIndex - 1;
  const outcome = choice('outcome').value;
  /** @type {(one: number, other: number, win: string, loss: string) => boolean} */
  const fits = (one, other, win, loss) =>
    [-1, one].includes(engine) &&
    [-1, other].includes(opponent) &&
    ['', ending, result === win ? 'wins' : result === loss ? 'losses' : 'draws'].includes(outcome);
  return fits(white, black, '1-0', '0-1') || fits(black, white, '0-1', '1-0');
}

function drawList() {
  const wanted = [...index.entries()].filter(([, entry]) => isWanted(entry));
  const styles = ['name', 'name', 'name', 'number', 'name', 'number wide'];
  const table = byId('games');
  table.replaceChildren();
  addRow(table, 'th', ['Game', ...SIDES, 'Result', 'Ending', 'Actions'], styles);
  for (const [at, [number, white, black, ...rest]] of wanted.slice(firstRow, firstRow + ROWS_SHOWN)) {
    const link = Object.assign(document.createElement('a'), { href: `#game-${at + 1}`, textContent: number });
    const row = addRow(table, 'td', [link, names[white] ?? '', names[black] ?? '', ...rest], styles);
    row.dataset.place = String(at);
    row.classList.toggle('current', at === place);
    row.onclick = () => {
      location.hash = link.hash;
      byId('viewer').scrollIntoView();
    };
  }
  const lastRow = Math.min(firstRow + ROWS_SHOWN, wanted.length);
  byId('range').textContent =
    lastRow === 0 ? 'No games' : `${firstRow + 1} to ${lastRow} of ${wanted.length}`;
  byId('earlier').toggleAttribute('disabled', firstRow === 0);
  byId('later').toggleAttribute('disabled', lastRow === wanted.length);
}

/** @param {Step[]} steps From the start up to the one that is shown. */
function drawBoard(steps) {
  const pieces = new Map(
    steps.flatMap(([changes]) => changes).map((each) => [Math.floor(each / 10), each % 10]),
  );
  points.forEach((point, at) => point.setAttribute('href', `#piece-${pieces.get(at) ?? 0}`));
  const ends = (steps.at(-1)?.[4]?.match(/[a-k]\d+/g) ?? []).map((name) => {
    const point = document.querySelector(`[data-point="${name}"]`);
    return `${point?.getAttribute('x')} ${point?.getAttribute('y')}`;
  });
  document
    .querySelector('#viewer .arrow')
    ?.setAttribute('d', ends.length ? `M${ends[0]}L${ends.at(-1)}` : '');
}

/** @param {number} wanted */
function goTo(wanted) {
  if (!shown) return;
  const { entry, game } = shown;
  step = Math.max(0, Math.min(wanted, game.steps.length - 1));
  const steps = game.steps.slice(0, step + 1);
  drawBoard(steps);
  document.querySelectorAll('.seat').forEach((seat, side) => {
    const own = steps.filter((each) => each[3] === side && each[5] !== undefined);
    const time = own.length ? own.reduce((sum, each) => sum + (each[5] ?? 0), 0) : undefined;
    const figures = [scoreText(own.at(-1)?.[6]), timeText(time), `rings ${steps.at(-1)?.[1 + side]}`];
    seat.children[0]?.replaceChildren(`${SIDES[side]}: ${names[Number(entry[1 + side])]}`);
    seat.children[1]?.replaceChildren(figures.filter(Boolean).join(' · '));
  });
  const rows = [...byId('actions').children];
  rows.forEach((row, at) => row.classList.toggle('current', at === step && at > 0));
  const list = /** @type {HTMLElement} */ (byId('actions').parentElement);
  list.scrollTop = step && /** @type {HTMLElement} */ (rows[step]).offsetTop - list.clientHeight / 2;
  if (step === game.steps.length - 1) pause();
}

function pause() {
  clearInterval(timer);
  timer = 0;
  byId('play').textContent = 'Play';
}

function playOrPause() {
  if (timer) return pause();
  if (step + 1 === shown?.game.steps.length) goTo(0);
  timer = setInterval(() => goTo(step + 1), STEP_MS);
  byId('play').textContent = 'Pause';
}

/** A script, unlike a fetch, also loads from a folder on the disk. @param {number} number */
async function loadBatch(number) {
  if (!batches[number]) {
    const script = Object.assign(document.createElement('script'), { src: batchFiles[number] });
    await new Promise((resolve) => {
      script.onload = script.onerror = resolve;
      document.head.append(script);
    });
  }
  return batches[number];
}

/** Shows the game that the address names, or else the first. */
async function showGame() {
  const named = Number(/^#game-(\d+)$/.exec(location.hash)?.[1]) - 1;
  if (!index[named] && shown) return;
  const at = (place = index[named] ? named : 0);
  const entry = /** @type {Entry} */ (index[at]);
  const game = (await loadBatch(Math.floor(at / batchSize)))?.[at % batchSize];
  if (at !== place) return;
  pause();
  if (!shown) firstRow = at - (at % ROWS_SHOWN);
  shown = game && { entry, game };
  byId('viewer').hidden = false;
  byId('heading').textContent = `Game ${entry[0]}`;
  byId('verdict').textContent = game
    ? `${entry[3]} (${entry[4]})${game.cause && `: ${game.cause}`}`
    : `${batchFiles[Math.floor(at / batchSize)]} is not beside this page. Reloading may help.`;
  const styles = ['number', 'name', 'name'];
  const table = byId('actions');
  table.replaceChildren();
  addRow(table, 'th', ['#', 'Side', 'Action', 'Score', 'Depth', 'Time'], styles);
  game?.steps.forEach(([, , , side = 0, action, time, score, depth = ''], number) => {
    if (!action) return;
    const judged = number <= game.opening && time === undefined ? 'book' : scoreText(score);
    const row = addRow(
      table,
      'td',
      [number, SIDES[side] ?? '', action, judged, depth, timeText(time)],
      styles,
    );
    row.dataset.step = String(number);
    row.onclick = () => goTo(number);
  });
  drawBoard([]);
  goTo(game?.opening ?? 0);
  drawList();
  if (at === named) byId('viewer').scrollIntoView();
}

/** @param {number} row */
function listFrom(row) {
  firstRow = row;
  drawList();
}

const outcomes = ['wins', 'draws', 'losses', ...new Set(index.map((entry) => entry[4]))];
for (const [id, options] of Object.entries({ engine: names, opponent: names, outcome: outcomes })) {
  choice(id).append(new Option(`Any ${id}`, ''), ...options.map((option) => new Option(option, option)));
  choice(id).onchange = () => listFrom(0);
}
byId('earlier').onclick = () => listFrom(firstRow - ROWS_SHOWN);
byId('later').onclick = () => listFrom(firstRow + ROWS_SHOWN);
byId('first').onclick = () => goTo(0);
byId('back').onclick = () => goTo(step - 1);
byId('forward').onclick = () => goTo(step + 1);
byId('last').onclick = () => goTo(Number.MAX_SAFE_INTEGER);
byId('play').onclick = playOrPause;
addEventListener('keydown', (event) => {
  if (event.target instanceof HTMLSelectElement || event.altKey || event.metaKey) return;
  if (event.key === 'ArrowLeft') goTo(step - 1);
  if (event.key === 'ArrowRight') goTo(step + 1);
});
addEventListener('hashchange', showGame);
showGame();

export {};
