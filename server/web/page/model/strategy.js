// The winning strategy as a tree that is fetched as it is unfolded.
import { Fault, GLANCE_MS } from "./api.js";
import { Caller } from "./caller.js";
import { comparePlays } from "./cards.js";
import { sameSide, seatAfter, seatsOf } from "./rules.js";

/** @import { Move, Position, TreeNode, Winner } from "./api.js" */
/** @import { Analysis } from "./analysis.js" */

/**
 * A row of the picture: a choice of the losing side, then the winner's answers up to the losing side's next turn.
 * @typedef {object} Branch
 * @property {TreeNode[]} nodes
 * @property {string[]} path the plays from the root to the last of `nodes`
 * @property {"closed" | "loading" | "open" | "failed"} state
 * @property {Branch[]} branches
 * @property {number} listed how many of `branches` are on show
 */

const FIRST_ROWS = 6;
const MORE_ROWS = 24;

export class Strategy {
  /** The requests go out one after another, so that a large tree never crowds the server. */
  #queue = Promise.resolve();
  #isClosed = false;

  /**
   * @param {Analysis} analysis of a position whose winner is known
   * @param {{plays: string[]}} request for that position
   * @param {() => void} onChange
   * @param {Strategy} [before] one that is no longer current, and was perhaps unfolded
   */
  constructor(analysis, request, onChange, before) {
    this.analysis = analysis;
    this.winner = /** @type {Winner} */ (analysis.winner);
    this.winningPlay = analysis.winningPlay;
    /** Once the verdict says how many plays the win takes, no line may take more. */
    this.isQuickest = analysis.distance !== null;
    this.request = request;
    this.onChange = onChange;
    this.caller = new Caller(onChange);
    // The tree starts with the suggested play, which the server's own tree need not do.
    const root = nodeAt(/** @type {Position} */ (analysis.position));
    const suggested = analysis.move(this.winningPlay ?? "");
    if (suggested) root.children = [nodeAfter(root, suggested)];
    this.root = this.#branch(root, []);
    this.#unfoldAs(this.root, before?.root);
  }

  /** Whether it still agrees with the verdict above it. */
  get isCurrent() {
    return this.winningPlay === this.analysis.winningPlay && this.isQuickest === (this.analysis.distance !== null);
  }

  close() {
    this.#isClosed = true;
    this.caller.close();
  }

  /** Whether a row still lacks an answer of the winner, because the server's tree was cut off there. @param {Branch} branch */
  lacksAnswer(branch) {
    const tip = tipOf(branch);
    return tip.state !== "over" && sameSide(tip.turn, this.winner);
  }

  /** @param {Branch} branch */
  toggle(branch) {
    if (branch.state === "open" || branch.state === "loading") branch.state = "closed";
    else this.unfold(branch);
    this.onChange();
  }

  /** @param {Branch} branch */
  showMore(branch) {
    this.#list(branch, branch.listed + MORE_ROWS);
    this.onChange();
  }

