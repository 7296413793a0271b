/* The flags that are fields of a request, and the request that they make with the operands. */
#ifndef CLI_BODY_H
#define CLI_BODY_H

#include "api/api.h"
#include "cli/flags.h"

/* The flag for a field that only some questions have. */
typedef struct {
  const ApiField *field;
  char name[32];
  bool given;
  bool on;
  const char *text;
  int64_t number;
} QuestionFlag;

enum { MAX_QUESTION_FLAGS = API_QUESTION_COUNT * API_MAX_FIELDS };

/* One member for each field of a request. NULL, 0 and false leave the field out. */
typedef struct {
  const ApiQuestion *question; /* NULL for the default */
  const char *rules, *ban;
  bool both_jokers, both_jokers_given;
  bool repeated_kickers, repeated_kickers_given;
  const char *turn, *last, *by, *plays, *unseen, *history;
  const char *encoding, *id;
  int64_t timeout_ms;
  QuestionFlag own[MAX_QUESTION_FLAGS];
  size_t own_count;
} Fields;

/* Rows for a command's table of flags. */
// clang-format off
#define RULES_FLAGS(fields) \
  {"rules", "R", "The rule set (default: standard, or that of --encoding):", .text = &(fields).rules, \
   .choice = shed_rules_name}, \
  {"ban", "KIND,...", "Kinds that may not be played, such as trio_pair,four_solos", .text = &(fields).ban}, \
  {"both-jokers", NULL, "The jokers may be kickers together; =false forbids it", \
   .on = &(fields).both_jokers, .given = &(fields).both_jokers_given}, \
  {"repeated-kickers", NULL, "Solo kickers may repeat a rank; =false forbids it", \
   .on = &(fields).repeated_kickers, .given = &(fields).repeated_kickers_given}

#define READING_FLAGS(fields) \
  {"encoding", "NAME", "douzero, botzone or openspiel for integers such as 3,3,17", .text = &(fields).encoding}, \
  {"turn", "SEAT", "The seat to move: A (the default), B or C", .text = &(fields).turn}

#define PLAY_FLAGS(fields) \
  {"last", "CARDS", "The play to beat", .text = &(fields).last}, \
  {"by", "SEAT", "Who played it (default: the seat before --turn)", .text = &(fields).by}, \
  {"plays", "'PLAY ...'", "Plays and passes made since, such as '44 pass 5'", .text = &(fields).plays}

#define TIMEOUT_FLAG(fields, help) {"timeout-ms", "MS", help, .number = &(fields).timeout_ms, .min = 1, .max = INT64_MAX}
// clang-format on

/* flags_parse, with a flag for each field of `fields->question` that the command has none for. If that is NULL, there
 * is one for each field of any question about a deal. */
int body_parse_flags(const Command *command, Fields *fields, int argc, char **argv);

/* Gives one of those a text, as its flag would. */
void body_set(Fields *fields, const char *name, const char *text);

/* The request of some flags and two or three hands. */
bool body_parse_request(const Fields *fields, char *const *hands, int hand_count, ApiFormat format, ApiRequest *request,
                        ApiError *error);

/* The request of some flags alone, as the defaults of other requests. */
bool body_parse_defaults(const Fields *fields, ApiRequest *defaults, ApiError *error);

#endif
