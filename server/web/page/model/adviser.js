// The advice for one seat, which is asked for with nothing but what that seat can see.
import { requestOf, rulesOf } from "./link.js";
import { Question } from "./question.js";
import { isDouDizhu } from "./rules.js";

/** @import { RatedMove } from "./api.js" */
/** @import { Link } from "./link.js" */

/** @extends {Question<"advise">} */
export class Adviser extends Question {
  /** @param {Link} link of a real game, with its seat on turn @param {() => void} onChange */
  constructor(link, onChange) {
    const objective = isDouDizhu(link) ? link.objective : "win";
    super("advise", { ...requestOf(link), objective }, onChange);
    this.objective = objective;
  }

  get advice() {
    return this.reply;
  }

  /** @param {string} play */
  move(play) {
    return this.advice?.moves.find((move) => move.play === play);
  }

  /**
   * Whether a move wins however the cards lie, or loses so. An open-hand chance of 1 does not say that by itself: it
   * may be of some layouts only.
   * @param {RatedMove} move
   */
  isCertain({ play, chance, table_chance }) {
    if (table_chance !== null) return table_chance === 1;
    if (!this.advice || (chance !== 0 && chance !== 1)) return false;
    const { exhaustive, complete, position } = this.advice;
    return (exhaustive && complete) || play === position.hands[position.turn];
  }
}

/** The chance at the table, or under rules that have none, the chance with open hands. @param {RatedMove} move */
export function chanceOf({ table_chance, chance }) {
  return table_chance ?? chance;
}

/** What to bid. @param {Link} link for the rules and the highest bid @param {string} hand @param {() => void} onChange */
export function bidQuestion(link, hand, onChange) {
  return new Question("bid", { hand, highest: link.highest, rules: rulesOf(link) }, onChange);
}
