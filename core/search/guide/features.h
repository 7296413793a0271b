/* What the guide (guide.h) is told about a position and about a play: lists of rows of its weights.
 * Features only steer the search, so a fault here costs time and never truth. */
#ifndef SHED_FEATURES_H
#define SHED_FEATURES_H

#include "search/guide/sets.h"

/* What a group is good for. */
typedef enum Use {
  USE_SOLO,
  USE_PAIR,
  USE_TRIO,
  USE_FOUR,
  USE_SOLO_IN_RUN,
  USE_PAIR_IN_SOLO_RUN,
  USE_TRIO_IN_RUN,
  USE_BOMB_IN_RUN,
  USE_ROCKET,
  USE_PAIR_IN_PAIR_RUN,
  USE_CARRYING_TRIO,
  USE_BOMB,
  USES
} Use;

enum { PLACES_FROM_TOP = USES * 5 * 5 };

/* In the weights for positions, a block of rows for the position as a whole comes before a block for each seat. */
enum {
  SEAT_FROM_TOP = 0, /* use, opponent's and own like groups above, tie */
  SEAT_FROM_BOTTOM =
      SEAT_FROM_TOP + PLACES_FROM_TOP * 2, /* use, own and opponent's like groups below, opponent's that beat it */
  SEAT_IN_TEAM = SEAT_FROM_BOTTOM + USES * 4 * 4 * 3, /* size, the two other hands' groups above and below */
  SEAT_RUN = SEAT_IN_TEAM + 3 * 4 * 4 * 3,            /* width, start, length */
  SEAT_SIZE = SEAT_RUN + 3 * 12 * 8,
  SEAT_SHAPE = SEAT_SIZE + SHED_MAX_HAND + 1, /* loose solos, pairs and trios */
  SEAT_FACING = SEAT_SHAPE + 7 * 6 * 3,       /* width of the last play, groups above and below it */
  SEAT_TAKES = SEAT_FACING + 4 * 5 * 3,       /* whose groups, width, how many whole groups take, how many they miss */
  SEAT_TAKES_SPLIT = SEAT_TAKES + 2 * 2 * 7 * 4 * 2, /* whose, width, how many more by splitting, how many are left */
  SEAT_ROWS = SEAT_TAKES_SPLIT + 2 * 2 * 5 * 4 * 4,

  WHOLE_RULES = 0,
  WHOLE_TRICK = WHOLE_RULES + 6, /* turn, whose play, its kind */
  WHOLE_ROWS = WHOLE_TRICK + SHED_MAX_SEATS * 2 * SHED_KINDS,

  POSITION_ROWS = WHOLE_ROWS + SHED_MAX_SEATS * SEAT_ROWS,
  MOST_POSITION_FEATURES = 240
};

/* Each seat on turn has a block of rows in the weights for plays. */
enum {
  PLAY_KIND = 0,                                    /* kind, lead or whose play it follows, use of the body */
  PLAY_BODY = PLAY_KIND + SHED_KINDS * 3 * USES,    /* lead, split, the body's row from the top */
  PLAY_PLACE = PLAY_BODY + 2 * 2 * PLACES_FROM_TOP, /* width, lead, opponent's and own bodies above, own below */
  PLAY_ANSWERS = PLAY_PLACE + 4 * 2 * 5 * 4 * 4,    /* width, lead, how each other hand can answer */
  PLAY_TAKEN = PLAY_ANSWERS + 4 * 2 * 6 * 6,        /* kicker or link of a chain: cards taken, size, place */
  PLAY_LEFT = PLAY_TAKEN + 2 * 3 * USES * 4 * 3,    /* change in loose solos and pairs and in ranks in runs */
  PLAY_SIZE = PLAY_LEFT + 7 * 5 * 4,                /* cards left, weak groups left */
  PLAY_MATCHED = PLAY_SIZE + 10 * 6, /* lead, follow or kicker, split, size, the group's part in the matchings */
  PLAY_SEAT_ROWS = PLAY_MATCHED + 3 * 2 * 2 * 64,

  PLAY_ROWS = SHED_MAX_SEATS * PLAY_SEAT_ROWS,
  MOST_PLAY_FEATURES = 32
};

/* A move's cues each add a number of their own to its score, and tell nothing about the odds. */
enum {
  PLAY_CUES = 3,
  HISTORY_CUES = 6,
  WIN_COUNTS = 16,

