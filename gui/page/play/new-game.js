// Setting up a game to play.

import { html } from '../dom.js';
import { Clock } from '../game/clock.js';
import { BUILT_IN_ENGINE, Game, namesOf } from '../game/game.js';
import { EMPTY_BOARD, perSide } from '../game/notation.js';
import { SIDE_NAMES } from '../game/wording.js';
import { field, numberChoices, openDialog, range, select } from '../parts/controls.js';

/** @import { App } from '../app.js' */
/** @import { TimeControl } from '../game/clock.js' */
/** @import { Player } from '../game/game.js' */
/** @import { PerSide, Side, Variant } from '../game/notation.js' */
/** @import { Referee } from '../client/referee.js' */
/** @import { Setup } from '../client/requests.js' */

/** @typedef {{variant: Variant, start: string, actions: string[]}} Opening */
/** @typedef {{opening: Opening, players: PerSide<Player>, control: TimeControl | null}} Terms */

/** @type {Player} */
const PERSON = { engine: null, level: 5, moveTime: 1000 };
const MOVE_TIMES = [10, 100, 300, 1000, 3000, 10_000, 30_000];
const MINUTES = [0, 0.25, 0.5, 1, 2, 3, 5, 10, 15, 20, 30, 60];
const INCREMENT_SECONDS = [0, 1, 2, 3, 5, 10, 15, 30];

/** @type {[Variant, string][]} */
export const VARIANT_CHOICES = [
  ['standard', 'Standard: three rings win'],
  ['blitz', 'Blitz: one ring wins'],
];

/** @type {PerSide<Player>} */
const USUAL_PLAYERS = { white: PERSON, black: { ...PERSON, engine: BUILT_IN_ENGINE } };

/**
 * @param {Referee} referee
 * @param {Terms} terms
 */
async function createGame(referee, { opening, players, control }) {
  const game = await Game.fromLine(referee, opening);
  game.players = players;
  game.opening = opening.actions;
  game.isOpenEnded = false;
  game.names = namesOf(players);
  game.clock = control && new Clock(control);
  game.flipped = players.white.engine !== null && players.black.engine === null;
  return game;
}

/**
 * What a first visit finds. It becomes a game to play or one to enter by its first action.
 * @param {Referee} referee
 */
export async function firstGame(referee) {
  /** @type {Opening} */
  const opening = { variant: 'standard', start: EMPTY_BOARD, actions: [] };
  const game = await createGame(referee, { opening, players: USUAL_PLAYERS, control: null });
  return Object.assign(game, { isOpenEnded: true });
}

/**
 * The same game again, from where its play began, with the colours changed.
 * @param {App} app
 */
export async function rematch(app) {
  const { players, variant, root, clock, opening: actions } = app.game;
  if (!players) return;
  const opening = { variant, start: root.position.text, actions };
  const terms = {
    opening,
    players: { white: players.black, black: players.white },
    control: clock?.control ?? null,
  };
  app.show('play', await createGame(app.referee, terms));
}

/**
 * @param {Setup} setup
 * @param {Side} side
 * @param {Player} player
 */
function playerFields({ engines, limits }, side, player) {
  const describeLevel = (/** @type {number} */ level) =>
    ({ 1: '1 (beginner)', [limits.level]: `${level} (full strength)` })[level] ?? String(level);
  const named = engines.map((name) => /** @type {[string, string]} */ ([name, name]));
  const who = select([['', 'A person'], ...named], player.engine ?? '');
  const level = select(numberChoices(range(1, limits.level), describeLevel), player.level);
  const moveTime = select(
    numberChoices(MOVE_TIMES, (time) => `${time / 1000} s`),
    player.moveTime,
  );
  const [levelField, timeField] = [field('Level', level), field('Time for an action', moveTime)];
  return {
    element: html(
      'fieldset',
      {},
      html('legend', {}, SIDE_NAMES[side]),
      field('Player', who),
      levelField,
      timeField,
    ),
    /** @param {boolean} hasClock */
    refresh(hasClock) {
      levelField.hidden = who.value !== BUILT_IN_ENGINE;
      timeField.hidden = who.value === '' || hasClock;
    },
    /** @returns {Player} */
    value: () => ({
      engine: who.value || null,
      level: Number(level.value),
      moveTime: Number(moveTime.value),
    }),
  };
}

/**
 * @param {App} app
 * @param {Opening} [opening] Otherwise the game starts from the empty board.
 * @param {() => void} [onStart]
 * @param {PerSide<Player>} [offered]
 */
export function openNewGame(app, opening, onStart, offered = app.game.players ?? USUAL_PLAYERS) {
  const { setup, game } = app;
  const players = perSide((side) => playerFields(setup, side, offered[side]));
  const { initial = 0, increment = 0 } = game.clock?.control ?? {};
  const minutes = select(
    numberChoices(MINUTES, (count) =>
      count === 0 ? 'No clock' : count < 1 ? `${count * 60} s` : `${count} min`,
    ),
    initial / 60_000,
  );
  const seconds = select(
    numberChoices(INCREMENT_SECONDS, (count) => `${count} s`),
    increment / 1000,
  );
  const variant = select(VARIANT_CHOICES, opening?.variant ?? game.variant);
  variant.disabled = opening !== undefined;

  const clockFields = [field('Clock', minutes), field('Increment', seconds)];
  const content = html(
    'div',
    { class: 'pair' },
    players.white.element,
    players.black.element,
    ...clockFields,
  );
  const refresh = () => {
    seconds.disabled = minutes.value === '0';
    perSide((side) => players[side].refresh(!seconds.disabled));
  };
  content.addEventListener('change', refresh);
  refresh();

  const run = async () => {
    const terms = {
      opening: opening ?? {
        variant: /** @type {Variant} */ (variant.value),
        start: EMPTY_BOARD,
        actions: [],
      },
      players: perSide((side) => players[side].value()),
      control: seconds.disabled
        ? null
        : { initial: Number(minutes.value) * 60_000, increment: Number(seconds.value) * 1000 },
    };
    app.show('play', await createGame(app.referee, terms));
    onStart?.();
  };
  openDialog(opening ? 'Play from this position' : 'New game', [content, field('Variant', variant)], {
    label: 'Start',
    run,
  });
}

/**
 * Offers a new game from the position on show.
 * @param {App} app
 */
export function playFromCursor(app) {
  const { variant, root, cursor } = app.game;
  openNewGame(app, { variant, start: root.position.text, actions: cursor.actions() });
}

/**
 * Offers a new game of a person against this level.
 * @param {App} app
 * @param {number} level
 */
export function offerLevel(app, level) {
  openNewGame(app, undefined, undefined, { white: PERSON, black: { ...USUAL_PLAYERS.black, level } });
}
