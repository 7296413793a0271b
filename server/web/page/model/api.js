// One request to the server, and the shapes of the parts of its replies that the page reads.

/** @typedef {"A" | "B" | "C"} Seat */
/** @typedef {"A" | "BC" | "B"} Winner */
/** @typedef {{A: string, B: string, C?: string}} Hands */
/** @typedef {{hands: Hands, turn: Seat, last: {play: string, by: Seat} | null}} Position */
/** @typedef {{play: string, kind: string, winner: Winner | null, distance?: number | null, next: Position | null}} Move */
/** @typedef {{play: string, basis: "win" | "resistance" | "estimate", chance: number}} Suggestion */
/** @typedef {Partial<Record<Seat, {cards: string, bp: number}[]>>} Blocks */
/** @typedef {{play?: string, turn: Seat, state: "lead" | "follow" | "over", hands: Hands, children: TreeNode[]}} TreeNode */

/**
 * @typedef {object} Solution
 * @property {Winner | null} winner
 * @property {boolean} complete
 * @property {boolean} game_over
 * @property {string | null} best
 * @property {Suggestion | null} suggestion
 * @property {Position} position
 * @property {number | null} [distance]
 * @property {Move[]} [moves]
 * @property {Blocks} [blocks]
 * @property {{root?: TreeNode | null, truncated?: boolean}} [tree]
 */

/** @typedef {{play: string, kind: string, chance: number, table_chance: number | null, points: number | null}} RatedMove */
/** @typedef {{complete: boolean, layouts: number, exhaustive: boolean, moves: RatedMove[], position: Position & {unseen: string}}} Advice */
/** @typedef {{bid: number} & Record<"landlord" | "peasant", {table_chance: number}>} BidAdvice */
/** @typedef {{by: Seat, play: string, threw_win: boolean | null, winning?: string[] | null}} ReviewedPlay */

/**
 * The reply of each route.
 * @typedef {{
 *   solve: Solution,
 *   "solve?format=strategy": string,
 *   plays: {position: Position},
 *   advise: Advice,
 *   bid: BidAdvice,
 *   review: {complete: boolean, plays: ReviewedPlay[]},
 *   puzzle: {position: Position | null},
 * }} Replies
 */

/** @typedef {{timeout_ms: number} & Record<string, unknown>} Request */

/** Enough time for the server to say how it reads a request, and to answer only if that is easy. */
export const GLANCE_MS = 1;

/** The time for a search: at first, and each time that the user asks for more. */
export const TIME_LIMITS_MS = [5_000, 30_000, 60_000];

/** A server that has not begun its reply this long after the request's time limit is taken to be frozen. */
const GRACE_MS = 5_000;
const DOWNLOAD_MS = 30_000;

/** A refusal by the server, or a fault that the page finds itself, whose reason is then its code. */
export class Fault extends Error {
  /**
   * @param {string} code
   * @param {{reason?: string, field?: string | null, values?: Record<string, any>, message?: string}} [details]
   */
  constructor(code, { reason = code, field = null, values = {}, message = "" } = {}) {
    super(message);
    this.code = code;
    this.reason = reason;
    this.field = field;
    this.values = values;
  }

  /** The deal or a play is at fault, so asking again would not help. */
  get isAboutInput() {
    return ["bad_field", "bad_card", "bad_deal", "illegal_play"].includes(this.code);
  }

  /** The same request may well succeed in a moment. */
  get isTemporary() {
    return ["offline", "silent", "busy", "request_timeout"].includes(this.code);
  }

  /** Which of the request's plays is at fault, if one is. */
  get playIndex() {
    const found = this.field?.match(/^plays\[(\d+)\]/);
    return found ? Number(found[1]) : null;
  }
}

/**
 * Never throws. Aborting `signal` closes the connection, which frees the server's worker.
 * @template {keyof Replies} Route
 * @param {Route} route
 * @param {Request} request
 * @param {AbortSignal} signal
 * @returns {Promise<Replies[Route] | Fault>}
 */
export async function post(route, request, signal) {
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  signal.addEventListener("abort", hangUp);
  let watchdog = setTimeout(hangUp, request.timeout_ms + GRACE_MS);
  try {
    const headers = { "Content-Type": "application/json" };
    const body = JSON.stringify(request);
    const response = await fetch(route, { method: "POST", headers, body, signal: connection.signal });
    clearTimeout(watchdog);
    watchdog = setTimeout(hangUp, DOWNLOAD_MS);
    if (!response.ok) return await refusalIn(response);
    return await (route === "solve?format=strategy" ? response.text() : response.json());
  } catch {
    return new Fault(connection.signal.aborted ? "silent" : "offline");
  } finally {
    clearTimeout(watchdog);
    signal.removeEventListener("abort", hangUp);
  }
}

/** A proxy's refusal need not be JSON. @param {Response} response */
async function refusalIn(response) {
  const error = (await response.json().catch(() => null))?.error;
  if (error?.code) return new Fault(error.code, error);
  return new Fault([429, 503].includes(response.status) ? "busy" : "offline");
}
