#include "api/ask.h"

#include <stdio.h>
#include <stdlib.h>

static ShedSolver *solver;
static Buffer reply_text;
static cJSON *reply;
static const ApiQuestion *asked;

void ask_question(const ApiQuestion *question) { asked = question; }

const char *json_from(const char *text) {
  static char json[4096];
  ck_assert_uint_lt((size_t)snprintf(json, sizeof json, "%s", text), sizeof json);
  for (char *c = json; *c; c++) {
    if (*c == '\'') *c = '"';
    if (*c == '`') *c = '\'';
  }
  return json;
}

ApiRequest request_from(const char *text) {
  ApiRequest request;
  ApiError error;
  if (!api_parse(json_from(text), strlen(text), &(ApiParsing){.question = asked}, &request, &error))
    ck_abort_msg("%s: %s", text, error.fault.message);
  return request;
}

bool requests_share_key(const ApiRequest *one, const ApiRequest *other) {
  ApiKey keys[2];
  api_key(one, &keys[0]);
  api_key(other, &keys[1]);
  return keys[0].size == keys[1].size && memcmp(keys[0].bytes, keys[1].bytes, keys[0].size) == 0;
}

ShedSolver *ask_solver(void) {
  if (!solver) solver = shed_solver_new(&(ShedOptions){.memory = 16 << 20});
  return solver;
}

const char *ask_bytes(const char *body, size_t size, ApiFormat format) {
  ApiRequest request;
  ApiError error;
  ApiAnswer answer = {0};
  buffer_clear(&reply_text);
  if (api_parse(body, size, &(ApiParsing){.question = asked, .format = format}, &request, &error) &&
      api_answer(ask_solver(), &request, NULL, &answer, &error))
    api_write_reply(&reply_text, &request, answer.bytes.data, answer.bytes.size, &(ApiReceipt){0});
  else
    api_write_error(&reply_text, &error, &request, 0);
  buffer_free(&answer.bytes);
  buffer_add_char(&reply_text, '\0');
  return reply_text.data;
}

const cJSON *ask(const char *text) {
  cJSON_Delete(reply);
  reply = cJSON_ParseWithOpts(ask_bytes(json_from(text), strlen(text), API_JSON), NULL, true);
  ck_assert_msg(reply, "the reply is no JSON: %.300s", reply_text.data);
  return reply;
}

const cJSON *member(const cJSON *value, const char *path) {
  while (value && *path) {
    char key[32];
    size_t length = strcspn(path, ".");
    snprintf(key, sizeof key, "%.*s", (int)length, path);
    value = cJSON_IsArray(value) ? cJSON_GetArrayItem(value, (int)strtol(key, NULL, 10))
                                 : cJSON_GetObjectItemCaseSensitive(value, key);
    path += length + (path[length] == '.');
  }
  return value;
}

const char *member_text(const cJSON *value, const char *path) {
  static char text[2048];
  value = member(value, path);
  if (!value) return "absent";
  char *printed = cJSON_PrintUnformatted(value);
  snprintf(text, sizeof text, "%s", printed);
  cJSON_free(printed);
  for (char *c = strchr(text, '"'); c; c = strchr(c, '"')) *c = '\'';
  return text;
}

void assert_refused(const Refusal *refusal) {
  const cJSON *error = member(ask(refusal->body), "error");
  ck_assert_msg(error, "%s was accepted", refusal->body);
  const char *message = member(error, "message")->valuestring;
  ck_assert_msg(strstr(message, refusal->words), "%s: \"%s\" lacks \"%s\"", refusal->body, message, refusal->words);
  ck_assert_str_eq(member(error, "code")->valuestring, refusal->code);
  ck_assert_pstr_eq(member(error, "field")->valuestring, refusal->field);
  assert_error_fits_catalogue(error);
}

void ask_end(void) {
  shed_solver_free(solver);
  buffer_free(&reply_text);
  cJSON_Delete(reply);
  solver = NULL;
  reply = NULL;
  asked = NULL;
}
