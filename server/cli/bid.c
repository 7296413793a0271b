/* shedsolve bid: whether a hand should bid to be the landlord. */
#include "api/questions/bid.h"
#include "cli/commands.h"
#include "cli/show.h"
#include "cli/solving.h"

#include <stdio.h>

static void role_show(const char *role, ShedProspect prospect) {
  printf("  as %-8s  ", role);
  show_prospect(prospect);
  putchar('\n');
}

static bool bid_print(const ApiWork *work, ApiError *error) {
  static const char *const bids[SHED_MAX_BID + 1] = {"pass", "1", "2", "3"};
  ShedBid bid;
  if (!bid_read(work->request, &bid, error)) return false;
  printf("Advised bid: %s%s%s\n\n", style(STYLE_BOLD), bids[bid.bid], style(STYLE_PLAIN));
  puts("Estimates for the game at the table:\n               " PROSPECT_HEADINGS);
  role_show("landlord", bid.landlord);
  role_show("peasant", bid.peasant);
  return true;
}

int bid_main(int argc, char **argv) {
  Fields fields = {.question = &bid_question};
  bool json = false;
  const Flag flags[] = {
      {"json", NULL, "Print the reply that POST /bid gives", .on = &json},
  };
  const Command command = {.name = "bid",
                           .operands = "HAND",
                           .about = "Advises a hand of 17 cards whether to bid for the landlord's seat, and how high.",
                           .notes = "Example:\n  shedsolve bid 3345678TJQQKAA22R --highest 1\n\n"
                                    "Exit codes: 0 advised; 1 system fault; 2 bad input.",
                           .flags = flags,
                           .flag_count = sizeof flags / sizeof *flags};
  int word_count = fields_parse_flags(&command, &fields, argc, argv);
  if (word_count < 0) return failure_code();
  return deal_answer(&fields, argv, word_count, NULL, json ? NULL : bid_print, API_JSON);
}
