#include "verify/cases.h"

#include <stdlib.h>
#include <string.h>

Deal deal_random(Random *random, int seats, int most_cards) {
  int names = 1;
  while (shed_rules_name(names)) names++;
  for (;;) {
    Deal deal = {.name = shed_rules_name(random_below(random, names))};
    deal.rules = rules_from(deal.name);
    for (int bans = random_below(random, 8) - 4; bans > 0; bans--)
      shed_rules_ban(&deal.rules, (ShedKind)random_below(random, SHED_KINDS), NULL);
    deal.rules.both_jokers ^= random_below(random, 6) == 0;
    deal.rules.repeated_kickers ^= random_below(random, 6) == 0;
    deal.position = random_position(random, &deal.rules, seats, most_cards);
    if (shed_tool_check(deal.name, &deal.rules, &deal.position, NULL) == SHED_OK) return deal;
  }
}

/* Not with realloc, which a test makes fail. */
bool text_add(void *context, const char *more, size_t size) {
  Text *text = context;
  char *data = calloc(text->size + size + 1, 1);
  if (!data) abort();
  if (text->data) memcpy(data, text->data, text->size);
  memcpy(data + text->size, more, size);
  free(text->data);
  *text = (Text){data, text->size + size};
  return true;
}

Text strategy_of(const Deal *deal) {
  Text text = {0};
  ShedStrategyProgress progress;
  ShedStatus status = shed_prove(solver, deal->name, &deal->rules, &deal->position,
                                 &(ShedStrategyOutput){text_add, &text, 0}, NULL, &progress, NULL);
  ck_assert(status == SHED_OK && progress.state == SHED_STRATEGY_COMPLETE);
  return text;
}

Outcome bytes_verify(const char *bytes, size_t size, size_t memory) {
  Outcome outcome = {0};
  FILE *streams[] = {fmemopen((char *)bytes, size, "r"), fmemopen(outcome.report, sizeof outcome.report, "w"),
                     fmemopen(outcome.errors, sizeof outcome.errors, "w")};
  outcome.finding = verify(streams[0], memory, streams[1], streams[2]);
  for (int i = 0; i < 3; i++) fclose(streams[i]);
  return outcome;
}

Outcome text_verify(const char *text) { return bytes_verify(text, strlen(text), (size_t)256 << 20); }
