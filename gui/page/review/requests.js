// What the page asks about reviews, a player's habits, and lessons.

import { ask } from '../client/requests.js';
import { MARKS } from '../game/wording.js';

/** @import { App } from '../app.js' */
/** @import { PerSide, Result, Side, Variant } from '../game/notation.js' */
/** @import { GameRecord, Watchers } from '../client/requests.js' */
/** @import { Mark, Review, TurnReview } from '../game/review.js' */

/**
 * @typedef {object} TurnPlace A turn of one of a request's games.
 * @property {number} game Its index in the request.
 * @property {number} index Of the turn, in the review.
 * @property {number} number Of the turn, for people.
 * @property {number} actionCount Up to its end.
 * @property {Side} side
 * @property {Variant} variant
 * @property {string} position Before it.
 * @property {string} played
 */

/** @typedef {{turns: number, accuracy: number | null, marks: Record<Mark | string, number>}} Tally */
/** @typedef {{level: number, level_interval: [number, number]} | {level: null, level_interval: null}} Level */

/**
 * @typedef {object} Figures As in the JSON of `ringside analyze --player`, with only reviewed games in `history`.
 * @property {[Tally & Level & {games: number, wins: number, draws: number, losses: number, unfinished: number, next_level: number | null}]} players
 * @property {Record<string, Tally>} phases
 * @property {(Level & {number: number, date: string, opponent: string, result: string, accuracy: number, trend: number})[]} history
 *   A `number` is the game's index in the request.
 */

/**
 * @typedef {object} Habits They rest on the reviews of one engine: the one that has made the most.
 * @property {number} games Those with a wanted result.
 * @property {number} reviewed
 * @property {number} leftOut Reviews by other engines.
 * @property {boolean} isPresentEngine
 * @property {number[]} toReview The games that the present engine has not reviewed.
 * @property {Figures | null} figures
 * @property {string[]} phaseNames In the order of a game.
 * @property {number} trendGames
 * @property {number} highestLevel That can be estimated.
 * @property {TurnPlace[]} worst
 * @property {TurnPlace[]} lessons The worst first.
 */

/** @typedef {{isPresentEngine: boolean, worst: number | null, lessons: TurnPlace[]}} Findings Of one game. */

/**
 * @typedef {object} Lesson
 * @property {Variant} variant
 * @property {string} position
 * @property {string} played
 * @property {string} best By the game's review.
 * @property {PerSide<string>} names
 * @property {Side} side
 * @property {number} number Of the turn.
 */

/** @typedef {{turn: TurnReview, isGood: boolean, message: string, answer: string}} Judged By a lesson's standard. */

/** @typedef {ReturnType<typeof outlineOf>} Outline */

/** @type {Record<Result, string>} */
const RESULTS = { p1win: '1-0', p2win: '0-1', draw: '1/2-1/2', none: '*' };

/**
 * @param {App} app Its settings give the threads.
 * @param {GameRecord} record Only its main line is sent.
 * @param {Watchers} watchers
 * @returns {Promise<Review>}
 */
export function reviewGame({ settings }, record, watchers) {
  const game = { ...record, nodes: undefined, comment: undefined };
  return ask('review', JSON.stringify({ game, threads: settings.threads }), watchers);
}

/**
 * The game in the official notation, with the review's marks, comments and better lines.
 * @param {GameRecord} game
 * @param {Review} review One that has a version.
 * @returns {Promise<string>}
 */
export const writeAnnotated = (game, review) => ask('annotate', JSON.stringify({ game, review }));

/**
 * As much of a review as habits are made from, so that thousands fit in a message. Reviews that do not name their
 * engine are told apart by their form.
 * @param {Pick<GameRecord, 'variant' | 'start' | 'actions'>} record
 * @param {Review} review
 */
export const outlineOf = ({ variant, start, actions }, { engine, version = 0, turns, grades }) => ({
  engine: engine ?? `unnamed ${version}`,
  variant,
  position: start,
  actions: actions.join(' '),
  losses: turns.map(({ book, loss }) => (book ? null : loss)),
  marks: Object.fromEntries(
    Object.keys(MARKS).map((name) => [
      name,
      turns.flatMap(({ mark }, index) => (mark === name ? index : [])),
    ]),
  ),
  grades,
});

/**
 * @param {Outline} review
 * @returns {Promise<Findings>}
 */
export const askFindings = (review) =>
  ask('findings', JSON.stringify({ games: [{ white: '', black: '', review }] }));

/**
 * Everyone who has a name, with the indices of their games.
 * @param {PerSide<string>[]} games
 * @param {string} player The one who is wanted.
 * @returns {Promise<{name: string, games: number[], isWanted: boolean}[]>}
 */
export const askPlayers = (games, player) => ask('players', JSON.stringify({ games, player }));

/**
 * @param {{names: PerSide<string>, date: string, time?: string, result: Result, review?: Outline}[]} games
 * @param {string} player
 * @param {string} results As for `--result`; empty for all.
 * @returns {Promise<Habits>}
 */
export function askHabits(games, player, results) {
  const list = games.map(({ names, result, ...rest }) => ({ ...names, ...rest, result: RESULTS[result] }));
  return ask('habits', JSON.stringify({ games: list, player, results }));
}

/**
 * Judges the game's turn afresh, and finds the best one, which need not be the review's.
 * @param {App} app
 * @param {Lesson} lesson
 * @param {AbortSignal} signal
 * @returns {Promise<Judged>}
 */
export const prepareLesson = ({ settings }, lesson, signal) =>
  ask('lesson', JSON.stringify({ ...lesson, threads: settings.threads }), { signal });

/**
 * @param {Lesson} lesson
 * @param {Judged} prepared
 * @param {string[]} soFar The actions of a turn that has been begun.
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export const askHint = (lesson, { turn }, soFar, signal) =>
  ask('hint', JSON.stringify({ ...lesson, lesson: turn, soFar }), { signal });

/**
 * @param {Lesson} lesson
 * @param {Judged} prepared
 * @param {string[]} tried The actions of a whole turn.
 * @param {AbortSignal} signal
 * @returns {Promise<Judged>}
 */
export const judgeAttempt = (lesson, { turn }, tried, signal) =>
  ask('retry', JSON.stringify({ ...lesson, lesson: turn, tried }), { signal });
