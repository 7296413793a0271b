#include "analysis/odds.h"

#include "game/generate.h"
#include "game/position.h"
#include "linear/linear.h"

/* Few hands have more plays, once only the lowest kickers are taken. An estimate can do without the rest. */
enum { MOST_PLAYS_RATED = 256 };

enum { MOST_PLAYS_LOOKED_AHEAD = 64 };

ShedSide winner_at_a_glance(const ShedRules *rules, const ShedPosition *position) {
  ShedVerdict verdict = {.winner = position_finished(position)};
  if (verdict.winner != SHED_UNKNOWN || linear_solve(rules, position, &verdict)) return verdict.winner;
  return position_on_lead(position) ? engine_for(0)->bound(rules, position) : SHED_UNKNOWN;
}

int odds_of_position(const ShedRules *rules, const ShedPosition *position, ShedSide side) {
  ShedPlay plays[MOST_PLAYS_RATED + 1];
  size_t count = 0;
  ShedPosition at = *position;
  for (;; at = position_after(&at, PLAY_PASS)) {
    ShedSide winner = winner_at_a_glance(rules, &at);
    if (winner != SHED_UNKNOWN) return winner == side ? ODDS_CERTAIN : -ODDS_CERTAIN;
    count = generate_plays(rules, at.hands[at.turn], at.last, 0, plays, MOST_PLAYS_RATED);
    if (count > MOST_PLAYS_RATED)
      count = generate_plays(rules, at.hands[at.turn], at.last, RANKS_ALL, plays, MOST_PLAYS_RATED);
    if (count || position_on_lead(&at)) break;
  }
  if (count > MOST_PLAYS_RATED) count = MOST_PLAYS_RATED;
  if (!position_on_lead(&at)) plays[count++] = PLAY_PASS;

  int16_t odds[MOST_PLAYS_RATED + 1];
  engine_for(0)->estimate(rules, &at, plays, count, odds);
  int best = -ODDS_CERTAIN + 1;
  for (size_t i = 0; i < count; i++)
    if (odds[i] > best) best = odds[i];
  return shed_side_of(at.turn) == side ? best : -best;
}

ShedSide odds_of_choices(const ShedRules *rules, const ShedPosition *position, const ShedPlay *plays, size_t count,
                         int16_t *odds) {
  ShedSide mover = shed_side_of(position->turn), winner = winner_at_a_glance(rules, position);
  bool lost = winner != SHED_UNKNOWN && winner != mover;
  /* Where the guide is not trained, it is asked one play later, unless that is too dear. */
  bool looking_ahead = count == 1 || (winner == mover && count <= MOST_PLAYS_LOOKED_AHEAD);
  if (!lost && !looking_ahead) engine_for(0)->estimate(rules, position, plays, count, odds);
  for (size_t i = 0; i < count && (lost || looking_ahead); i++) {
    ShedPosition next = position_after(position, plays[i]);
    odds[i] = (int16_t)(lost ? -ODDS_CERTAIN : odds_of_position(rules, &next, mover));
  }
  return winner;
}

Family family_of(const ShedRules *rules) {
  if (!rules->split) return FAMILY_WHOLE_GROUPS;
  if (rules_allow(rules, SHED_TRIO_SOLO) || rules_allow(rules, SHED_TRIO_PAIR)) return FAMILY_KICKERS;
  return rules_allow(rules, SHED_PAIR) ? FAMILY_GROUPS : FAMILY_SOLOS;
}

const Correction *correction_for(EstimateKind kind, const ShedRules *rules, int seats) {
  static const Correction CORRECTIONS[ESTIMATE_KINDS * 2 * FAMILIES] = {
#include "analysis/corrections.inc"
  };
  assert(seats == 2 || seats == 3);
  return &CORRECTIONS[((int)kind * 2 + seats - 2) * FAMILIES + (int)family_of(rules)];
}