  CUE_CARDS = 0,                   /* how many it plays */
  CUE_RANK = CUE_CARDS + 16,       /* width, rank */
  CUE_BETWEEN = CUE_RANK + 4 * 16, /* width, the opponent's groups that beat the last play and not this one */
  CUE_WINS = CUE_BETWEEN + 4 * 8,  /* a context of the history, the move's wins in it */
  CUES = CUE_WINS + HISTORY_CUES * WIN_COUNTS
};

/* A hash of where every block starts. */
#define LAYOUT_MIX(hash, value) ((hash)*1000003U + (value))
#define LAYOUT_MIX4(hash, a, b, c, d) LAYOUT_MIX(LAYOUT_MIX(LAYOUT_MIX(LAYOUT_MIX(hash, a), b), c), d)
#define SEAT_LAYOUT                                                                                                    \
  LAYOUT_MIX4(LAYOUT_MIX4(0U, USES, SEAT_FROM_BOTTOM, SEAT_IN_TEAM, SEAT_RUN), SEAT_SIZE, SEAT_SHAPE, SEAT_FACING,     \
              SEAT_TAKES)
#define POSITION_LAYOUT LAYOUT_MIX4(SEAT_LAYOUT, SEAT_TAKES_SPLIT, SEAT_ROWS, WHOLE_TRICK, WHOLE_ROWS)
#define FEATURE_LAYOUT                                                                                                 \
  LAYOUT_MIX4(LAYOUT_MIX4(POSITION_LAYOUT, PLAY_BODY, PLAY_PLACE, PLAY_ANSWERS, PLAY_TAKEN), PLAY_LEFT, PLAY_SIZE,     \
              PLAY_MATCHED, PLAY_SEAT_ROWS)

#define CUE_LAYOUT LAYOUT_MIX4(FEATURE_LAYOUT, CUE_RANK, CUE_BETWEEN, CUE_WINS, CUES)

typedef uint16_t Row;
typedef unsigned Cue;

/* A position as the seat on turn sees it. */
typedef struct FeatureContext {
  const ShedRules *rules;
  const ShedPosition *at;
  const Hand *hands;
  Row first_play_row;
  Ranks opponents[LARGEST_GROUP + 1]; /* [k]: where an opponent of the seat on turn has k cards or more */
  Lanes uses[SHED_MAX_SEATS];         /* of each seat's groups */
  Sets from_top[SHED_MAX_SEATS];
  Lanes matched; /* bits for the matchings that would shrink without each of its solos and pairs */
} FeatureContext;

/* Two hands are told apart by who is on turn, three by their seats. */
SEARCH_INLINE int seat_role(const ShedPosition *at, int seat) { return at->seats == 2 ? seat != at->turn : seat; }

/* The use of a group by its size less one, and by whether it is pinned in a chain and in a pair chain. */
SEARCH_INLINE Lanes uses_by_rules(const ShedRules *rules) {
  int8_t trio = rules->kinds & KINDS_WITH_KICKERS ? USE_CARRYING_TRIO : USE_TRIO;
  bool bombs = rules_allow(rules, SHED_BOMB);
  int8_t four = bombs ? USE_BOMB : USE_FOUR, four_in_run = bombs ? USE_BOMB_IN_RUN : USE_FOUR;
  return (Lanes){USE_SOLO,   USE_PAIR, trio, four, USE_SOLO_IN_RUN, USE_PAIR_IN_SOLO_RUN, USE_TRIO_IN_RUN, four_in_run,
                 USE_ROCKET, USE_PAIR, trio, four, USE_SOLO_IN_RUN, USE_PAIR_IN_PAIR_RUN, USE_TRIO_IN_RUN, four_in_run};
}

SEARCH_INLINE Lanes hand_uses(const Hand *hand, Lanes uses) {
  Lanes in_run = lanes_of_ranks(hand->pinned & RANKS_CHAINABLE),
        special = lanes_of_ranks(hand->pair_runs | (hand->pinned & RANKS_JOKERS));
  return lanes_look_up(uses, (lanes_of_cards(hand->cards) - 1) | (in_run & 4) | (special & 8));
}