  /** @param {Branch} branch */
  unfold(branch) {
    if (tipOf(branch).state === "over") return;
    branch.state = branch.branches.length ? "open" : "loading";
    this.#enqueue(async () => {
      if (branch.state !== "loading") return;
      const hasGrown = branch.branches.length > 0 || (await this.#grow(branch));
      if (branch.state === "loading") branch.state = hasGrown ? "open" : "failed";
    });
  }

  /** Unfolds a row if the one that it replaces was unfolded, and so on below it. @param {Branch} branch @param {Branch} [earlier] */
  #unfoldAs(branch, earlier) {
    if ((earlier?.state !== "open" && earlier?.state !== "loading") || tipOf(branch).state === "over") return;
    // Rows of the same position stay up until the new ones arrive.
    const { state, branches, listed } = earlier;
    Object.assign(
      branch,
      branch.path.join() === earlier.path.join() ? { state, branches, listed } : { state: "loading" },
    );
    this.#enqueue(async () => {
      if (!(await this.#grow(branch, earlier))) Object.assign(branch, { state: "failed", branches: [], listed: 0 });
      else if (branch.state === "loading") branch.state = "open";
    });
  }

  /** @param {() => Promise<void>} task */
  #enqueue(task) {
    this.#queue = this.#queue.then(async () => {
      if (!this.#isClosed) await task();
      if (!this.#isClosed) this.onChange();
    });
  }

  /** Gives a branch a row for each choice of the losing side. @param {Branch} branch @param {Branch} [earlier] */
  async #grow(branch, earlier) {
    if (!(await this.#fetch(branch, seatsOf(tipOf(branch).hands).length))) return false;
    const tip = tipOf(branch);
    if (tip.state !== "over" && !tip.children.length) {
      // There are more choices than a tree may have nodes. The list of moves has no such limit.
      const reply = await this.#ask(branch, { detail: "moves", timeout_ms: GLANCE_MS });
      if (!reply?.moves) return false;
      tip.children = reply.moves.map((move) => nodeAfter(tip, move));
    }
    const children = [...tip.children].sort((a, b) => comparePlays(a.play ?? "", b.play ?? ""));
    branch.branches = children.map((child) => this.#branch(child, [...branch.path, child.play ?? ""]));
    branch.listed = 0;
    this.#list(branch, Math.max(FIRST_ROWS, earlier?.listed ?? 0));
    const earlierRows = new Map(earlier?.branches.map((row) => [row.nodes[0].play, row]));
    for (const row of branch.branches) this.#unfoldAs(row, earlierRows.get(row.nodes[0].play));
    return true;
  }

  /** Puts rows on show, and fetches the answers that they lack. @param {Branch} branch @param {number} count */
  #list(branch, count) {
    const from = branch.listed;
    // A button for one more row would take as much room as the row.
    branch.listed = count + 1 >= branch.branches.length ? branch.branches.length : count;
    for (const row of branch.branches.slice(from, branch.listed))
      if (this.lacksAnswer(row))
        this.#enqueue(async () => {
          if (this.lacksAnswer(row) && !(await this.#fetch(row, 0))) row.state = "failed";
        });
  }

  /**
   * Fetches the winner's answers at a branch's tip, and some turns beyond them.
   * @param {Branch} branch
   * @param {number} beyond
   */
  async #fetch(branch, beyond) {
    const tip = tipOf(branch);
    if (tip.state === "over") return true;
    let answers = 0;
    while (sameSide(seatAfter(tip.hands, tip.turn, answers), this.winner)) answers++;
    const question = { detail: "winner", tree_depth: answers + beyond, distance: this.isQuickest };
    const reply = await this.#ask(branch, { ...question, timeout_ms: this.analysis.timeLimit });
    if (!reply?.complete || !reply.tree?.root) return false;
    tip.children = reply.tree.root.children;
    this.#extend(branch);
    return true;
  }

  /** @param {Branch} branch @param {import("./api.js").Request} question about the position at its tip */
  async #ask(branch, question) {
    const plays = [...this.request.plays, ...branch.path];
    const reply = await this.caller.ask("solve", { ...this.request, ...question, plays });
    return reply instanceof Fault ? null : reply;
  }

  /** @param {TreeNode} node @param {string[]} path */
  #branch(node, path) {
    /** @type {Branch} */
    const branch = { nodes: [node], path, state: "closed", branches: [], listed: 0 };
    this.#extend(branch);
    return branch;
  }

  /** Follows the winner's moves, of which there is one at each turn. @param {Branch} branch */
  #extend(branch) {
    for (let tip = tipOf(branch); sameSide(tip.turn, this.winner) && tip.children.length; tip = tipOf(branch)) {
      branch.nodes.push(tip.children[0]);
      branch.path.push(tip.children[0].play ?? "");
    }
  }
}

/** @param {Branch} branch */
export function tipOf(branch) {
  return branch.nodes[branch.nodes.length - 1];
}

/** @param {Position} position @returns {TreeNode} */
function nodeAt({ hands, turn, last }) {
  return { hands, turn, state: last ? "follow" : "lead", children: [] };
}

/** @param {TreeNode} parent @param {Move} move @returns {TreeNode} */
function nodeAfter(parent, { play, next }) {
  return next ? { ...nodeAt(next), play } : { ...parent, play, state: "over", children: [] };
}
