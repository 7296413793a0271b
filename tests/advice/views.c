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
