#include "api/request/rules.h"

#include "api/notation/encoding.h"
#include "api/notation/names.h"

#include <stdio.h>

#define KIND(name) (1U << SHED_##name)

/* ---- Bans ---- */

static const struct {
  const char *name;
  uint32_t kinds;
  uint32_t perhaps;                      /* the further kinds that some players mean by it */
  const char *kinds_name, *perhaps_name; /* names for those two that have one meaning */
} chinese_names[] = {
    // clang-format off
    {.name = "单张", .kinds = KIND(SOLO)},           {.name = "对子", .kinds = KIND(PAIR)},
    {.name = "三张", .kinds = KIND(TRIO)},           {.name = "三不带", .kinds = KIND(TRIO)},
    {.name = "四张", .kinds = KIND(FOUR)},           {.name = "三带一", .kinds = KIND(TRIO_SOLO)},
    {.name = "三带二", .kinds = KIND(TRIO_PAIR)},    {.name = "三带对", .kinds = KIND(TRIO_PAIR)},
    {.name = "三带一对", .kinds = KIND(TRIO_PAIR)},  {.name = "三带", .kinds = KIND(TRIO_SOLO) | KIND(TRIO_PAIR)},
    {.name = "四带两单", .kinds = KIND(FOUR_SOLOS)}, {.name = "四带二单", .kinds = KIND(FOUR_SOLOS)},
    {.name = "四带两对", .kinds = KIND(FOUR_PAIRS)}, {.name = "四带二对", .kinds = KIND(FOUR_PAIRS)},
    {.name = "顺子", .kinds = KIND(SOLO_CHAIN)},     {.name = "单顺", .kinds = KIND(SOLO_CHAIN)},
    {.name = "连对", .kinds = KIND(PAIR_CHAIN)},     {.name = "双顺", .kinds = KIND(PAIR_CHAIN)},
    {.name = "三顺", .kinds = KIND(TRIO_CHAIN)},     {.name = "飞机不带", .kinds = KIND(TRIO_CHAIN)},
    {.name = "飞机带单", .kinds = KIND(PLANE_SOLOS)}, {.name = "飞机带对", .kinds = KIND(PLANE_PAIRS)},
    {.name = "飞机带翅膀", .kinds = KIND(PLANE_SOLOS) | KIND(PLANE_PAIRS)},
    {.name = "炸弹", .kinds = KIND(BOMB)},           {.name = "王炸", .kinds = KIND(ROCKET)},
    {.name = "火箭", .kinds = KIND(ROCKET)},
    {"四带二", KIND(FOUR_SOLOS), KIND(FOUR_PAIRS), "四带两单", "四带两对"},
    {"飞机", KIND(TRIO_CHAIN), KIND(PLANE_SOLOS) | KIND(PLANE_PAIRS), "飞机不带", "飞机带翅膀"},
    // clang-format on
};

/* The row of chinese_names, or -1. */
static int chinese_name_find(const cJSON *ban) {
  for (int i = 0; cJSON_IsString(ban) && i < (int)(sizeof chinese_names / sizeof *chinese_names); i++)
    if (strcmp(chinese_names[i].name, ban->valuestring) == 0) return i;
  return -1;
}

static bool ban_read(const cJSON *ban, const char *field, uint32_t *kinds, ApiError *error) {
  const char *kind_names[SHED_KINDS] = {0};
  for (ShedKind kind = SHED_SOLO; kind < SHED_KINDS; kind++) kind_names[kind - SHED_SOLO] = shed_kind_name(kind);
  int row = chinese_name_find(ban);
  uint8_t choice = 0;
  if (row < 0 && !json_read_choice(ban, field, kind_names, &choice, error)) return false;
  *kinds = row < 0 ? KIND(SOLO) << choice : chinese_names[row].kinds;
  return true;
}