SEARCH_INLINE Row *features_of_runs(Ranks runs, int first, Row *row) {
  EACH_RANK(start, runs & ~(runs << 1))
    *row++ = (Row)(first + start * 8 + at_most(ranks_lowest(~(runs >> start)) - 2, 7));
  return row;
}

SEARCH_INLINE Row *features_of_groups(FeatureContext *context, int seats, int seat, Row *row) {
  const ShedPosition *at = context->at;
  const Hand *hand = &context->hands[seat];
  Layers own = hand_layers(hand), next = hand_layers(&context->hands[seat + 1 == seats ? 0 : seat + 1]),
         previous = hand_layers(&context->hands[seat ? seat - 1 : seats - 1]);
  Layers first_opponent = seat == 1 ? previous : next, second_opponent = seat == 0 ? previous : first_opponent;
  Sets sizes = sets_of_sizes(hand->cards);
  Sets own_like = sets_by_size(layers_exact(own) & ~(IN_EVERY_LAYER * (hand->pinned & RANKS_CHAINABLE)), sizes);
  Sets opponent_like = sets_by_size(layers_exact(first_opponent) | layers_exact(second_opponent), sizes);
  Sets opponent_wide = sets_by_size(first_opponent | second_opponent, sizes);
  int16_t first = (int16_t)(WHOLE_ROWS + (seats == 2 ? seat != at->turn : seat) * SEAT_ROWS);

  Lanes uses = hand_uses(hand, uses_by_rules(context->rules));
  Sets use = sets_widened(uses);
  Sets from_top = (use * 5 + sets_count(opponent_like & SETS_ABOVE, 4)) * 5 + sets_count(own_like & SETS_ABOVE, 4);
  Sets from_bottom = (use * 4 + sets_count(own_like & SETS_BELOW, 3)) * 4 + sets_count(opponent_like & SETS_BELOW, 3);
  Sets top_rows = from_top * 2 - ((opponent_wide & SETS_OWN) != 0) + (int16_t)(first + SEAT_FROM_TOP);
  Sets bottom_rows = from_bottom * 3 + sets_count(opponent_wide & SETS_ABOVE, 2) + (int16_t)(first + SEAT_FROM_BOTTOM);
  Sets team_rows = {0};
  if (seats == 3) {
    Sets in_team = ((sizes - 1) * 4 + sets_count(sets_by_size(next, sizes) & SETS_ABOVE, 3)) * 4 +
                   sets_count(sets_by_size(previous, sizes) & SETS_ABOVE, 3);
    Sets mate_like = sets_by_size(layers_exact(seat == 2 ? previous : next), sizes);
    team_rows = in_team * 3 + sets_count(mate_like & SETS_BELOW, 2) + (int16_t)(first + SEAT_IN_TEAM);
  }
  EACH_RANK(rank, hand->at_least[1]) {
    row[0] = (Row)top_rows[rank];
    row[1] = (Row)bottom_rows[rank];
    row[2] = (Row)team_rows[rank];
    row += 2 + (seats == 3 && !ranks_has(hand->at_least[4], rank));
  }
  context->uses[seat] = uses;
  context->from_top[seat] = from_top;
  return row;
}

/* Solos, pairs, trios and chains of any width. */
SEARCH_INLINE int width_class(ShedPlay play) {
  return play.length > 1 ? 3 : within(KIND_SHAPES[play.kind].width, 1, 3) - 1;
}

SEARCH_INLINE Row *features_of_seat(FeatureContext *context, int seats, int seat, Row *row) {
  const ShedPosition *at = context->at;
  const Hand *hand = &context->hands[seat];
  int first = WHOLE_ROWS + seat_role(at, seat) * SEAT_ROWS;
  row = features_of_groups(context, seats, seat, row);
  if (hand->pinned) {
    row = features_of_runs(hand->solo_runs, first + SEAT_RUN, row);
    row = features_of_runs(hand->pair_runs, first + SEAT_RUN + 12 * 8, row);
    row = features_of_runs(hand->trio_runs, first + SEAT_RUN + 2 * 12 * 8, row);
  }
  *row++ = (Row)(first + SEAT_SIZE + hand->size);
  int shape = at_most(ranks_count(hand_loose(hand, 1)), 6) * 6 + at_most(ranks_count(hand_loose(hand, 2)), 5);
  *row++ = (Row)(first + SEAT_SHAPE + shape * 3 + at_most(ranks_count(hand_exactly(hand, 3)), 2));
  if (position_on_lead(at)) return row;
  int above = at_most(ranks_count(hand_bodies_over(context->rules, hand, at->last)), 4);
  int below =
      at_most(ranks_count(hand_exactly(hand, KIND_SHAPES[at->last.kind].width) & ~ranks_above(at->last.rank)), 2);
  *row++ = (Row)(first + SEAT_FACING + (width_class(at->last) * 5 + above) * 3 + below);
  return row;
}

