/* Named texts become the tree that the same request would have as JSON. */
#include "api/request/texts.h"

#include "api/notation/hand_list.h"
#include "api/notation/names.h"
#include "api/notation/seats.h"
#include "api/notation/tokens.h"
#include "api/request/request.h"

#include <ctype.h>
#include <stdlib.h>

bool api_read_switch(Span text, bool *on) {
  static const char *const words[] = {"false", "true", "0", "1", "no", "yes", "off", "on"};
  for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
    if (!span_is(text, words[i])) continue;
    *on = i % 2 == 1;
    return true;
  }
  return false;
}

/* ---- Values. Each is NULL if memory ran out, and a string, for the request's reader to refuse, if it is bad. ---- */

static cJSON *switch_make(Span text) {
  bool on = false;
  return api_read_switch(text, &on) ? cJSON_CreateBool(on) : json_string(text);
}

static cJSON *number_make(Span text) {
  char *end = NULL;
  long long number = strtoll(text.start, &end, 10);
  return end == text.end ? cJSON_CreateNumber((double)number) : json_string(text);
}

/* Steps over the next name of a list, which is empty at the end. */
static Span name_take(Span *list) {
  static const char32_t marks[] = COMMAS U";/|+[]'\"";
  while (span_skip_spaces(list) || span_skip_any(list, marks)) continue;
  const char *start = list->start;
  for (Span rest = *list; !span_is_empty(rest) && !span_skip_spaces(&rest) && !span_skip_any(&rest, marks);
       *list = rest)
    span_take(&rest);
  return (Span){start, list->start};
}

static cJSON *names_make(Span list) {
  cJSON *names = cJSON_CreateArray();
  for (Span name = name_take(&list); names && !span_is_empty(name); name = name_take(&list)) {
    if (json_add(names, NULL, json_string(name), &(ApiError){0})) continue;
    cJSON_Delete(names);
    return NULL;
  }
  return names;
}

/* ---- Names ---- */

typedef struct {
  const char *name;
  const char *group, *key; /* its place in a request: within the object `group`, unless that is NULL */
  cJSON *(*make)(Span text);
} Field;

/* Those that all questions share, and those of each way to give cards. A row of zeros ends each. */
static const Field of_all[] = {
    {"rules", "rules", "base", json_string},
    {"ban", "rules", "ban", names_make},
    {"both_jokers", "rules", "both_jokers", switch_make},
    {"repeated_kickers", "rules", "repeated_kickers", switch_make},
    {"id", NULL, "id", json_string},
    {"encoding", NULL, "encoding", json_string},
    {"timeout_ms", NULL, "timeout_ms", number_make},
    {0},
};
static const Field of_deals[] = {
    {"A", "hands", "A", json_string},    {"B", "hands", "B", json_string},      {"C", "hands", "C", json_string},
    {"hands", "hands", NULL, NULL},      {"last", "last", "play", json_string}, {"by", "last", "by", json_string},
    {"turn", NULL, "turn", json_string}, {"plays", NULL, "plays", json_string}, {0},
};
static const Field of_views[] = {
    {"unseen", NULL, "unseen", json_string},
    {"played", NULL, "played", json_string},
    {"history", NULL, "history", json_string},
    {0},
};
static const Field of_hands[] = {{"hand", NULL, "hand", json_string}, {0}};

/* Headings that mean something else than they say. A column of distances holds results, as those of generate do. */
static const struct {
  const char *heading, *name;
} headings[] = {
    // clang-format off
    {"distance", NULL}, {"编号", "id"}, {"rule", "rules"}, {"rule_set", "rules"}, {"规则", "rules"}, {"bans", "ban"},
    {"禁用", "ban"}, {"last_play", "last"}, {"last_move", "last"}, {"to_beat", "last"}, {"last_by", "by"},
    {"to_move", "turn"}, {"side_to_move", "turn"}, {"to_play", "turn"}, {"on_turn", "turn"}, {"whose_turn", "turn"},
    {"current_player", "turn"}, {"next_player", "turn"}, {"mover", "turn"}, {"先手", "turn"}, {"先出", "turn"},
    {"轮到", "turn"}, {"cards", "hand"}, {"手牌", "hand"}, {"highest_bid", "highest"},
    /* pandas numbers a heading that comes again. */
    {"peasant.1", API_PEASANT}, {"farmer.1", API_PEASANT}, {"农民.1", API_PEASANT}, {"農民.1", API_PEASANT},
    // clang-format on
};

/* True if the text is the name, in any case, with a space, dash, dot or nothing for each _: "Tree depth", "toMove". */
static bool name_is(Span text, const char *name) {
  for (Span wanted = span_of(name); !span_is_empty(wanted);) {
    uint32_t character = character_lower(span_take(&wanted));
    if (character == '_')
      span_skip_any(&text, U"_ -.");
    else if (character_lower(span_take(&text)) != character)
      return false;
  }
  return span_is_empty(text);
}

