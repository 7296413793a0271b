#include "advice/evidence.h"

#include "advice/view.h"
#include "analysis/heuristics.h"
#include "analysis/numbers.h"
#include "game/position.h"

static const int8_t WEIGHTS[EVIDENCE_WEIGHTS] = {
#include "advice/tables/evidence.inc"
};

/* Players differ from those that the weights were learned on, so no one rank may all but rule a layout out. */
static const double STRONGEST_EVIDENCE = 5;

enum { LANDLORD_CARDS = 20 };

static Region region_of(const Situation *situation, ShedPlay play, int rank) {
  if (shed_cards_count(play.cards, rank)) return REGION_PLAYED;
  if (situation->stance != STANCE_LEAD && rank <= situation->last.rank) return REGION_TOO_LOW;
  return play.cards && rank < play.rank ? REGION_PASSED_OVER : REGION_ABOVE;
}

static int place_of(ShedPlay play, ShedPlay top, Region region, int rank) {
  enum { KICKER = REGIONS, BELOW_KICKER, NEXT_TO_CHAIN, JUST_ABOVE, ACE_OR_TWO, JOKER };
  _Static_assert(JOKER + 1 == PLACES, "each place has rows");
  Ranks body = ranks_run(play.rank, play.length), kickers = ranks_at_least(play.cards, 1) & ~body;
  if (region == REGION_PLAYED) return ranks_has(kickers, rank) ? KICKER : (int)region;
  if (kickers & ranks_above(rank)) return BELOW_KICKER;
  if (play.length > 1 && ranks_has(body_neighbours(body), rank)) return NEXT_TO_CHAIN;
  if (region != REGION_ABOVE) return (int)region;
  if (rank >= RANK_ACE) return rank > RANK_TWO ? JOKER : ACE_OR_TWO;
  return rank <= top.rank + 2 ? JUST_ABOVE : (int)region;
}

static Setting setting_of(const ShedRules *rules, int seats) {
  if (!rules->split) return SETTING_WHOLE_GROUPS;
  if (!rules_allow(rules, SHED_PAIR)) return SETTING_SOLOS;
  return seats == 2 ? SETTING_TWO_HANDS : SETTING_THREE_HANDS;
}

static void clue_write(Clue *clue, Setting setting, const Situation *situation, ShedPlay play) {
  ShedPlay top = play.cards ? play : situation->last;
  int act = (int)shape_of(top) * 2 + !play.cards, stance = (int)situation->stance;
  /* Exact ranks are told apart for solos and for all wider shapes. */
  int plain_act = (act >= 2) * 2 + !play.cards;
  for (int rank = 0; rank < SHED_RANKS; rank++) {
    Region region = region_of(situation, play, rank);
    int sized = (stance * ACTS + act) * SIZE_CLASSES;
    uint16_t *row = clue->rows[rank];
    row[0] = (uint16_t)(EVIDENCE_BY_ROLE + (situation->role * ACTS + act) * PLACES + place_of(play, top, region, rank));
    row[1] = (uint16_t)(EVIDENCE_BY_OWN_SIZE + (sized + situation->own) * REGIONS + (int)region);
    row[2] = (uint16_t)(EVIDENCE_BY_OPPONENT_SIZE + (sized + situation->opponent) * REGIONS + (int)region);
    row[3] =
        (uint16_t)(EVIDENCE_BY_RANK + ((stance * 4 + plain_act) * HEIGHTS + height_of(top.rank)) * SHED_RANKS + rank);
    for (int i = 0; i < ROWS_IN_CLUE; i++) row[i] += (uint16_t)(setting * ROWS_IN_SETTING);
  }
}

