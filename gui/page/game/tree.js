// A game's positions as a tree, with one node for each action.

/** @import { PerSide, Result, Side } from './notation.js' */
/** @import { Position } from '../client/referee.js' */

/** @typedef {{result: Result, termination: string}} Verdict An end that the board does not show. */

export class GameNode {
  /** @type {GameNode[]} The first continues this node's own line; the rest are variations. */
  children = [];
  /** @type {PerSide<number> | null} The clocks after the action, for taking it back. */
  times = null;
  comment = '';
  /** A record's own mark on the action, like "!?". */
  annotation = '';
  /** @type {Verdict | null} It stays with its line, so that another main line does not erase it. */
  verdict = null;
  /** @type {Map<string, GameNode>} Every child there has been, so that undoing needs no referee. */
  #known = new Map();

  /**
   * @param {Position} position After the action.
   * @param {GameNode | null} parent
   * @param {string} action
   */
  constructor(position, parent = null, action = '') {
    /** @type {Position} */
    this.position = position;
    this.parent = parent;
    this.action = action;
    /** @type {GameNode} */
    this.root = parent?.root ?? this;
    /** @type {Side | null} Who acted. */
    this.side = parent?.position.actor ?? null;
    /** @type {boolean} */
    this.startsTurn = parent !== null && parent.side !== this.side;
    /** @type {number} As in official notation, White's turns are odd and Black's even. */
    this.turn = parent ? parent.turn + Number(this.startsTurn) : Number(position.actor === 'black');
  }

  /** The nodes from the first action to this one. */
  path() {
    const nodes = [];
    for (let node = /** @type {GameNode} */ (this); node.parent; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  actions() {
    return this.path().map((node) => node.action);
  }

  /** The nodes of this turn, as far as this one. */
  turnSoFar() {
    return this.path().filter((node) => node.turn === this.turn);
  }

  /** @returns {GameNode} */
  endOfLine() {
    return this.children[0]?.endOfLine() ?? this;
  }

  /** @returns {GameNode[]} This node and all below it, each after its parent. */
  subtree() {
    return [this, ...this.children.flatMap((child) => child.subtree())];
  }

  /** @param {string} action */
  knownChild(action) {
    return this.#known.get(action);
  }

  /**
   * The node after an action, which this does not put in the tree.
   * @param {string} action
   * @param {Position} position
   */
  childFor(action, position) {
    const child = this.#known.get(action) ?? new GameNode(position, this, action);
    this.#known.set(action, child);
    return child;
  }

  /**
   * The child for an action, which is made if it is new.
   * @param {string} action
   * @param {Position} position
   */
  add(action, position) {
    const child = this.childFor(action, position);
    if (this.children.includes(child)) return child;
    this.children.push(
      Object.assign(child, { children: [], times: null, comment: '', annotation: '', verdict: null }),
    );
    return child;
  }

  /** Puts the line to this node first at every fork. */
  promote() {
    for (const node of this.path()) {
      node.detach();
      node.parent?.children.unshift(node);
    }
  }

  detach() {
    if (this.parent) this.parent.children = this.parent.children.filter((child) => child !== this);
  }
}

/**
 * Groups a line's nodes by turn.
 * @param {GameNode[]} nodes
 */
export function turnsOf(nodes) {
  /** @type {GameNode[][]} */
  const turns = [];
  for (const node of nodes) {
    if (node.startsTurn || turns.length === 0) turns.push([]);
    turns.at(-1)?.push(node);
  }
  return turns;
}
