#include "analysis/runout.h"

#include "analysis/canonical.h"
#include "analysis/choices.h"
#include "analysis/heuristics.h"
#include "analysis/memo.h"
#include "game/generate.h"

enum {
  NO_RUNOUT = SHED_MAX_HAND + 1,
  HANDS_BEFORE_MEMO = 8 /* most searches end sooner, and clearing a memo would be most of their cost */
};

typedef struct RunoutSearch {
  Prover *prover;
  ShedCards opponents[2];
  unsigned hands_seen;
  Memo memo; /* the results of fewest_plays, once it is open */
} RunoutSearch;

static bool memo_is_open(const RunoutSearch *search) { return search->hands_seen >= HANDS_BEFORE_MEMO; }

static bool play_is_opposed(const RunoutSearch *search, ShedPlay play) {
  const ShedRules *rules = search->prover->rules;
  return generate_plays(rules, search->opponents[0], play, RANKS_ALL, NULL, 0) ||
         (search->opponents[1] && generate_plays(rules, search->opponents[1], play, RANKS_ALL, NULL, 0));
}

/* Where every play is a solo, those below an opponent's highest card are opposed. */
static int solos_opposed(const RunoutSearch *search, ShedCards hand) {
  int highest = ranks_highest(ranks_at_least(search->opponents[0] + search->opponents[1], 1));
  return cards_size(hand & (shed_card(highest) - 1));
}

/* The fewest plays that `hand` splits into, none of which is opposed but for one if `last_is_free`. */
static int fewest_plays(RunoutSearch *search, ShedCards hand, bool last_is_free) {
  if (!hand) return 0;
  if (search->prover->rules->kinds == KIND_BIT(SHED_SOLO))
    return solos_opposed(search, hand) <= last_is_free ? cards_size(hand) : NO_RUNOUT;
  MemoKey key = {.words = {hand}, .state = last_is_free};
  if (++search->hands_seen == HANDS_BEFORE_MEMO) memo_open(&search->memo, search->prover);
  int fewest = memo_is_open(search) ? memo_find(&search->memo, &key).least : 0;
  if (fewest) return fewest;

  /* The order of the plays is free, so the one with a lowest card is chosen first. A higher group is opposed no more
   * often than a lower one, so of like groups the lowest is the kicker to give. */
  int lowest = ranks_lowest(ranks_at_least(hand, 1));
  Choices choices;
  choices_list(&choices, search->prover, &(ShedPosition){.hands = {hand}},
               hand_loose_ranks(search->prover->rules, hand));
  fewest = NO_RUNOUT;
  for (size_t i = choices.count; i-- > 0 && fewest > 1 && !search->prover->stopped;) {
    ShedPlay play = choices.plays[i];
    if (!shed_cards_count(play.cards, lowest) || (fewest == 2 && play.cards != hand)) continue;
    bool opposed = play_is_opposed(search, play);
    if (opposed && !last_is_free) continue;
    int plays = 1 + fewest_plays(search, hand - play.cards, last_is_free && !opposed);
    if (plays < fewest) fewest = plays;
  }
  choices_free(&choices);
  if (memo_is_open(search))
    memo_store(&search->memo, &key, (Bounds){(uint8_t)fewest, (uint8_t)fewest}, (uint64_t)cards_size(hand));
  return fewest;
}

/* The choices are tried from the most natural on, until one takes no more than `least` plays. */
static Runout first_play_choose(RunoutSearch *search, const ShedPosition *position, int least) {
  ShedCards hand = position->hands[position->turn];
  Choices choices;
  choices_list(&choices, search->prover, position, 0);
  size_t kept = 0;
  for (size_t i = 0; i < choices.count; i++) {
    ShedPlay play = choices.plays[i];
    if (play.cards == hand || (play.cards && !play_is_opposed(search, play))) choices.plays[kept++] = play;
  }
  choices.count = kept;
  choices_price(&choices, search->prover->rules, position, play_cost_to_winner);
  Runout best = {NO_RUNOUT, PLAY_PASS};
  while (choices.count && best.plays > least) {
    ShedPlay play = choices_take(&choices);
    int plays = 1 + fewest_plays(search, hand - play.cards, true);
    if (plays < best.plays) best = (Runout){plays, play};
  }
  choices_free(&choices);
  return best;
}

Runout runout_find(Prover *prover, const ShedPosition *position) {
  const ShedCards *hands = position->hands;
  RunoutSearch search;
  search.prover = prover;
  search.opponents[0] = position->turn ? hands[0] : hands[1];
  search.opponents[1] = position->turn ? 0 : hands[2];
  search.hands_seen = 0;
  /* A hand that follows does no better than it would on lead. */
  int least = fewest_plays(&search, hands[position->turn], true);
  Runout runout = least < NO_RUNOUT ? first_play_choose(&search, position, least) : (Runout){NO_RUNOUT, PLAY_PASS};
  if (memo_is_open(&search)) memo_close(&search.memo);
  return runout.plays < NO_RUNOUT && !prover->stopped ? runout : (Runout){0, PLAY_PASS};
}
