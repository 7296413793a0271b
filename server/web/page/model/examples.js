// Deals that are one tap away.
import { dealAtRandom } from "./cards.js";
import { BLANK } from "./link.js";
import { isDouDizhu } from "./rules.js";

/** @import { Link } from "./link.js" */

/** @param {Partial<Link>} deal @returns {Link} */
function example(deal) {
  return { ...BLANK, editing: false, ...deal };
}

/** The first four come from `shedsolve generate`; the last two are the deals that the project began with. */
export const EXAMPLES = {
  warmUp: example({ hands: { A: "559Kr", B: "TJJA" } }),
  level: example({ hands: { A: "44579KK2", B: "67TTQAr" } }),
  expert: example({ hands: { A: "4667TTJJQQQ2", B: "3588JKKAA2" } }),
  team: example({ hands: { A: "56699JQK", B: "358TK", C: "788TK" } }),
  foundingLoss: example({ hands: { A: "445", B: "3448T" }, rules: "1" }),
  foundingWin: example({ hands: { A: "445R", B: "3448T" }, rules: "1" }),
};

/** @param {Link} link */
function isExample({ hands, rules }) {
  return Object.values(EXAMPLES).some(
    (deal) => deal.hands.A === hands.A && deal.hands.B === hands.B && deal.rules === rules,
  );
}

/**
 * An empty deal like that of `link`, since the next level of a game has as many hands and the same rules.
 * The rules of an example were not the user's choice, so they are left behind. A real game starts with its bidding.
 * @param {Link} link
 * @returns {Link}
 */
export function nextDeal(link) {
  const hands = { ...BLANK.hands, C: link.hands.C === undefined ? undefined : "" };
  const { me, objective, ban } = link;
  const highest = me && isDouDizhu(link) ? 0 : null;
  return { ...BLANK, hands, me, highest, objective, ban, rules: isExample(link) ? BLANK.rules : link.rules };
}

const SIZES = {
  endgame: { two: [10, 10], three: [10, 7, 7] },
  full: { two: [20, 17], three: [20, 17, 17] },
};

/**
 * A random deal with the rules and the number of hands of `link`.
 * @param {Link} link
 * @param {keyof typeof SIZES} size
 */
export function randomDeal(link, size) {
  const [A, B, C] = dealAtRandom(SIZES[size][link.hands.C === undefined ? "two" : "three"]);
  return example({ hands: { A, B, C }, rules: link.rules, ban: link.ban });
}
