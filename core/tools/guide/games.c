#include "tools/guide/games.h"

#include <assert.h>
#include <string.h>

bool variant_read(const char *name, Variant *variant) {
  static const char *const NAMES[] = {[TWO_HANDS] = "2", [THREE_HANDS] = "3", [THREE_HANDS_SOLOS] = "solos"};
  for (*variant = TWO_HANDS; *variant <= THREE_HANDS_SOLOS; ++*variant)
    if (strcmp(name, NAMES[*variant]) == 0) return true;
  return false;
}

static ShedRules rules_draw(Variant variant, Random *random) {
  static const char *const TWO[] = {"3", "3", "4", "5", "standard", "standard"};
  static const char *const THREE[] = {"6", "standard"};
  int rule_sets = 0;
  while (shed_rules_name(rule_sets)) rule_sets++;
  assert(rule_sets > 1);
  const char *name = variant == TWO_HANDS ? TWO[random_below(random, 6)] : THREE[random_below(random, 2)];
  /* Rule 1, the first, has a formula for two hands and weights of its own for three. */
  if (random_below(random, 8) == 0) name = shed_rules_name(1 + random_below(random, rule_sets - 1));
  ShedRules rules;
  shed_rules_named(variant == THREE_HANDS_SOLOS ? "1" : name, &rules, NULL);
  for (int bans = random_below(random, 8) ? 0 : 1 + random_below(random, 2); bans > 0; bans--)
    shed_rules_ban(&rules, (ShedKind)(SHED_PAIR + random_below(random, SHED_KINDS - SHED_PAIR)), NULL);
  return rules;
}

Game game_deal(Variant variant, Random *random) {
  ShedRules rules = rules_draw(variant, random);
  bool two = variant == TWO_HANDS;
  int sizes[SHED_MAX_SEATS] = {20, two ? 20 : 17, two ? 0 : 17};
  if (random_below(random, 3) == 0) {
    int least = 5 + random_below(random, two ? 18 : 11);
    for (int seat = 0; seat < (two ? 2 : 3); seat++) sizes[seat] = least + random_below(random, 3);
  }
  return (Game){rules, random_deal(random, sizes)};
}