/* Who can take how many of whose loose solos or pairs: the game turns on these matchings (bound.h). */
SEARCH_INLINE Row *features_of_matchings(FeatureContext *context, int seats, int width, Row *row) {
  const ShedPosition *at = context->at;
  /* Seats are counted from the one on turn. */
  Lanes below[SHED_MAX_SEATS], whole[SHED_MAX_SEATS], split[SHED_MAX_SEATS];
  int groups[SHED_MAX_SEATS], first[SHED_MAX_SEATS];
#pragma GCC unroll 3
  for (int i = 0; i < seats; i++) {
    int seat = at->turn + i - (at->turn + i < seats ? 0 : seats);
    ShedCards loose = ranks_spread(hand_loose(&context->hands[seat], width));
    if (rules_only_solos(context->rules)) loose = width == 1 ? at->hands[seat] : 0;
    Lanes own = lanes_of_cards(loose);
    groups[i] = cards_size(loose);
    below[i] = lanes_sum_below(own);
    whole[i] = (int8_t)groups[i] - below[i] - own;
    split[i] = lanes_sum_above(lanes_of_cards(width == 1 ? at->hands[seat] : cards_in_pairs(at->hands[seat])));
    first[i] = WHOLE_ROWS + (seats == 2 ? i : seat) * SEAT_ROWS;
  }
  Lanes matched = {0};
#pragma GCC unroll 6
  for (int pairing = 0; pairing < seats * (seats - 1); pairing++) {
    int hunter = pairing / (seats - 1), step = pairing % (seats - 1), prey = (hunter + step + 1) % seats,
        which = step * 2 + width - 1;
    Lanes covers = below[prey] + whole[hunter], wide_covers = below[prey] + split[hunter];
    /* Doubled, so that the least is odd unless a tight cover has the prey's lowest group. */
    int least = lanes_least(covers + covers - (below[prey] == 0)), taken = least / 2,
        taken_split = lanes_least(wide_covers);
    *row++ = (Row)(first[hunter] + SEAT_TAKES +
                   ((which * 7 + at_most(taken, 6)) * 4 + at_most(groups[prey] - taken, 3)) * 2 + 1 - least % 2);
    *row++ = (Row)(first[hunter] + SEAT_TAKES_SPLIT +
                   ((which * 5 + at_most(taken_split - taken, 4)) * 4 + at_most(groups[prey] - taken_split, 3)) * 4 +
                   at_most(groups[hunter] - taken, 3));

    Ranks tight = lanes_true(covers == (int8_t)taken), wide_tight = lanes_true(wide_covers == (int8_t)taken_split);
    if (hunter == 0) matched |= (LANES_RISING > (int8_t)ranks_lowest(tight)) & (int8_t)(1 << 3 * step);
    if (prey != 0) continue;
    matched |= (LANES_RISING < (int8_t)ranks_highest(tight)) & (int8_t)(2 << 3 * step);
    matched |= (LANES_RISING < (int8_t)ranks_highest(wide_tight)) & (int8_t)(4 << 3 * step);
  }
  const Hand *hand = &context->hands[at->turn];
  context->matched |= matched & lanes_of_ranks(!rules_only_solos(context->rules) ? hand_exactly(hand, width)
                                               : width == 1                      ? hand->at_least[1]
                                                                                 : 0);
  return row;
}

/* `seats` is a constant wherever this is inlined, so that its loops unroll. */
SEARCH_INLINE Row *features_of_hands(FeatureContext *context, int seats, Row *row) {
#pragma GCC unroll 1
  for (int seat = 0; seat < seats; seat++) row = features_of_seat(context, seats, seat, row);
  context->matched = (Lanes){0};
#pragma GCC unroll 1
  for (int width = 1; width <= 2; width++) row = features_of_matchings(context, seats, width, row);
  return row;
}

