/* The catalogue of errors, and the documents that repeat it. */
#include "api/ask.h"
#include "api/cases.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

/* What a wording shows of its reason. */
typedef struct {
  cJSON *names;      /* of its values, in order */
  char message[512]; /* with no styles */
} Wording;

static bool names_have(const cJSON *names, const char *name) {
  const cJSON *item = NULL;
  cJSON_ArrayForEach(item, names) {
    if (strcmp(item->valuestring, name) == 0) return true;
  }
  return false;
}

static Wording wording_read(const char *text) {
  Wording wording = {.names = cJSON_CreateArray()};
  for (char *end = wording.message; *text; text++) {
    *end++ = *text;
    if (*text != '{' || !islower((unsigned char)text[1])) continue;
    size_t size = strcspn(text + 1, ":}");
    memcpy(end, text + 1, size);
    if (!names_have(wording.names, end)) cJSON_AddItemToArray(wording.names, cJSON_CreateString(end));
    end += size;
    text = strchr(text, '}') - 1;
  }
  return wording;
}

static cJSON *openapi_read(void) {
  size_t size = 0;
  const char *text = api_openapi(&size);
  return cJSON_ParseWithLength(text, size);
}

void assert_error_fits_catalogue(const cJSON *error) {
  const char *reason = member(error, "reason")->valuestring;
  ApiReasonRow row;
  int index = 0;
  do ck_assert_msg(api_reason_row(index++, &row), "%s is not in the catalogue", reason);
  while (strcmp(row.name, reason) != 0);
  ck_assert_str_eq(member(error, "code")->valuestring, api_code_name(row.code));
  cJSON *names = wording_read(row.wording).names, *openapi = openapi_read();
  const cJSON *name = NULL;
  ck_assert_int_eq(cJSON_GetArraySize(member(error, "values")), cJSON_GetArraySize(names));
  cJSON_ArrayForEach(name, names) {
    const cJSON *value = member(member(error, "values"), name->valuestring);
    const cJSON *schema = member(member(openapi, "components.schemas.Values.properties"), name->valuestring);
    const char *type = cJSON_IsArray(value) ? "array" : "string";
    ck_assert_str_eq(cJSON_IsNumber(value) ? "integer" : type, member(schema, "type")->valuestring);
  }
  cJSON_Delete(names);
  cJSON_Delete(openapi);
}

START_TEST(openapi_lists_just_the_catalogues_reasons_with_their_values) {
  cJSON *openapi = openapi_read();
  const cJSON *reasons = member(openapi, "x-reasons"), *name = NULL;
  int count = 0;
  for (ApiReasonRow row; api_reason_row(count, &row); count++) {
    cJSON *names = wording_read(row.wording).names;
    ck_assert_int_le(cJSON_GetArraySize(names), SHED_MAX_VALUES);
    ck_assert_msg(cJSON_Compare(member(reasons, row.name), names, true), "x-reasons lacks \"%s\": %s", row.name,
                  member_text(names, ""));
    cJSON_ArrayForEach(name, names) {
      ck_assert_msg(member(member(openapi, "components.schemas.Values.properties"), name->valuestring),
                    "Values lacks %s", name->valuestring);
    }
    cJSON_Delete(names);
  }
  ck_assert_int_eq(cJSON_GetArraySize(reasons), count); /* so no name is in the catalogue twice */
  cJSON_Delete(openapi);
}

START_TEST(the_manual_has_just_the_catalogues_rows) {
  static char manual[1 << 16];
  FILE *file = fopen(ERRORS_PAGE, "r");
  ck_assert_uint_lt(fread(manual, 1, sizeof manual, file), sizeof manual);
  fclose(file);
  int count = 0;
  for (ApiReasonRow row; api_reason_row(count, &row); count++) {
    Wording wording = wording_read(row.wording);
    char line[1024];
    snprintf(line, sizeof line, "\n| `%s` | `%s` | %s |\n", row.name, api_code_name(row.code), wording.message);
    ck_assert_msg(strstr(manual, line), "docs/errors.md lacks%s", line);
    const cJSON *name = NULL;
    cJSON_ArrayForEach(name, wording.names) {
      snprintf(line, sizeof line, "\n| `{%s}` |", name->valuestring);
      ck_assert_msg(strstr(manual, line), "docs/errors.md lacks%s", line);
    }
    cJSON_Delete(wording.names);
  }
  for (const char *at = strstr(manual, "## Reasons"); (at = strstr(at + 1, "\n| `"));) count--;
  ck_assert_int_eq(count, 0);
}

START_TEST(values_say_what_the_message_does) {
  static const char *const cases[][3] = {
      {"{'hands':['999','99']}", "'too_many_of_rank'", "{'holders':['A','B'],'count':5,'rank':'9'}"},
      {"{'hands':['TTTTT','3']}", "'too_many_of_rank'", "{'holders':['A'],'count':5,'rank':'T'}"},
      {"{'hands':['3','4'],'last':{'play':'RR'}}", "'too_many_of_rank'", "{'holders':['last'],'count':2,'rank':'R'}"},
      {"{'hands':['3334','55'],'last':{'play':'66'},'plays':['3334']}", "'wrong_kind'",
       "{'cards':'3334','last':'66','kind':'trio_solo','last_kind':'pair'}"},
      {"{'hands':['3','4'],'detail':'{choices}'}", "'unknown_choice'",
       "{'field':'detail','text':'{choices}','choices':['winner','summary','moves']}"},
      {"{\n ]", "'json_needs_key'", "{'line':2,'column':2}"},
  };
  for (int i = 0; i < COUNT(cases); i++) {
    const cJSON *reply = ask(cases[i][0]);
    assert_member(reply, "error.reason", cases[i][1]);
    assert_member(reply, "error.values", cases[i][2]);
  }
}

START_TEST(a_fault_can_be_worded_in_another_language) {
  ShedCards cards = 0;
  ShedFault fault;
  shed_cards_parse("99999", &cards, &fault);
  shed_fault_word(&fault, "{rank} 有 {count} 张 {other}", fault.values, fault.value_count);
  ck_assert_str_eq(fault.message, "9 有 5 张 {other}");
  ck_assert_str_eq(fault.reason, "too_many_of_rank");
}

START_TEST(the_reply_for_no_memory_is_the_catalogues) {
  ApiError error;
  Buffer out = {0};
  api_fail_memory(&error);
  api_write_error(&out, &error, NULL, 0);
  buffer_add_char(&out, '\0');
  ck_assert_str_eq(out.data, api_no_memory_reply);
  buffer_free(&out);
}

void error_tests_add(TCase *tests) {
  tcase_add_test(tests, openapi_lists_just_the_catalogues_reasons_with_their_values);
  tcase_add_test(tests, the_manual_has_just_the_catalogues_rows);
  tcase_add_test(tests, values_say_what_the_message_does);
  tcase_add_test(tests, a_fault_can_be_worded_in_another_language);
  tcase_add_test(tests, the_reply_for_no_memory_is_the_catalogues);
}
