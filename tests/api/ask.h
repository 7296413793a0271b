/* Requests and replies for tests. In their JSON, ' stands for " and ` for '. Results last until the next call. */
#ifndef TESTS_API_ASK_H
#define TESTS_API_ASK_H

#include "api/api.h"

#include <cJSON.h>
#include <check.h>

const char *json_from(const char *text);

/* What the rest of the test asks. It starts as "solve". */
void ask_question(const ApiQuestion *question);

/* A request that must be good. */
ApiRequest request_from(const char *text);

bool requests_share_key(const ApiRequest *one, const ApiRequest *other);

/* The solver that the test shares. */
ShedSolver *ask_solver(void);

/* The reply or the error for some bytes. */
const char *ask_bytes(const char *body, size_t size, ApiFormat format);

/* The same, parsed. */
const cJSON *ask(const char *text);

/* The member at a path such as "tree.line.0.by", or NULL. */
const cJSON *member(const cJSON *value, const char *path);

/* That member as JSON with ' for ", or "absent". */
const char *member_text(const cJSON *value, const char *path);

#define assert_member(value, path, wanted) ck_assert_str_eq(member_text(value, path), wanted)

typedef struct {
  const char *body, *code, *field, *words; /* `words` are somewhere in the message */
} Refusal;

void assert_refused(const Refusal *refusal);

/* The error has the code and the values of its reason, each of the type that OpenAPI gives it. */
void assert_error_fits_catalogue(const cJSON *error);

void ask_end(void);

#endif
