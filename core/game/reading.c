/* Reads a set of cards as a play, or says what keeps it from being one. */
#include "game/cards.h"
#include "game/fault.h"
#include "game/kinds.h"

/* What is wrong with a reading. Of several readings, the one with the earliest flaw is nearest to what was meant. */
typedef enum Flaw {
  FLAW_NONE,
  FLAW_NOT_ALLOWED,
  FLAW_BOTH_JOKERS,
  FLAW_REPEATED_KICKER,
  FLAW_NEIGHBOUR_TRIO,
  FLAW_FOUR_KICKERS,
  FLAW_EQUAL_PAIRS,
  FLAW_BODY_RANK,
  FLAW_NOT_PAIRS,
  FLAW_NO_SHAPE
} Flaw;

static const Reason FLAW_REASONS[FLAW_NO_SHAPE] = {
    [FLAW_NOT_ALLOWED] = REASON_kind_not_allowed,    [FLAW_BOTH_JOKERS] = REASON_both_jokers_as_kickers,
    [FLAW_REPEATED_KICKER] = REASON_repeated_kicker, [FLAW_NEIGHBOUR_TRIO] = REASON_kickers_next_to_plane,
    [FLAW_FOUR_KICKERS] = REASON_four_equal_kickers, [FLAW_EQUAL_PAIRS] = REASON_equal_pair_kickers,
    [FLAW_BODY_RANK] = REASON_kicker_of_body_rank,   [FLAW_NOT_PAIRS] = REASON_bad_kickers,
};

typedef struct Reading {
  ShedPlay play;
  Flaw flaw;
} Reading;

static Flaw kickers_flaw(const ShedRules *rules, ShedCards kickers, int width, Ranks body) {
  Ranks ranks = ranks_at_least(kickers, 1);
  if (width == 2 && kickers & CARDS_ONE_OF_EACH) return FLAW_NOT_PAIRS;
  if (ranks & body) return FLAW_BODY_RANK;
  if (ranks_at_least(kickers, 4)) return width == 2 ? FLAW_EQUAL_PAIRS : FLAW_FOUR_KICKERS;
  if (width == 2) return FLAW_NONE;
  if (ranks_at_least(kickers, 3) & body_neighbours(body)) return FLAW_NEIGHBOUR_TRIO;
  if (ranks_at_least(kickers, 2) && !rules->repeated_kickers) return FLAW_REPEATED_KICKER;
  if ((ranks & RANKS_JOKERS) == RANKS_JOKERS && !rules->both_jokers) return FLAW_BOTH_JOKERS;
  return FLAW_NONE;
}

/* Keeps the better of `best` and `play`. On a tie the later kind stays, so that a bare four is called a bomb. */
static void reading_offer(Reading *best, const ShedRules *rules, ShedPlay play, Flaw flaw) {
  if (!rules_allow(rules, (ShedKind)play.kind)) flaw = flaw == FLAW_NONE ? FLAW_NOT_ALLOWED : FLAW_NO_SHAPE;
  if (flaw <= best->flaw) *best = (Reading){play, flaw};
}

static void reading_try_kind(Reading *best, const ShedRules *rules, ShedCards cards, ShedKind kind) {
  KindShape shape = KIND_SHAPES[kind];
  int size = cards_size(cards);
  int length = size / shape_stride(shape);
  if (length * shape_stride(shape) != size || length < shape.shortest || length > shape.longest) return;
  Ranks starts = ranks_at_least(cards, shape.width);
  EACH_RANK(start, length > 1 ? ranks_run_starts(starts, length) : starts) {
    ShedCards kickers = cards - cards_run(start, length, shape.width);
    ShedPlay play = {cards, (uint8_t)kind, (uint8_t)start, (uint8_t)length};
    reading_offer(best, rules, play, kickers_flaw(rules, kickers, shape.kicker_width, ranks_run(start, length)));
  }
}

/* Why equally many cards of several ranks are no chain. */
static Reason chain_flaw(Ranks ranks, int width) {
  if (ranks & ~RANKS_CHAINABLE) return REASON_chain_past_ace;
  if (!ranks_run_starts(ranks, ranks_count(ranks))) return REASON_chain_with_gap;
  return width == 1 ? REASON_short_solo_chain : REASON_short_pair_chain;
}

/* The likeliest reason why cards have the shape of no kind. */
static Reason shape_flaw(const ShedRules *rules, ShedCards cards) {
  static const ShedKind chains[] = {SHED_SOLO_CHAIN, SHED_PAIR_CHAIN, SHED_TRIO_CHAIN};
  if (cards_size(cards) > SHED_MAX_PLAY) return REASON_play_too_long;
  if (rules->kinds == KIND_BIT(SHED_SOLO)) return REASON_only_solos;
  if (rules->kinds < KIND_BIT(SHED_TRIO_SOLO)) return REASON_only_one_rank;
  if (cards_size(cards) == 2) return REASON_unequal_pair;
  Ranks ranks = ranks_at_least(cards, 1);
  for (int width = 1; width <= 3; width++)
    if (cards == ranks_spread(ranks) * (ShedCards)width && rules_allow(rules, chains[width - 1]))
      return chain_flaw(ranks, width);
  Ranks trios = ranks_at_least(cards, 3);
  if (ranks_count(trios) > 1 && (rules_allow(rules, SHED_PLANE_SOLOS) || rules_allow(rules, SHED_PLANE_PAIRS)))
    return REASON_bad_plane;
  if (ranks_count(trios) == 1) return REASON_bad_kickers;
  return REASON_no_such_kind;
}

ShedStatus shed_play_read(const ShedRules *rules, ShedCards cards, ShedPlay *play, ShedFault *fault) {
  if (cards_check(cards, NULL, SHED_PART_NONE, fault) != SHED_OK) return SHED_ILLEGAL_PLAY;
  Reading best = {PLAY_PASS, cards ? FLAW_NO_SHAPE : FLAW_NONE};
  if (cards == CARDS_JOKERS) reading_offer(&best, rules, PLAY_ROCKET, FLAW_NONE);
  for (int kind = SHED_SOLO; kind <= SHED_BOMB && best.flaw != FLAW_NONE; kind++)
    reading_try_kind(&best, rules, cards, (ShedKind)kind);

  if (best.flaw == FLAW_NONE) {
    if (play) *play = best.play;
    return SHED_OK;
  }
  if (!fault) return SHED_ILLEGAL_PLAY;
  return FAULT(fault, SHED_PART_NONE, best.flaw == FLAW_NO_SHAPE ? shape_flaw(rules, cards) : FLAW_REASONS[best.flaw],
               value_cards("cards", cards), value_text("kind", shed_kind_name((ShedKind)best.play.kind)),
               value_number("limit", SHED_MAX_PLAY));
}
