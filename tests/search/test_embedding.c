/* For each rule of embedding, a pattern with hands that fit it and nearly the same hands that must not. The search
 * comes to store such a pattern only in some orders of the moves, so here it is written out. */
#include "search/agreement.h"
#include "search/cases.h"
#include "search/table/embed_hand.h"
#include "search/table/embed_team.h"

#include <string.h>

typedef struct Embedding {
  const char *rules, *slots, *fitting, *misfitting; /* one losing hand or two */
  const char *marked[MOST_LOSERS], *stands[STANDINGS];
  const char *highest_spare;
  const char *last; /* a solo of C's that must stand */
} Embedding;

static const Embedding EMBEDDINGS[] = {
    /* Sizes, and slots that are shared. */
    {"pagat", "88", "5", .misfitting = "56"},
    {"pagat", "88 3", "5 3", .misfitting = "56 3"},
    {"standard", "33344488", "3334445", .misfitting = "33344456"},
    {"standard", "33344488 9", "3334445 9", .misfitting = "33344456 9"},
    {"5", "8888", "555", .misfitting = "5566"},
    {"5", "8888 3", "555 3", .misfitting = "5566 3"},
    {"5", "888 3", "566 3", .misfitting = "5566 3"},
    {"2", "88 3", "55 3", .misfitting = "5 3"},
    {"standard-rocket", "rR 3", "6 3", .misfitting = "67 3"},
    /* Marks. */
    {"pagat", "88 3", "55 3", "5 3", .marked = {"8"}},
    {"standard", "3888 9", "3555 9", "3 9", .marked = {"8"}},
    {"standard", "9 3888", "9 3555", "9 3", .marked = {NULL, "8"}},
    /* Pinned groups and spares. */
    {"standard", "3456KA 9", "3456K 9", .misfitting = "34567 9"},
    {"standard", "3456 9", "34568 9", "34567 9", .highest_spare = "8"},
    {"standard", "3 9", "8T 9", "9T 9", .highest_spare = "8"},
    /* The order between teammates. */
    {"1", "8 6", "7 7", "7 8", .stands = {[B_OVER_ALL] = "8"}},
    {"1", "8 8", "7 7", "7 8", .stands = {[B_OVER_ALL] = "8"}},
    {"1", "8 6", "7 7", "7 8", .marked = {NULL, "6"}, .stands = {[B_OVER_MARKED] = "8"}},
    {"1", "6 8", "7 7", "8 7", .stands = {[C_OVER_ALL] = "8"}},
    {"1", "6 3", "8 3", "9 3", .last = "8"},
};

static Ranks ranks_from(const char *text) { return text ? ranks_at_least(cards_from(text), 1) : 0; }

/* Returns how many hands there are. */
static int hands_from(const ShedRules *rules, const char *text, Hand hands[MOST_LOSERS]) {
  bool team = strchr(text, ' ');
  for (int i = 0; i <= team; i++) hands[i] = hand_of(rules, team ? deal_from(text).hands[i] : cards_from(text));
  return 1 + team;
}

/* No slot has a cap, and every rank is a level of its own. */
static bool embeds(const Embedding *embedding, const char *text, Proof *proof) {
  ShedRules rules = rules_from(embedding->rules);
  Hand hands[MOST_LOSERS] = {0};
  Pattern patterns[MOST_LOSERS] = {0};
  hands_from(&rules, embedding->slots, hands);
  for (int i = 0; i < MOST_LOSERS; i++) {
    patterns[i].caps = lanes_all(CAP_FREE);
    patterns[i].slots = hand_layers(&hands[i]);
    patterns[i].marked = (uint16_t)ranks_from(embedding->marked[i]);
  }
  for (int i = 0; i < STANDINGS; i++) patterns[1].stands[i] = (uint16_t)ranks_from(embedding->stands[i]);
  if (embedding->highest_spare)
    patterns[0].other_caps[1] = (int8_t)cap_up_to(ranks_lowest(ranks_from(embedding->highest_spare)));

  Losers losers = {&rules, hands, hands_from(&rules, text, hands), .levels = 2 * LANES_RISING + 3};
  if (embedding->last) {
    int rank = ranks_lowest(ranks_from(embedding->last));
    patterns[0].last_rank = (uint8_t)(rank + 1);
    losers.may_overtake = hands[0].at_least[1] & ranks_above(rank);
  }
  *proof = proof_open();
  return losers.count == 1 ? pattern_fits_hand(patterns, &losers, proof) : pattern_fits_team(patterns, &losers, proof);
}

START_TEST(a_pattern_takes_only_the_hands_that_its_proof_covers) {
  const Embedding *embedding = &EMBEDDINGS[_i];
  Proof proof;
  ck_assert(embeds(embedding, embedding->fitting, &proof));
  ck_assert(!embeds(embedding, embedding->misfitting, &proof));
}
END_TEST

START_TEST(a_team_inherits_what_its_slots_need) {
  Proof proof;
  ck_assert(embeds(&(Embedding){"1", "9 6", .stands = {"9", "9", "6"}, "4", "T"}, "38 5", &proof));
  ck_assert_int_eq(proof.caps[0][0], cap_up_to(1));
  ck_assert_uint_eq(proof.stands[B_OVER_ALL], ranks_from("8"));
  ck_assert_uint_eq(proof.stands[B_OVER_MARKED], ranks_from("8"));
  ck_assert_uint_eq(proof.stands[C_OVER_ALL], ranks_from("5"));
  ck_assert_uint_eq(proof.last_stands, 1U << C_OVER_ALL);
}
END_TEST

TCase *embedding_case(void) {
  TCase *tests = tcase_create("embedding");
  tcase_add_loop_test(tests, a_pattern_takes_only_the_hands_that_its_proof_covers, 0,
                      sizeof EMBEDDINGS / sizeof *EMBEDDINGS);
  tcase_add_test(tests, a_team_inherits_what_its_slots_need);
  return tests;
}