/* 0 on lead, 1 after the seat before, 2 when that seat has passed. */
SEARCH_INLINE int trick_state(const ShedPosition *at) {
  if (position_on_lead(at)) return 0;
  return at->seats == 3 && at->by == (at->turn + 1) % 3 ? 2 : 1;
}

/* Each role has a policy for each state of the trick. */
enum { POLICIES = SHED_MAX_SEATS * 3 };

SEARCH_INLINE int policy_index(const ShedPosition *at) { return seat_role(at, at->turn) * 3 + trick_state(at); }

/* Sets the context, writes the position's rows and returns how many there are. */
static inline int features_of_position(FeatureContext *context, const ShedRules *rules, const ShedPosition *at,
                                       const Hand *hands, Row rows[MOST_POSITION_FEATURES]) {
  context->rules = rules;
  context->at = at;
  context->hands = hands;
  context->first_play_row = (Row)(seat_role(at, at->turn) * PLAY_SEAT_ROWS);
  Row *row = rows;
  int family = rules_allow(rules, SHED_PAIR) ? 1 + rules->split : 0;
  if (rules->kinds & KINDS_WITH_KICKERS)
    family = 3 + !rules_allow(rules, SHED_FOUR) + rules_allow(rules, SHED_SOLO_CHAIN);
  *row++ = (Row)(WHOLE_RULES + family);
  *row++ = (Row)(WHOLE_TRICK + (seat_role(at, at->turn) * 2 + (trick_state(at) == 2)) * SHED_KINDS + at->last.kind);
  row = at->seats == 2 ? features_of_hands(context, 2, row) : features_of_hands(context, 3, row);
  Layers opponents = at->turn ? hand_layers(&hands[0]) : hand_layers(&hands[1]) | hand_layers(&hands[at->seats - 1]);
  for (int size = 1; size <= LARGEST_GROUP; size++) context->opponents[size] = layers_at_least(opponents, size);
  assert(row - rows <= MOST_POSITION_FEATURES);
  return (int)(row - rows);
}

/* 0: not at all; 1: only by a bomb; 2: only by splitting a group; 3: by one whole group; 4: by more; 5: by going out.
 */
SEARCH_INLINE int hand_answer(const ShedRules *rules, const Hand *hand, ShedPlay play) {
  Ranks bodies = hand_bodies_over(rules, hand, play);
  if (!bodies) return play.kind != SHED_ROCKET && hand_may_beat(rules, hand, play);
  if (hand->size == cards_size(play.cards)) return 5;
  if (play.length == 1) bodies &= hand_loose(hand, KIND_SHAPES[play.kind].width);
  return 2 + at_most(ranks_count(bodies), 2);
}

/* `how` is 0 for a lead, 1 for a follow and 2 for a kicker. */
SEARCH_INLINE Row *features_of_matched(const FeatureContext *context, int rank, int how, int taken, Row *row) {
  int size = shed_cards_count(context->at->hands[context->at->turn], rank);
  if (rules_only_solos(context->rules)) size = at_most(size, 2);
  if (size > 2) return row;
  *row = (Row)(context->first_play_row + PLAY_MATCHED + ((how * 2 + (taken < size)) * 2 + size - 1) * 64 +
               context->matched[rank]);
  return row + 1;
}

SEARCH_INLINE Row *features_of_taken(const FeatureContext *context, ShedCards taken, int kicker, Row *row) {
  const Hand *hand = &context->hands[context->at->turn];
  EACH_RANK(rank, ranks_at_least(taken, 1)) {
    int size = shed_cards_count(hand->cards, rank);
    int what =
        (kicker * 3 + at_most(shed_cards_count(taken, rank), 3) - 1) * USES + context->uses[context->at->turn][rank];
    int place = at_most(ranks_count(context->opponents[size] & ranks_above(rank)), 3) * 3 +
                at_most(ranks_count(hand_exactly(hand, size) & ranks_below(rank)), 2);
    *row++ = (Row)(context->first_play_row + PLAY_TAKEN + what * 12 + place);
    if (kicker) row = features_of_matched(context, rank, 2, shed_cards_count(taken, rank), row);
  }
  return row;
}