int evidence_list(const ShedRules *rules, const ShedView *view, int seat, Clue clues[MOST_CLUES]) {
  /* Back to where the history starts. */
  ShedPosition trick = view->position;
  trick.last = PLAY_PASS;
  trick.turn = (uint8_t)view_seat_at(view, 0);
  int sizes[SHED_MAX_SEATS] = {view_size(view, 0), view_size(view, 1), view_size(view, 2)};
  for (int i = 0; i < view->history_length; i++) {
    int by = view_seat_at(view, i);
    trick.hands[by] += view->history[i];
    sizes[by] += cards_size(view->history[i]);
  }

  int count = 0;
  for (int i = 0; i < view->history_length; i++) {
    ShedPlay play = PLAY_PASS;
    if (view->history[i]) shed_play_read(rules, view->history[i], &play, NULL);
    /* The first turn may have followed a play that is not told, unless it opened a full game. */
    if (trick.turn == seat && (i > 0 || (seat == 0 && sizes[0] == LANDLORD_CARDS))) {
      Situation situation = situation_of(&trick, sizes);
      assert(count < MOST_CLUES);
      clue_write(&clues[count], setting_of(rules, trick.seats), &situation, play);
      clues[count++].kept = trick.hands[seat] - play.cards;
    }
    sizes[trick.turn] -= cards_size(play.cards);
    trick = position_after(&trick, play);
  }
  return count;
}

void evidence_weigh(const ShedRules *rules, const ShedView *view, int seat, Likelihood *likelihood) {
  Clue clues[MOST_CLUES];
  int clue_count = evidence_list(rules, view, seat, clues);
  Ranks gone = view_ranks_gone(rules, view, seat);
  *likelihood = (Likelihood){0};
  for (int rank = 0; rank < SHED_RANKS; rank++) {
    int most = ranks_has(gone, rank) ? 0 : shed_cards_count(view->unseen, rank), sums[GROUP_SIZES] = {0};
    for (int i = 0; i < clue_count && most; i++) {
      int kept = shed_cards_count(clues[i].kept, rank);
      assert(kept + most < GROUP_SIZES); /* all are from one deck */
      for (int row = 0; row < ROWS_IN_CLUE; row++)
        for (int count = 0; count <= most; count++)
          sums[count] += WEIGHTS[clues[i].rows[rank][row] * GROUP_SIZES + kept + count];
    }
    for (int count = 0; count <= most; count++) {
      double evidence = (double)(sums[count] - sums[0]) / EVIDENCE_ONE;
      likelihood->of[rank][count] = exponential(clamped(evidence, -STRONGEST_EVIDENCE, STRONGEST_EVIDENCE));
    }
  }
}

int tidiness_start(const ShedRules *rules, const ShedView *view, int seat) {
  int plays = 0;
  for (int i = 0; i < view->history_length; i++) plays += view->history[i] && view_seat_at(view, i) == seat;
  if (!plays || !view->hidden[seat]) return NO_PLAYS_MADE;
  int block =
      ((int)setting_of(rules, view->position.seats) * PLAY_COUNTS + capped(plays / 2, PLAY_COUNTS - 1)) * HAND_LENGTHS +
      capped(view_size(view, seat) / 3, HAND_LENGTHS - 1);
  return FIRST_TIDINESS_WEIGHT + block * TIDINESS_TRAITS * TIDINESS_CLASSES;
}

void tidiness_list(const ShedRules *rules, int start, ShedCards hand, int weights[TIDINESS_TRAITS]) {
  int shortest = KIND_SHAPES[SHED_SOLO_CHAIN].shortest;
  Ranks chained = rules_allow(rules, SHED_SOLO_CHAIN) ? ranks_run_starts(ranks_at_least(hand, 1), shortest) : 0;
  for (int i = 1; i < shortest; i++) chained |= chained << 1;
  int loose = ranks_count(ranks_exactly(hand, 1) & ~chained & ranks_below(RANK_TWO));
  weights[0] = start + capped(hand_turns(rules, hand), TIDINESS_CLASSES - 1);
  weights[1] = start + TIDINESS_CLASSES + capped(loose, TIDINESS_CLASSES / 2 - 1) * 2 + (chained != 0);
}

double tidiness_weigh(const ShedRules *rules, int start, ShedCards hand) {
  if (start == NO_PLAYS_MADE) return 1;
  int weights[TIDINESS_TRAITS];
  tidiness_list(rules, start, hand, weights);
  return exponential((double)(WEIGHTS[weights[0]] + WEIGHTS[weights[1]]) / EVIDENCE_ONE);
}
