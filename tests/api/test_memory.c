/* Each allocation of a request fails in turn. The address sanitizer's build also shows that nothing leaks. */
#include "api/ask.h"
#include "api/cases.h"
#include "api/questions/prove.h"

#include <stdlib.h>

static long allocations_left = -1; /* before one fails */

static bool allocation_fails(void) { return allocations_left >= 0 && allocations_left-- == 0; }

void *__real_malloc(size_t size), *__real_calloc(size_t count, size_t size), *__real_realloc(void *old, size_t size);
void *__wrap_malloc(size_t size), *__wrap_calloc(size_t count, size_t size), *__wrap_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size) { return allocation_fails() ? NULL : __real_malloc(size); }
void *__wrap_calloc(size_t count, size_t size) { return allocation_fails() ? NULL : __real_calloc(count, size); }
void *__wrap_realloc(void *old, size_t size) { return allocation_fails() ? NULL : __real_realloc(old, size); }

static bool answer_try(const char *body, bool unknown, ApiAnswer *answer, ApiError *error) {
  ApiRequest request;
  if (!api_parse(body, strlen(body), &(ApiParsing){0}, &request, error)) return false;
  return api_answer(ask_solver(), &request, &(ShedLimits){.nodes = unknown}, answer, error);
}

/* Case 1 is the answer with next to no search. */
START_TEST(a_failed_allocation_fails_just_its_request) {
  cJSON_InitHooks(&(cJSON_Hooks){.malloc_fn = __wrap_malloc, .free_fn = free});
  ck_assert_ptr_nonnull(ask_solver());
  const char *body =
      json_from("{'hands':{'A':'3445R','B':['3','8','T']},'detail':'moves','distance':true,'tree_depth':4}");
  int failures = 0;
  bool reached = true;
  for (long allowed = 0; reached; allowed++) {
    ApiAnswer answer = {0};
    ApiError error;
    allocations_left = allowed;
    bool good = answer_try(body, _i == 1, &answer, &error);
    reached = allocations_left < 0;
    allocations_left = -1;
    ck_assert(good || reached);
    if (good)
      ck_assert(answer.progress.complete == (_i == 0) &&
                (_i == 1 || strncmp(answer.bytes.data, "\"winner\":\"A\"", 12) == 0));
    else
      ck_assert_int_eq(error.code, API_INTERNAL);
    failures += !good;
    buffer_free(&answer.bytes);
  }
  ck_assert_int_gt(failures, 20);
}

static const struct {
  const ApiQuestion *question;
  const char *body;
} resumable[] = {{&review_question, "{'hands':['445R','3448T'],'rules':1,'plays':'5 8 R pass'}"},
                 {&puzzle_question, "{'sizes':[5,5]}"},
                 {&prove_question, "{'hands':['3456789K','345678TA'],'rules':1}"}};

START_TEST(work_goes_on_after_a_failed_allocation_and_has_lost_nothing) {
  ask_question(resumable[_i].question);
  ApiRequest request = request_from(resumable[_i].body);
  ApiAnswer wanted = {0};
  ApiError error;
  ck_assert(api_answer(ask_solver(), &request, NULL, &wanted, &error));
  int failures = 0;
  bool reached = true;
  for (long allowed = 0; reached; allowed++) {
    ApiWork work = {.solver = ask_solver(), .request = &request};
    Buffer answer = {0};
    allocations_left = allowed;
    failures += !(api_work_run(&work, NULL, &error) && api_work_write(&work, &answer, &error));
    reached = allocations_left < 0;
    allocations_left = -1;
    ck_assert(api_work_run(&work, NULL, &error) && api_work_write(&work, &answer, &error));
    ck_assert(answer.size == wanted.bytes.size && memcmp(answer.data, wanted.bytes.data, answer.size) == 0);
    buffer_free(&answer);
    api_work_end(&work);
  }
  ck_assert_int_gt(failures, 1);
  buffer_free(&wanted.bytes);
}

void memory_tests_add(TCase *tests) {
  tcase_add_loop_test(tests, a_failed_allocation_fails_just_its_request, 0, 2);
  tcase_add_loop_test(tests, work_goes_on_after_a_failed_allocation_and_has_lost_nothing, 0, COUNT(resumable));
}