SEARCH_INLINE Row *features_of_rest(const FeatureContext *context, ShedPlay play, Row *row) {
  const Hand *hand = &context->hands[context->at->turn];
  Hand rest = hand_of(context->rules, hand->cards - play.cards);
  int solos = ranks_count(hand_loose(&rest, 1)) - ranks_count(hand_loose(hand, 1));
  int pairs = ranks_count(hand_loose(&rest, 2)) - ranks_count(hand_loose(hand, 2));
  int unpinned = at_most((ranks_count(hand->pinned & ~rest.pinned) + 1) / 2, 3);
  *row++ = (Row)(context->first_play_row + PLAY_LEFT + (within(solos + 2, 0, 6) * 5 + within(pairs + 2, 0, 4)) * 4 +
                 unpinned);
  int weak = 0;
  for (int size = 1; size <= 3; size++)
    weak += ranks_count(hand_loose(&rest, size) & ranks_below(ranks_highest(context->opponents[size] | 1)));
  if (context->rules->kinds & KINDS_WITH_KICKERS) weak -= ranks_count(hand_exactly(&rest, 3));
  *row++ = (Row)(context->first_play_row + PLAY_SIZE + at_most(rest.size, 9) * 6 + within(weak, 0, 5));
  return row;
}

/* Writes the rows of a play or a pass of the seat on turn, and returns how many there are. */
SEARCH_INLINE int features_of_play(const FeatureContext *context, ShedPlay play, Row rows[MOST_PLAY_FEATURES]) {
  const ShedRules *rules = context->rules;
  const ShedPosition *at = context->at;
  const Hand *hand = &context->hands[at->turn];
  int first = context->first_play_row, state = trick_state(at), lead = state == 0;
  Row *row = rows;
  if (play.kind == SHED_PASS) {
    *row = (Row)(first + PLAY_KIND + state * USES + width_class(at->last));
    return 1;
  }
  int width = play.kind == SHED_ROCKET ? 1 : KIND_SHAPES[play.kind].width, shape = width_class(play) * 2 + lead;
  *row++ = (Row)(first + PLAY_KIND + (play.kind * 3 + state) * USES + context->uses[at->turn][play.rank]);

  ShedCards body = play.kind == SHED_ROCKET ? play.cards : cards_run(play.rank, play.length, width);
  if (play.length == 1) {
    bool split = shed_cards_count(hand->cards, play.rank) != width;
    *row++ = (Row)(first + PLAY_BODY + (lead * 2 + split) * PLACES_FROM_TOP + context->from_top[at->turn][play.rank]);
    row = features_of_matched(context, play.rank, !lead, width, row);
  } else {
    row = features_of_taken(context, body, 0, row);
  }
  if (body != play.cards) row = features_of_taken(context, play.cards - body, 1, row);

  Ranks above = ranks_above(play.rank), passed_over = ranks_below(play.rank) & hand_loose(hand, width);
  if (!lead) passed_over &= ranks_above(at->last.rank);
  int place = (shape * 5 + at_most(ranks_count(context->opponents[width] & above), 4)) * 4 +
              at_most(ranks_count(hand_bodies_over(rules, hand, play)), 3);
  *row++ = (Row)(first + PLAY_PLACE + place * 4 + at_most(ranks_count(passed_over), 3));

  int next = at->turn + 1 == at->seats ? 0 : at->turn + 1;
  int last = at->seats == 3 ? hand_answer(rules, &context->hands[3 - at->turn - next], play) : 0;
  *row++ = (Row)(first + PLAY_ANSWERS + (shape * 6 + hand_answer(rules, &context->hands[next], play)) * 6 + last);
  return (int)(features_of_rest(context, play, row) - rows);
}

SEARCH_INLINE void cues_of_play(const FeatureContext *context, ShedPlay play, Cue cues[PLAY_CUES]) {
  ShedPlay last = context->at->last;
  Ranks between = ranks_below(play.rank) & (last.cards ? ranks_above(last.rank) : RANKS_ALL);
  Ranks opponents = context->opponents[within(KIND_SHAPES[play.kind].width, 1, LARGEST_GROUP)];
  cues[0] = CUE_CARDS + at_most(cards_size(play.cards), 15);
  cues[1] = CUE_RANK + width_class(play) * 16 + play.rank;
  cues[2] = CUE_BETWEEN + width_class(play) * 8 + at_most(ranks_count(between & opponents), 7);
}

#endif
