/* The verifier's rules, in the library's structures. */
#include "naive/naive.h"
#include "verify/rules.h"

typedef struct {
  ShedPlay *plays;
  size_t capacity;
  size_t count;
} List;

/* Both number the kinds alike, which a test of the verifier checks. */
static ShedPlay play_for_library(Play play) { return (ShedPlay){play.cards, play.kind, play.rank, play.length}; }
static Play play_for_verifier(ShedPlay play) { return (Play){play.cards, play.kind, play.rank, play.length}; }

static Position position_for_verifier(const ShedPosition *at) {
  return (Position){
      {at->hands[0], at->hands[1], at->hands[2]}, play_for_verifier(at->last), at->seats, at->turn, at->by};
}

static void list_add(void *context, Play play) {
  List *list = context;
  if (list->count < list->capacity) list->plays[list->count] = play_for_library(play);
  list->count++;
}

size_t naive_legal_plays(const ShedRules *rules, const ShedPosition *position, ShedPlay *plays, size_t capacity) {
  Rules same = {rules->kinds, rules->split, rules->both_jokers, rules->repeated_kickers, rules->three_hands};
  Position at = position_for_verifier(position);
  List list = {plays, capacity, 0};
  for_each_choice(&same, &at, list_add, &list);
  return list.count;
}

ShedPosition naive_after(const ShedPosition *position, ShedPlay play) {
  Position at = position_for_verifier(position);
  at = after_play(&at, play_for_verifier(play));
  return (ShedPosition){{at.hands[0], at.hands[1], at.hands[2]}, play_for_library(at.last), at.seats, at.turn, at.by};
}
