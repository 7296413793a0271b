#include "claims.h"

#include "cuts.h"
#include "game/ranks.h"

enum { PAIRED_RANKS = 13 }; /* the jokers make no pair */

const char *const CLAIM_NAMES[CLAIMS] = {"Theorem 4", "Theorem 5", "The value", "The formula for three blocks",
                                         "Lemma 9"};

static ShedSide leader_if(bool wins) { return wins ? SHED_SIDE_A : SHED_SIDE_B; }

/* B keeps one card of each of its ranks. */
static ShedSide margin_winner(ShedPosition *deal) {
  deal->hands[1] = ranks_spread(ranks_at_least(deal->hands[1], 1));
  int margin = cuts_best_margin(deal->hands[0], deal->hands[1]);
  return margin ? leader_if(margin > 0) : SHED_UNKNOWN;
}

static ShedSide value_winner(Values *values, Random *random, ShedPosition *deal) {
  char word[PAIRED_RANKS + 1] = {0};
  for (int rank = 5 + random_below(random, 6); rank-- > 0;) {
    int letter = random_below(random, 4);
    word[rank] = "xXoO"[letter];
    deal->hands[letter / 2] += (ShedCards)(1 + letter % 2) * shed_card(rank);
  }
  return deal->hands[0] && deal->hands[1] ? leader_if(values_find(values, blocks_from(word)) >= 0) : SHED_UNKNOWN;
}

static ShedSide blocks_winner(Random *random, ShedPosition *deal) {
  int pairs[3] = {0}, first = random_below(random, PAIRED_RANKS),
      last = first + random_below(random, PAIRED_RANKS - first);
  for (int rank = 0; rank < PAIRED_RANKS; rank++) {
    if (random_below(random, 5) == 0) continue;
    int block = (rank >= first) + (rank > last);
    pairs[block]++;
    deal->hands[block % 2] += 2 * shed_card(rank);
  }
  return deal->hands[0] && deal->hands[1] ? leader_if(sandwich_value(pairs[0], pairs[1], pairs[2]) >= 0) : SHED_UNKNOWN;
}

/* A has no single below B's top, and as many cards above that as B has in all. */
static ShedSide controls_winner(Random *random, ShedPosition *deal) {
  int top = 2 + random_below(random, 6), uncovered = 0;
  for (int rank = 0; rank < PAIRED_RANKS; rank++) {
    int of_b = rank <= top && random_below(random, 2) ? 1 + random_below(random, 3) : 0;
    int of_a = random_below(random, 5 - of_b);
    if (rank <= top ? of_a == 1 : uncovered <= 0) of_a = 0;
    uncovered += rank <= top ? of_b : -of_a;
    deal->hands[0] += (ShedCards)of_a * shed_card(rank);
    deal->hands[1] += (ShedCards)of_b * shed_card(rank);
  }
  return deal->hands[1] && uncovered <= 0 && shed_cards_size(deal->hands[0]) <= SHED_MAX_HAND ? SHED_SIDE_A
                                                                                              : SHED_UNKNOWN;
}

ShedSide claim_draw(Claim claim, Values *values, Random *random, ShedPosition *deal) {
  *deal = (ShedPosition){.seats = 2};
  if (claim == SIGN_OF_VALUE) return value_winner(values, random, deal);
  if (claim == THREE_BLOCKS) return blocks_winner(random, deal);
  if (claim == ONE_CARD_AT_A_TIME) return controls_winner(random, deal);
  int first = 2 + random_below(random, 8), second = 2 + random_below(random, 8);
  *deal = random_deal(random, (int[]){first, second, 0});
  return claim == BEST_MARGIN ? margin_winner(deal) : cuts_winner(deal);
}
