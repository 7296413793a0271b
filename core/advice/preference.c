#include "advice/preference.h"

#include "advice/view.h"
#include "analysis/heuristics.h"
#include "analysis/numbers.h"

static const int16_t WEIGHTS[PREFERENCE_WEIGHTS] = {
#include "advice/tables/preference.inc"
};

/* Estimated chances that differ by less than this are too close to tell apart. */
static const double CLOSE_CHANCES = 0.1;

/* Equal sums that were added up in another order may differ by this. */
static const double ROUNDING = 1e-13;

/* The groups of just `width` cards that no other hand may beat in kind. */
static Ranks groups_unbeaten(ShedCards hand, ShedCards others, int width) {
  return ranks_exactly(hand, width) & ~ranks_below(ranks_highest(ranks_at_least(others, width) | 1));
}

/* Weak solos, weak pairs, and groups that win a trick. */
static int rest_class(ShedCards rest, ShedCards others) {
  Ranks solos = groups_unbeaten(rest, others, 1), pairs = groups_unbeaten(rest, others, 2);
  Ranks high = ranks_above(RANK_ACE),
        strong = solos | pairs | ranks_at_least(rest, 4) | (ranks_at_least(rest, 1) & high);
  int weak_solos = ranks_count(ranks_exactly(rest, 1) & ~strong),
      weak_pairs = ranks_count(ranks_exactly(rest, 2) & ~strong);
  return (capped(weak_solos, 5) * 4 + capped(weak_pairs, 3)) * 5 + capped(ranks_count(strong), 4);
}

/* For the highest kicker: its width, the cards that it leaves of its rank, and the like groups below it. */
static int kicker_class(ShedPlay play, ShedCards rest) {
  Ranks kickers = ranks_at_least(play.cards, 1) & ~ranks_run(play.rank, play.length);
  int width = KIND_SHAPES[play.kind].kicker_width;
  if (!width) return 0;
  int rank = ranks_highest(kickers), lower = ranks_count(ranks_exactly(rest, width) & ranks_below(rank));
  return 1 + ((width - 1) * 3 + capped(shed_cards_count(rest, rank), 2)) * 3 + capped(lower, 2);
}

Traits preference_traits(const ShedRules *rules, const ShedView *view, const Tally *tally) {
  const ShedPosition *at = &view->position;
  int sizes[SHED_MAX_SEATS] = {view_size(view, 0), view_size(view, 1), view_size(view, 2)};
  Situation situation = situation_of(at, sizes);
  ShedPlay play = tally->move.play, top = play.cards ? play : at->last;
  ShedCards hand = at->hands[at->turn], rest = hand - play.cards;
  ShedCards others = at->hands[0] + at->hands[1] + at->hands[2] - hand + view->unseen;

  int act = (int)shape_of(top) * 2 + !play.cards, width = top.kind == SHED_ROCKET ? 4 : KIND_SHAPES[top.kind].width;
  int by_role = situation.role * CHOICE_ACTS + act, by_stance = (int)situation.stance * CHOICE_ACTS + act;
  int turns = capped(hand_turns(rules, rest), TURN_CLASSES - 1);
  Ranks above = ranks_above(top.rank), like = ranks_exactly(rest, width),
        bodies = ranks_at_least(others, width) & above;
  int answers = ranks_count(top.length > 1 ? ranks_run_starts(bodies, top.length) : bodies);
  Ranks skipped = like & ~above & (situation.stance == STANCE_LEAD ? RANKS_ALL : ranks_above(at->last.rank));
  int retake = groups_unbeaten(rest, others, width) & above ? 2 : (like & above) != 0;

  Traits traits = {.measures = {tally->move.chance}};
  for (int i = 0; i < FLATTENINGS; i++) traits.measures[1 + i] = logit(tally->flattened[i]);
  const int rows[TRAITS] = {
      PREFER_BY_RANK + by_role * SHED_RANKS + top.rank,
      PREFER_BY_SIZES + (by_role * SIZE_CLASSES + situation.opponent) * SIZE_CLASSES + situation.partner,
      PREFER_BY_KIND + ((int)situation.stance * SHED_KINDS + play.kind) * SIZE_CLASSES + size_class(cards_size(rest)),
      PREFER_BY_TURNS + (by_stance * TURN_CLASSES + turns) * SIZE_CLASSES + situation.opponent,
      PREFER_BY_ANSWERS + (by_stance * ANSWER_CLASSES + (answers < 3 ? answers : 3 + (answers > 5))) * TURN_CLASSES +
          turns,
      PREFER_BY_SPLIT + (by_stance * 4 + capped(shed_cards_count(rest, top.rank), 3)) * HEIGHTS + height_of(top.rank),
      PREFER_BY_NEIGHBOURS + ((by_stance * 3 + capped(ranks_count(skipped), 2)) * 3 + retake) * SIZE_CLASSES +
          situation.opponent,
      PREFER_BY_REST + situation.role / SHED_MAX_SEATS * 6 * 4 * 5 + rest_class(rest, others),
      PREFER_BY_KICKER + kicker_class(play, rest)};
  for (int i = 0; i < TRAITS; i++) traits.rows[i] = (uint16_t)rows[i];
  return traits;
}

size_t preference_candidates(const Survey *survey) {
  const Tally *tallies = survey->tallies;
  double doubt = tallies[0].doubt;
  size_t count = 1;
  for (; count < survey->count; count++) {
    if (tallies[count].doubt < doubt) doubt = tallies[count].doubt;
    if (tallies[0].move.chance - tallies[count].move.chance > CLOSE_CHANCES * doubt + ROUNDING) break;
  }
  return count;
}

size_t preference_choose(const ShedRules *rules, const ShedView *view, const Survey *survey) {
  size_t best = 0, count = preference_candidates(survey);
  /* The traits were learned on Dou Dizhu. Without pairs or splitting, only the measures carry over. */
  bool traits_apply = rules->split && rules_allow(rules, SHED_PAIR);
  double best_score = 0;
  for (size_t i = 0; i < count; i++) {
    if (survey->tallies[i].move.play.cards == view->position.hands[view->position.turn]) return i;
    Traits traits = preference_traits(rules, view, &survey->tallies[i]);
    double score = 0;
    for (int j = 0; j < MEASURES; j++) score += WEIGHTS[j] * traits.measures[j];
    for (int j = 0; j < TRAITS && traits_apply; j++) score += WEIGHTS[traits.rows[j]];
    if (i > 0 && score <= best_score) continue;
    best = i;
    best_score = score;
  }
  return best;
}
