#include "cli/fields.h"

#include "api/notation/items.h"
#include "api/notation/names.h"

#include <assert.h>
#include <stdio.h>

/* The kinds of command, and the sets of them that share a flag. */
enum {
  FOR_PUZZLE = 1,
  FOR_HAND = 2,
  FOR_BATCH = 4,
  FOR_OPEN_DEAL = 8,
  FOR_HIDDEN_CARDS = 16,
  FOR_ONE_DEAL = FOR_OPEN_DEAL | FOR_HIDDEN_CARDS,
  FOR_CARDS = FOR_HAND | FOR_BATCH | FOR_ONE_DEAL,
  FOR_ANY = FOR_PUZZLE | FOR_CARDS
};

static const struct {
  unsigned commands;
  Flag flag;
} shared[] = {
    {FOR_ANY, {"rules", "R", "The rule set (default: standard, or that of --encoding):", .choice = shed_rules_name}},
    {FOR_ANY, {"ban", "KIND,...", .help = "Kinds that may not be played, such as trio_pair,four_solos"}},
    {FOR_ANY, {"both-jokers", .help = "The jokers may be kickers together; =false forbids it"}},
    {FOR_ANY, {"repeated-kickers", .help = "Solo kickers may repeat a rank; =false forbids it"}},
    {FOR_CARDS, {"encoding", "NAME", .help = "douzero, botzone or openspiel for integers such as 3,3,17"}},
    {FOR_BATCH | FOR_ONE_DEAL, {"turn", "SEAT", .help = "The seat to move: A (the default), B or C"}},
    {FOR_CARDS,
     {"timeout-ms", "MS", "Time allowed (default 60000; in a batch, 5000 a line)", .min = 1, .max = INT64_MAX}},
    {FOR_ONE_DEAL, {"last", "CARDS", .help = "The play to beat"}},
    {FOR_ONE_DEAL, {"by", "SEAT", .help = "Who played it (default: the seat before --turn)"}},
    {FOR_ONE_DEAL, {"plays", "'PLAY ...'", .help = "Plays and passes made since, such as '44 pass 5'"}},
    {FOR_HAND | FOR_ONE_DEAL, {"id", "TEXT", .help = "Echoed in the JSON reply"}},
    {FOR_HIDDEN_CARDS, {"unseen", "CARDS", .help = "What the ? are drawn from (default: the rest of the deck)"}},
    {FOR_HIDDEN_CARDS, {"played", "CARDS", .help = "Cards that are out of the game, and in no other flag"}},
    {FOR_HIDDEN_CARDS,
     {"history", "'PLAY ...'", .help = "The turns that led to these hands, which hint at the hidden cards"}},
};

static unsigned command_kind(const ApiQuestion *question) {
  if (!question) return FOR_BATCH;
  if (!question->has_deal) return question->has_hand ? FOR_HAND : FOR_PUZZLE;
  return question->has_hidden_cards ? FOR_HIDDEN_CARDS : FOR_OPEN_DEAL;
}

const char **fields_text(Fields *fields, const char *name) {
  size_t index = 0;
  while (index < fields->count && strcmp(fields->texts[index].name, name) != 0) index++;
  assert(index < MAX_FLAGS);
  if (index == fields->count) fields->texts[fields->count++].name = name;
  return &fields->texts[index].text;
}

static void flag_add(Flag flags[MAX_FLAGS], size_t *count, Fields *fields, Flag flag) {
  char *name = fields->names[*count];
  assert(*count < MAX_FLAGS);
  snprintf(name, sizeof *fields->names, "%s", flag.name);
  for (char *c = strchr(name, '_'); c; c = strchr(c, '_')) *c = '-';
  for (size_t i = 0; i < *count; i++)
    if (strcmp(flags[i].name, name) == 0) return;
  flag.name = name;
  flag.text = fields_text(fields, name);
  flags[(*count)++] = flag;
}

int fields_parse_flags(const Command *command, Fields *fields, int argc, char **argv) {
  Flag flags[MAX_FLAGS];
  Command whole = *command;
  whole.flags = memcpy(flags, command->flags, command->flag_count * sizeof *flags);
  for (size_t i = 0; i < sizeof shared / sizeof *shared; i++)
    if (shared[i].commands & command_kind(fields->question)) flag_add(flags, &whole.flag_count, fields, shared[i].flag);
  for (int i = 0; api_question(i); i++) {
    const ApiQuestion *question = api_question(i);
    if (fields->question ? question != fields->question : !api_has_cards(question)) continue;
    for (const ApiField *own = question->fields; own < question->fields + api_field_count(question); own++)
      flag_add(flags, &whole.flag_count, fields,
               (Flag){own->name, own->value, own->help, .max = own->type == API_NUMBER_FIELD ? API_MAX_INTEGER : 0});
  }
  return flags_parse(&whole, argc, argv);
}

bool fields_read_defaults(const Fields *fields, ApiRequest *defaults, ApiError *error) {
  return api_parse_defaults(fields->texts, fields->count, fields->question, defaults, error);
}

/* The operands as one text. If none has a space they are the words of a line, such as "3 4 / 5". Otherwise the quotes
 * have shown where each hand ends, and each gets a line of its own. */
static void operands_join(char *const *operands, int count, Buffer *text) {
  bool spaced = false;
  for (int i = 0; i < count; i++) spaced = spaced || items_have_cut(span_of(operands[i]), CUT_AT_SPACES);
  for (int i = 0; i < count; i++) {
    for (const char *at = operands[i]; *at; at++) buffer_add_char(text, strchr("\t\r\n", *at) ? ' ' : *at);
    buffer_add_char(text, spaced ? '\n' : ' ');
  }
  buffer_add_char(text, '\0');
}

static bool operands_check(char *const *hands, int count, ApiError *error) {
  for (int i = 0; i < count && i < SHED_MAX_SEATS; i++)
    if (span_is_empty(span_trim(span_of(hands[i]))))
      return api_fail(error, API_empty_hand, "hands", api_text("seat", seat_names[i]));
  return count > 0 || api_fail(error, API_hand_count, "hands", api_number("count", 0));
}

bool fields_read_request(Fields *fields, char *const *hands, int hand_count, ApiFormat format, ApiRequest *request,
                         ApiError *error) {
  if (!fields_read_defaults(fields, request, error)) return false;
  bool one_hand = request->question->has_hand;
  if (!one_hand && !operands_check(hands, hand_count, error)) return false;
  Buffer text = {0};
  operands_join(hands, hand_count, &text);
  *fields_text(fields, one_hand ? "hand" : "hands") = text.data;
  const ApiParsing parsing = {.question = fields->question, .format = format};
  bool good =
      text.failed ? api_fail_memory(error) : api_parse_texts(fields->texts, fields->count, &parsing, request, error);
  buffer_free(&text);
  return good;
}
