/* The question "solve": who wins, and how. */
#include "api/questions/solve.h"

#include "api/json/reader.h"
#include "api/notation/names.h"
#include "api/questions/prove.h"

enum { DEFAULT_DOT_DEPTH = 6 };

/* ---- The request ---- */

enum { DETAIL, TREE_DEPTH, DISTANCE };

static const char *const detail_names[] = {
    [DETAIL_SUMMARY] = "summary", [DETAIL_WINNER] = "winner", [DETAIL_MOVES] = "moves"};

static bool solve_parse(const cJSON *const *values, ApiRequest *request, ApiError *error) {
  static const char *const names[] = {"winner", "summary", "moves", NULL};
  static const Detail details[] = {DETAIL_WINNER, DETAIL_SUMMARY, DETAIL_MOVES};
  SolveSettings settings = solve_settings(request);
  uint8_t choice = 0;
  int64_t depth = settings.tree_depth;
  if (!json_read_choice(values[DETAIL], "detail", names, &choice, error) ||
      !json_read_count(values[TREE_DEPTH], "tree_depth", 0, SHED_MAX_TURNS, &depth, error) ||
      !json_read_switch(values[DISTANCE], "distance", &settings.distance, error))
    return false;
  if (values[DETAIL]) settings.detail = details[choice];
  settings.tree_depth = (uint8_t)depth;
  if (request->format == API_DOT) {
    settings.detail = DETAIL_WINNER;
    if (depth == 0) settings.tree_depth = DEFAULT_DOT_DEPTH;
  }
  memcpy(request->settings, &settings, sizeof settings);
  if (request->format == API_STRATEGY) request->question = &prove_question;
  return true;
}

/* ---- The work. Its state is an analyser, or NULL if the game is over. ---- */

static bool solve_is_trivial(const ApiRequest *request) {
  SolveSettings settings = solve_settings(request);
  /* Rule 2 searches to the end of the trick, which for every move of a long hand can take half a millisecond. */
  if (request->base == RULES_2 && settings.detail == DETAIL_MOVES) return false;
  /* No ban changes Rule 1 or 2, so the base says whether a formula decides. */
  return request->base <= RULES_2 && request->position.seats == 2 && !settings.distance && settings.tree_depth == 0;
}

static size_t moves_count(const ApiRequest *request) {
  bool listed = solve_settings(request).detail == DETAIL_MOVES;
  return listed ? shed_legal_plays(&request->rules, &request->position, NULL, 0) : 0;
}

static size_t tree_count(const ApiRequest *request) {
  return solve_settings(request).tree_depth ? SHED_DEFAULT_TREE_NODES : 0;
}

static size_t solve_listed(const ApiRequest *request) { return moves_count(request) + tree_count(request); }

static size_t solve_bulk(const ApiRequest *request) {
  size_t moves = moves_count(request), nodes = tree_count(request);
  if (moves || solve_settings(request).distance) nodes *= 2; /* these choose the tree again, beside the first */
  return moves * sizeof(ShedMove) + nodes * sizeof(ShedNode);
}

static ShedQuestion question_of(const ApiRequest *request) {
  SolveSettings settings = solve_settings(request);
  return (ShedQuestion){
      .line = request->format == API_JSON && (settings.detail != DETAIL_WINNER || settings.tree_depth > 0),
      .moves = settings.detail == DETAIL_MOVES,
      .distance = settings.distance,
      .tree_depth = settings.tree_depth,
  };
}

static bool solve_run(ApiWork *work, const ShedLimits *limits, ApiError *error) {
  const ApiRequest *request = work->request;
  ShedAnalyser *analyser = work->state;
  ShedQuestion question = question_of(request);
  ShedFault fault;
  ShedStatus status = SHED_OK;
  if (!analyser)
    status = shed_analyser_new(work->solver, &request->rules, &request->position, &question, &analyser, &fault);
  work->state = analyser;
  if (status == SHED_OK) status = shed_analyser_run(analyser, limits, &work->progress, &fault);
  return status == SHED_OK || api_fail_fault(error, &fault, NULL);
}

bool solve_read(const ApiWork *work, ShedAnalysis *analysis, ApiError *error) {
  ShedFault fault;
  if (work->state)
    return shed_analyser_read(work->state, analysis, &fault) == SHED_OK || api_fail_fault(error, &fault, NULL);
  *analysis = (ShedAnalysis){.winner = shed_position_finished(&work->request->position), .complete = true};
  return true;
}

static bool solve_write(const ApiWork *work, Buffer *out, ApiError *error) {
  ShedAnalysis analysis;
  if (!solve_read(work, &analysis, error)) return false;
  (work->request->format == API_DOT ? solve_write_dot : solve_write_json)(out, work->request, &analysis);
  shed_analysis_free(&analysis);
  return true;
}

static void solve_free_state(void *state) { shed_analyser_free(state); }

const ApiQuestion solve_question = {
    .name = "solve",
    .has_deal = true,
    .has_formats = true,
    .fields = {[DETAIL] = {"detail", API_TEXT_FIELD, "LEVEL", "winner, summary (the default) or moves",
                           API_SETTING(SolveSettings, detail), detail_names},
               [TREE_DEPTH] = {"tree_depth", API_NUMBER_FIELD, "N", "Turns of the winning strategy to show",
                               API_SETTING(SolveSettings, tree_depth)},
               [DISTANCE] = {"distance", API_SWITCH_FIELD, NULL, "Find the quickest win and the longest resistance",
                             API_SETTING(SolveSettings, distance)}},
    .parse = solve_parse,
    .is_trivial = solve_is_trivial,
    .bulk = solve_bulk,
    .listed = solve_listed,
    .run = solve_run,
    .write = solve_write,
    .free_state = solve_free_state,
};
