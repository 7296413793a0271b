#include "advice/cases.h"

#include <stdio.h>
#include <string.h>

ShedView view_from(const char *hands, const char *unseen) {
  ShedView view = {.position.seats = 1};
  for (; *hands; hands++) {
    int seat = view.position.seats - 1;
    if (*hands == ' ')
      view.position.seats++;
    else if (*hands == '?')
      view.hidden[seat]++;
    else
      view.position.hands[seat] += cards_from((const char[]){*hands, 0});
  }
  view.unseen = unseen ? cards_from(unseen) : shed_view_rest(&view);
  return view;
}

void view_play_all(const ShedRules *rules, ShedView *view, const char *plays) {
  char word[SHED_CARDS_TEXT];
  for (int length; sscanf(plays, "%63s%n", word, &length) == 1; plays += length) {
    ShedFault fault;
    ShedStatus status = shed_view_play(rules, view, strcmp(word, "pass") == 0 ? 0 : cards_from(word), &fault);
    ck_assert_msg(status == SHED_OK, "%s: %s", word, fault.message);
  }
}

ShedView view_hiding(Random *random, const ShedPosition *position, int most_hidden) {
  ShedView view = {.position = *position};
  ShedCards rest = shed_view_rest(&view);
  view.unseen = random_draw(random, &rest, random_below(random, 2));
  for (int seat = 0; seat < position->seats; seat++) {
    if (seat == position->turn) continue;
    ShedCards hidden = random_draw(random, &view.position.hands[seat], random_below(random, most_hidden + 1));
    view.hidden[seat] = (uint8_t)shed_cards_size(hidden);
    view.unseen += hidden;
  }
  return view;
}

ShedAdvice advised(const ShedRules *rules, const ShedView *view, ShedSampling sampling, ShedLimits limits) {
  ShedAdvice advice;
  ShedFault fault;
  if (shed_advise(rules, view, &sampling, &limits, &advice, &fault) != SHED_OK) ck_abort_msg("%s", fault.message);
  ck_assert_uint_eq(advice.move_count, naive_legal_plays(rules, &view->position, NULL, 0));
  const ShedProspect *prospects = shed_advice_prospects(&advice);
  ck_assert(!prospects == (shed_prospects_check(rules, NULL) != SHED_OK));
  for (size_t i = 0; i < advice.move_count; i++) {
    ShedAdvisedMove move = advice.moves[i];
    bool after_estimate = i && advice.moves[i - 1].chance < 1;
    if (move.wins + move.losses + move.estimated != advice.layouts) ck_abort_msg("the counts do not add up");
    if (!(move.chance >= 0 && move.chance <= 1)) ck_abort_msg("no chance");
    if (after_estimate && move.chance == 1) ck_abort_msg("a proof comes after an estimate");
    if (prospects && !(prospects[i].table_chance > 0 &&
                       prospects[i].table_chance <= (after_estimate ? prospects[i - 1].table_chance : 1)))
      ck_abort_msg("out of order");
    for (size_t j = 0; j < i; j++)
      if (advice.moves[j].play.cards == move.play.cards) ck_abort_msg("a move is listed twice");
  }
  return advice;
}

size_t dealt_index(const Dealt *dealt, const ShedPosition *layout) {
  size_t i = 0;
  while (i < dealt->count && memcmp(dealt->layouts[i].hands, layout->hands, sizeof layout->hands) != 0) i++;
  return i;
}

/* Gives the lowest unseen card to each seat that has room, and to nobody. */
static void dealt_add(Dealt *dealt, ShedView view) {
  if (view.hidden[0] + view.hidden[1] + view.hidden[2] > shed_cards_size(view.unseen)) return;
  if (!view.unseen) {
    size_t i = dealt_index(dealt, &view.position);
    if (i == MOST_DEALT) ck_abort_msg("too many layouts");
    if (i == dealt->count) {
      dealt->layouts[dealt->count++] = view.position;
      dealt->ways[i] = 0;
    }
    dealt->ways[i]++;
    dealt->all_ways++;
    return;
  }
  int rank = 0;
  while (!shed_cards_count(view.unseen, rank)) rank++;
  view.unseen -= shed_card(rank);
  dealt_add(dealt, view);
  for (int seat = 0; seat < view.position.seats; seat++) {
    if (!view.hidden[seat]) continue;
    ShedView next = view;
    next.hidden[seat]--;
    next.position.hands[seat] += shed_card(rank);
    dealt_add(dealt, next);
  }
}

void dealt_find(Dealt *dealt, const ShedView *view) {
  dealt->count = 0;
  dealt->all_ways = 0;
  dealt_add(dealt, *view);
}
