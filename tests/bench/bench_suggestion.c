/* What `suggestion` adds to a line of `shedsolve batch`: the processor time to choose and write it, against that of all
 * the rest from the request's bytes to the reply's. Reading and writing files is left out, so the share errs high.
 *
 * It fails if the share reaches 5%. */
#include "analysis/suggestion.h"
#include "api/questions/solve.h"
#include "game/random.h"
#include "tools/solvers.h"

#include <time.h>

enum { ROUNDS = 5, FLOOR_PERCENT = 5 };

typedef struct Task {
  int cards, lines;
  const char *detail;
} Task;

static const Task TASKS[] = {{5, 40000, "winner"}, {10, 20000, "winner"}, {10, 10000, "summary"}, {14, 1000, "winner"}};

static double processor_us(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

/* The processor time for the whole of each line. `lost` gets whether A loses it. */
static double lines_answer(const Task *task, const ShedPosition *deals, bool *lost, ApiRequest *request) {
  ShedSolver *solver = shed_solver_new(NULL);
  ApiAnswer answer = {0};
  Buffer out = {0};
  double start = processor_us();
  for (int i = 0; i < task->lines; i++) {
    char a[SHED_CARDS_TEXT], b[SHED_CARDS_TEXT], line[256];
    int size = snprintf(line, sizeof line, "{\"hands\": [\"%s\", \"%s\"], \"detail\": \"%s\"}",
                        shed_cards_format(deals[i].hands[0], a), shed_cards_format(deals[i].hands[1], b), task->detail);
    ApiError error;
    buffer_clear(&out);
    if (!solver || !api_parse(line, (size_t)size, &(ApiParsing){0}, request, &error) ||
        !api_reply(solver, request, (ShedLimits){0}, (uint64_t)i + 1, &answer, &out, &error))
      program_fail("a line was not answered");
    lost[i] = memmem(out.data, out.size, "resistance", strlen("resistance")) != NULL;
  }
  double spent = processor_us() - start;
  buffer_free(&answer.bytes);
  buffer_free(&out);
  shed_solver_free(solver);
  return spent / task->lines;
}

/* The same for the suggestion alone. That of a win is the best play, which is there anyway. */
static double lines_suggest(const Task *task, const ShedPosition *deals, const bool *lost, const ApiRequest *request) {
  Buffer out = {0};
  double start = processor_us();
  for (int i = 0; i < ROUNDS * task->lines; i++) {
    const ShedPosition *deal = &deals[i % task->lines];
    ShedSuggestion suggestion = {.play.cards = shed_card(0), .basis = SHED_BASIS_WIN, .chance = 1};
    if (lost[i % task->lines]) suggestion = suggestion_resist(&request->rules, deal, SHED_BY_SEARCH, false);
    buffer_clear(&out);
    solve_put_suggestion(&out, request, &suggestion);
  }
  buffer_free(&out);
  return (processor_us() - start) / (ROUNDS * task->lines);
}

int main(void) {
  bool holds = true;
  printf("| Cards | Detail | A line, us | Its suggestion, us | Added |\n|---|---|--:|--:|--:|\n");
  for (const Task *task = TASKS; task < TASKS + sizeof TASKS / sizeof *TASKS; task++) {
    ShedPosition *deals = calloc((size_t)task->lines, sizeof *deals);
    bool *lost = calloc((size_t)task->lines, sizeof *lost);
    if (!deals || !lost) program_fail("memory ran out");
    Random random = {(uint64_t)task->cards};
    for (int i = 0; i < task->lines; i++) deals[i] = random_deal(&random, (const int[]){task->cards, task->cards, 0});
    ApiRequest request = {0};
    double whole = lines_answer(task, deals, lost, &request), part = lines_suggest(task, deals, lost, &request);
    double percent = 100 * part / (whole - part);
    printf("| %d/%d | %s | %.1f | %.2f | %.1f%% |\n", task->cards, task->cards, task->detail, whole, part, percent);
    holds &= percent < FLOOR_PERCENT;
    free(deals);
    free(lost);
  }
  printf("\nunder %d%%: %s\n", FLOOR_PERCENT, holds ? "yes" : "NO");
  return holds ? EXIT_SUCCESS : EXIT_FAILURE;
}