static bool kinds_ban(uint32_t kinds, const char *field, ShedRules *rules, ApiError *error) {
  ShedFault fault;
  for (; kinds; kinds &= kinds - 1)
    if (shed_rules_ban(rules, (ShedKind)__builtin_ctz(kinds), &fault) != SHED_OK)
      return api_fail_fault(error, &fault, field);
  return true;
}

/* A name with two meanings is good where both leave the same rules. */
static bool meanings_check(const cJSON *bans, const ShedRules *rules, ApiError *error) {
  const cJSON *ban = NULL;
  cJSON_ArrayForEach(ban, bans) {
    int row = chinese_name_find(ban);
    if (row >= 0 && chinese_names[row].perhaps & rules->kinds)
      return api_fail(error, API_ambiguous_ban, "rules.ban", api_text("text", chinese_names[row].name),
                      api_text("first", chinese_names[row].kinds_name),
                      api_text("second", chinese_names[row].perhaps_name));
  }
  return true;
}

static bool bans_read(const cJSON *bans, ApiRequest *request, ApiError *error) {
  if (!bans) return kinds_ban(request->named.bans, "rules.ban", &request->rules, error);
  if (!cJSON_IsArray(bans)) return api_fail(error, API_bad_bans, "rules.ban");
  request->named.bans = 0;
  size_t index = 0;
  const cJSON *ban = NULL;
  cJSON_ArrayForEach(ban, bans) {
    char field[sizeof error->field];
    uint32_t kinds = 0;
    snprintf(field, sizeof field, "rules.ban[%zu]", index++);
    if (!ban_read(ban, field, &kinds, error) || !kinds_ban(kinds, field, &request->rules, error)) return false;
    request->named.bans |= kinds;
  }
  return meanings_check(bans, &request->rules, error);
}

/* ---- The base and the switches ---- */

static bool base_read(const cJSON *value, const char *path, ApiRequest *request, ApiError *error) {
  int64_t number = 0;
  if (json_is_integer(value, &number) && number >= 1 && number <= RULES_STANDARD) {
    request->base = (uint8_t)(number - 1);
  } else if (value) {
    const char *names[MOST_RULE_SETS + 1] = {0};
    for (int i = 0; i < MOST_RULE_SETS; i++) names[i] = shed_rules_name(i);
    if (!json_read_choice(value, path, names, &request->base, error)) return false;
  } else if (!request->named.base) {
    int own = encoding_rules(request->encoding);
    request->base = own < 0 ? RULES_STANDARD : (uint8_t)own;
  }
  if (value) request->named.base = true;
  shed_rules_named(shed_rules_name(request->base), &request->rules, NULL);
  return true;
}

static bool switch_read(const cJSON *value, const char *path, uint8_t *named, bool *on, ApiError *error) {
  if (*named != API_UNSET) *on = *named == API_ON;
  if (!json_read_switch(value, path, on, error)) return false;
  if (value) *named = *on ? API_ON : API_OFF;
  return true;
}

bool rules_read(const cJSON *value, ApiRequest *request, ApiError *error) {
  enum { BASE, BAN, BOTH_JOKERS, REPEATED_KICKERS, KEYS };
  static const char *const keys[] = {"base", "ban", "both_jokers", "repeated_kickers", NULL};
  const cJSON *values[KEYS] = {[BASE] = value};
  bool object = cJSON_IsObject(value);
  ShedRules *rules = &request->rules;
  ApiNamedRules *named = &request->named;
  return (!object || json_members(value, "rules", keys, values, error)) &&
         base_read(values[BASE], object ? "rules.base" : "rules", request, error) &&
         bans_read(values[BAN], request, error) &&
         switch_read(values[BOTH_JOKERS], "rules.both_jokers", &named->both_jokers, &rules->both_jokers, error) &&
         switch_read(values[REPEATED_KICKERS], "rules.repeated_kickers", &named->repeated_kickers,
                     &rules->repeated_kickers, error);
}