/* Its name is NULL if there is none. */
static Field field_named(const ApiQuestion *question, Span name) {
  static cJSON *(*const makers[])(Span text) = {
      [API_TEXT_FIELD] = json_string, [API_SWITCH_FIELD] = switch_make, [API_NUMBER_FIELD] = number_make};
  enum { LISTS = 4 };
  const Field *const lists[LISTS] = {question->has_deal ? of_deals : NULL, question->has_hand ? of_hands : NULL, of_all,
                                     question->has_hidden_cards ? of_views : NULL};
  for (size_t i = 0; i < LISTS; i++)
    for (const Field *field = lists[i]; field && field->name; field++)
      if (name_is(name, field->name)) return *field;
  for (size_t i = 0; i < api_field_count(question); i++) {
    const ApiField *own = &question->fields[i];
    if (name_is(name, own->name)) return (Field){own->name, NULL, own->name, makers[own->type]};
  }
  return (Field){0};
}

const char *api_text_name(const ApiQuestion *question, const char *heading) {
  enum { HAND_SUFFIX = sizeof "_hand" - 1 };
  Span name = span_trim(span_of(heading)), seat_name = name;
  if (span_is_empty(name) || isdigit((unsigned char)*name.start)) return NULL; /* as most hands are told at once */
  for (size_t i = 0; i < sizeof headings / sizeof *headings; i++) {
    if (!name_is(name, headings[i].heading)) continue;
    if (!headings[i].name) return NULL;
    name = seat_name = span_of(headings[i].name);
    break;
  }
  if (span_skip(&seat_name, "hands") || span_skip(&seat_name, "hand") || span_skip(&seat_name, "player"))
    span_skip_any(&seat_name, U"._ -");
  const char *suffix = seat_name.end - seat_name.start > HAND_SUFFIX ? seat_name.end - HAND_SUFFIX : seat_name.end;
  if (name_is((Span){suffix, seat_name.end}, "_hand")) seat_name.end = suffix;
  int seat = seat_named(seat_name);
  if (seat != NO_SEAT && question->has_deal) return seat == SEAT_PEASANT ? API_PEASANT : seat_names[seat];
  return field_named(question, name).name;
}

/* ---- The request ---- */

static bool text_add(cJSON *tree, const ApiQuestion *question, const ApiText *text, ApiError *error) {
  Span value = span_trim(span_of(text->text ? text->text : ""));
  if (span_is_empty(value)) return true;
  Field field = field_named(question, span_of(text->name));
  if (!field.name)
    return json_add(tree, text->name, json_string(value), error); /* to be refused as any unknown key is */
  cJSON *group = field.group ? cJSON_GetObjectItemCaseSensitive(tree, field.group) : tree;
  if (!group) {
    group = cJSON_CreateObject();
    if (!json_add(tree, field.group, group, error)) return false;
  }
  if (!field.make) return hand_list_read(span_of(text->text), group, error);
  return json_add(group, field.key, field.make(value), error);
}

/* Rules that are only a name are no object, so that an error calls them as the user did. */
static bool rules_flatten(cJSON *tree, ApiError *error) {
  cJSON *rules = cJSON_GetObjectItemCaseSensitive(tree, "rules");
  if (!rules || cJSON_GetArraySize(rules) > 1 || !cJSON_HasObjectItem(rules, "base")) return true;
  cJSON *base = cJSON_DetachItemViaPointer(rules, rules->child);
  cJSON_DeleteItemFromObjectCaseSensitive(tree, "rules");
  return json_add(tree, "rules", base, error);
}

/* A text that fails is passed over, so that the tree has the id for the error to carry. */
static bool tree_fill(cJSON *tree, const ApiQuestion *question, const ApiText *texts, size_t count, ApiError *error) {
  if (!tree) return api_fail_memory(error);
  bool good = true;
  for (size_t i = 0; i < count; i++) good = text_add(tree, question, &texts[i], error) && good;
  return good && rules_flatten(tree, error);
}

bool api_parse_texts(const ApiText *texts, size_t count, const ApiParsing *parsing, ApiRequest *request,
                     ApiError *error) {
  request_start(parsing, request);
  cJSON *tree = cJSON_CreateObject();
  bool filled = tree_fill(tree, request->question, texts, count, error);
  if (!filled) request_read_settings(tree, request, &(ApiError){0});
  bool good = filled && request_read(tree, true, request, error);
  cJSON_Delete(tree);
  return good;
}

bool api_parse_defaults(const ApiText *texts, size_t count, const ApiQuestion *question, ApiRequest *defaults,
                        ApiError *error) {
  request_start(&(ApiParsing){.question = question}, defaults);
  cJSON *tree = cJSON_CreateObject();
  bool good = tree_fill(tree, defaults->question, texts, count, error) && request_read_settings(tree, defaults, error);
  cJSON_Delete(tree);
  return good;
}
