#include "cli/body.h"

#include "api/notation/items.h"
#include "api/notation/names.h"
#include "api/request/texts.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

enum { NUMBER_SIZE = 24, SHARED_FIELDS = 14 };

/* ---- The flags of questions ---- */

static QuestionFlag *own_find(Fields *fields, const char *name) {
  for (size_t i = 0; i < fields->own_count; i++)
    if (strcmp(fields->own[i].field->name, name) == 0) return &fields->own[i];
  return NULL;
}

static void own_add(Fields *fields, const ApiQuestion *question) {
  for (size_t i = 0; i < api_field_count(question); i++)
    if (!own_find(fields, question->fields[i].name))
      fields->own[fields->own_count++] = (QuestionFlag){.field = &question->fields[i]};
}

static Flag own_flag(QuestionFlag *own) {
  const ApiField *field = own->field;
  snprintf(own->name, sizeof own->name, "%s", field->name);
  for (char *c = strchr(own->name, '_'); c; c = strchr(c, '_')) *c = '-';
  return (Flag){own->name,
                field->value,
                field->help,
                .on = field->type == API_SWITCH_FIELD ? &own->on : NULL,
                .text = field->type == API_TEXT_FIELD ? &own->text : NULL,
                .number = field->type == API_NUMBER_FIELD ? &own->number : NULL,
                .max = API_MAX_INTEGER,
                .given = &own->given};
}

static bool command_has_flag(const Command *command, const char *name) {
  for (size_t i = 0; i < command->flag_count; i++)
    if (strcmp(command->flags[i].name, name) == 0) return true;
  return false;
}

int body_parse_flags(const Command *command, Fields *fields, int argc, char **argv) {
  for (int i = 0; api_question(i); i++)
    if (fields->question ? fields->question == api_question(i) : api_question(i)->has_deal)
      own_add(fields, api_question(i));
  Flag flags[MAX_FLAGS];
  Command whole = *command;
  assert(command->flag_count + fields->own_count <= MAX_FLAGS);
  whole.flags = memcpy(flags, command->flags, command->flag_count * sizeof *flags);
  for (size_t i = 0; i < fields->own_count; i++) {
    Flag flag = own_flag(&fields->own[i]);
    if (!command_has_flag(command, flag.name)) flags[whole.flag_count++] = flag;
  }
  return flags_parse(&whole, argc, argv);
}

void body_set(Fields *fields, const char *name, const char *text) {
  QuestionFlag *own = own_find(fields, name);
  assert(own && own->field->type == API_TEXT_FIELD);
  own->text = text;
}

/* ---- The request ---- */

static const char *switch_text(bool given, bool on) {
  if (!given) return NULL;
  return on ? "true" : "false";
}

static const char *number_text(bool given, int64_t number, char text[NUMBER_SIZE]) {
  snprintf(text, NUMBER_SIZE, "%" PRId64, number);
  return given ? text : NULL;
}

static const char *own_text(const QuestionFlag *own, char digits[NUMBER_SIZE]) {
  if (own->field->type == API_SWITCH_FIELD) return switch_text(own->given, own->on);
  return own->field->type == API_NUMBER_FIELD ? number_text(own->given, own->number, digits) : own->text;
}

/* With no `hands`, the request is the defaults of others. */
static bool fields_parse(const Fields *fields, const char *hands, ApiFormat format, ApiRequest *request,
                         ApiError *error) {
  char timeout[NUMBER_SIZE], digits[MAX_QUESTION_FLAGS][NUMBER_SIZE];
  ApiText texts[SHARED_FIELDS + MAX_QUESTION_FLAGS] = {
      {"hands", hands},
      {"rules", fields->rules},
      {"ban", fields->ban},
      {"both_jokers", switch_text(fields->both_jokers_given, fields->both_jokers)},
      {"repeated_kickers", switch_text(fields->repeated_kickers_given, fields->repeated_kickers)},
      {"turn", fields->turn},
      {"last", fields->last},
      {"by", fields->by},
      {"plays", fields->plays},
      {"unseen", fields->unseen},
      {"history", fields->history},
      {"encoding", fields->encoding},
      {"id", fields->id},
      {"timeout_ms", number_text(fields->timeout_ms > 0, fields->timeout_ms, timeout)}};
  size_t count = SHARED_FIELDS;
  for (size_t i = 0; i < fields->own_count; i++)
    texts[count++] = (ApiText){fields->own[i].field->name, own_text(&fields->own[i], digits[i])};
  if (!hands) return api_parse_defaults(texts, count, fields->question, request, error);
  return api_parse_texts(texts, count, &(ApiParsing){.question = fields->question, .format = format}, request, error);
}

bool body_parse_defaults(const Fields *fields, ApiRequest *defaults, ApiError *error) {
  return fields_parse(fields, NULL, API_JSON, defaults, error);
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

bool body_parse_request(const Fields *fields, char *const *hands, int hand_count, ApiFormat format, ApiRequest *request,
                        ApiError *error) {
  if (!body_parse_defaults(fields, request, error)) return false;
  for (int i = 0; i < hand_count && i < SHED_MAX_SEATS; i++)
    if (span_is_empty(span_trim(span_of(hands[i]))))
      return api_fail(error, API_empty_hand, "hands", api_text("seat", seat_names[i]));
  if (hand_count == 0) return api_fail(error, API_hand_count, "hands", api_number("count", 0));
  Buffer text = {0};
  operands_join(hands, hand_count, &text);
  bool good = text.failed ? api_fail_memory(error) : fields_parse(fields, text.data, format, request, error);
  buffer_free(&text);
  return good;
}
