// What is known of one position with open hands. It is asked for in stages, the cheapest first, and only ever grows.
import { Fault, GLANCE_MS, TIME_LIMITS_MS } from "./api.js";
import { Caller } from "./caller.js";
import { sameSide } from "./rules.js";
import { keep, recall } from "./storage.js";

/** @import { Blocks, Move, Position, Solution, Suggestion, Winner } from "./api.js" */

/** The glance brings the position, its legal plays and a likely one at once, however hard the deal. */
const STAGES = {
  glance: { detail: "moves", timeout_ms: GLANCE_MS },
  winner: { detail: "winner" },
  moves: { detail: "moves" },
  distance: { detail: "moves", distance: true },
};

/** @typedef {keyof typeof STAGES} Stage */
/** @typedef {"win" | "loss" | "unknown"} Outcome */

/** A suggestion that has stood this long may have been played in the user's own game. */
const SETTLES_MS = 400;

export class Analysis {
  /** @type {"working" | "done" | "timeout" | "cancelled" | "refused"} */
  status = "working";
  /** @type {Stage} */
  stage = "glance";
  /** @type {Fault | undefined} */
  refusal;
  /** @type {Position | undefined} */
  position;
  /** @type {Winner | null} */
  winner = null;
  gameOver = false;
  /** @type {Move[]} */
  moves = [];
  /** @type {Blocks | undefined} */
  blocks;
  /** @type {Suggestion | undefined} */
  suggestion;
  /** A likely play that was on show, until more search found a better one. @type {string | undefined} */
  withdrawn;
  /** @type {number | null} */
  #distance = null;
  #settlesAt = Infinity;
  #attempt = 0;

  /** @param {object} request @param {() => void} onChange */
  constructor(request, onChange) {
    this.request = request;
    this.onChange = onChange;
    this.caller = new Caller(onChange);
    this.#run();
  }

  get timeLimit() {
    return TIME_LIMITS_MS[this.#attempt];
  }

  get longerTimeLimit() {
    return TIME_LIMITS_MS[this.#attempt + 1] ?? this.timeLimit;
  }

  /** The suggested play, if it is proved to win. */
  get winningPlay() {
    return this.suggestion?.basis === "win" ? this.suggestion.play : null;
  }

  /** How many more plays the winner makes, if a winning suggestion is followed. */
  get distance() {
    return this.winningPlay ? (this.move(this.winningPlay)?.distance ?? null) : this.#distance;
  }

  /** @param {string} play */
  move(play) {
    return this.moves.find((move) => move.play === play);
  }

  /** How a move ends for the side that makes it. @param {Move} move @returns {Outcome} */
  outcome(move) {
    if (!this.position) return "unknown";
    const { turn } = this.position;
    // The verdict settles some moves before they are looked at one by one.
    if (this.winner && !sameSide(this.winner, turn)) return "loss";
    if (!move.winner) return move.play === this.winningPlay ? "win" : "unknown";
    return sameSide(move.winner, turn) ? "win" : "loss";
  }

  close() {
    this.caller.close();
  }

  cancel() {
    this.close();
    this.#stop("cancelled");
  }

  /** Goes on from the stage that stopped, with more time if it ran out. */
  resume() {
    if (this.status === "timeout") this.#attempt = TIME_LIMITS_MS.indexOf(this.longerTimeLimit);
    this.status = "working";
    this.refusal = undefined;
    this.#run();
    this.onChange();
  }

  async #run() {
    const reply = await this.caller.ask("solve", {
      ...this.request,
      timeout_ms: this.timeLimit,
      ...STAGES[this.stage],
    });
    if (!reply) return;
    if (reply instanceof Fault) {
      this.refusal = reply;
      this.#stop("refused");
      return;
    }
    this.#learn(reply);
    if (this.gameOver || (reply.complete && this.stage === "distance")) this.#stop("done");
    else if (!reply.complete && this.stage !== "glance") this.#stop("timeout");
    else {
      this.stage = this.#stageAfter(reply);
      this.#run();
      this.onChange();
    }
  }

  /** @param {Solution} reply @returns {Stage} */
  #stageAfter(reply) {
    if (!this.winner) return "winner";
    return reply.complete && reply.moves ? "distance" : "moves";
  }

  /** @param {Analysis["status"]} status */
  #stop(status) {
    this.status = status;
    this.onChange();
  }

  /** A reply that ran out of time may know less than an earlier one. @param {Solution} reply */
  #learn(reply) {
    this.position = reply.position;
    this.gameOver = reply.game_over;
    this.winner ??= reply.winner;
    this.blocks ??= reply.blocks;
    this.#distance ??= reply.distance ?? null;
    const known = new Map(this.moves.map((move) => [move.play, move]));
    if (reply.moves?.length) this.moves = reply.moves.map((move) => merged(move, known.get(move.play)));
    if (reply.suggestion) this.#consider(reply.suggestion);
  }

  /**
   * An estimate gives way to whatever comes next. A play that rests on a proof stays once it has settled, even if a
   * quicker win is found, and is suggested again whenever this tab comes back to the position.
   * @param {Suggestion} offered
   */
  #consider(offered) {
    const standing = this.suggestion;
    const now = performance.now();
    const isSettled = now >= this.#settlesAt;
    const key = `${offered.basis} ${JSON.stringify(this.request)}`;
    let { play } = offered;
    if (standing && standing.basis !== "estimate") {
      if (isSettled || offered.basis === "estimate") return;
    } else {
      const earlier = this.move(recall("sessionStorage", key) ?? "")?.play;
      play = earlier ?? play;
      if (standing && isSettled && standing.play !== play) this.withdrawn = standing.play;
      if (this.withdrawn === play) this.withdrawn = undefined;
      if (earlier) this.#settlesAt = now;
      else if (standing?.play !== play) this.#settlesAt = now + SETTLES_MS;
    }
    this.suggestion = { ...offered, play };
    if (offered.basis !== "estimate") keep("sessionStorage", key, play);
  }
}

/** @param {Move} move @param {Move | undefined} earlier @returns {Move} */
function merged(move, earlier) {
  return { ...move, winner: move.winner ?? earlier?.winner ?? null, distance: move.distance ?? earlier?.distance };
}
