/* A checked request to its answer. */
#include "api/questions/solve.h"
#include "api/notation/names.h"

#include <stdlib.h>

/* No ban changes Rule 1 or 2, so the base is all that matters. */
static bool has_formula(const ApiRequest *request) { return request->base <= RULES_2 && request->position.seats == 2; }

bool api_is_trivial(const ApiRequest *request) {
  if (shed_position_finished(&request->position) != SHED_UNKNOWN) return true;
  /* Rule 2 searches to the end of the trick, which for every move of a long hand can take half a millisecond. */
  if (request->base == RULES_2 && request->detail == API_DETAIL_MOVES) return false;
  return has_formula(request) && !request->distance && request->tree_depth == 0;
}

/* The library analyses only games that go on. */
static bool finished_analyse(const ApiRequest *request, ShedAnalysis *analysis) {
  *analysis = (ShedAnalysis){.winner = shed_position_finished(&request->position), .complete = true};
  return analysis->winner != SHED_UNKNOWN;
}

bool api_analyse(ShedSolver *solver, const ApiRequest *request, const ShedLimits *limits, ShedAnalysis *analysis,
                 ApiError *error) {
  if (finished_analyse(request, analysis)) return true;
  ShedQuestion question = {
      .line = request->format == API_JSON && (request->detail != API_DETAIL_WINNER || request->tree_depth > 0),
      .moves = request->detail == API_DETAIL_MOVES,
      .distance = request->distance,
      .tree_depth = request->tree_depth,
  };
  ShedFault fault;
  ShedStatus status = shed_analyse(solver, &request->rules, &request->position, &question, limits, analysis, &fault);
  return status == SHED_OK || api_fail_fault(error, &fault, NULL);
}

static bool answer_write(const ApiRequest *request, const ShedAnalysis *analysis, ApiAnswer *answer, ApiError *error) {
  enum { RECEIPT_ROOM = 1024 }; /* for the id, escaped, and the timing */
  buffer_clear(&answer->bytes);
  (request->format == API_DOT ? solve_write_dot : solve_write_json)(&answer->bytes, request, analysis);
  answer->complete = analysis->complete;
  answer->winner = analysis->winner;
  answer->nodes = analysis->nodes;
  if (answer->bytes.failed) return api_fail_memory(error);
  if (answer->bytes.size + RECEIPT_ROOM <= API_MAX_REPLY) return true;
  return api_fail(error, API_reply_too_large, NULL, api_number("limit", API_MAX_REPLY));
}

bool api_answer(ShedSolver *solver, const ApiRequest *request, const ShedLimits *limits, ApiAnswer *answer,
                ApiError *error) {
  ShedAnalysis analysis;
  if (!api_analyse(solver, request, limits, &analysis, error)) return false;
  bool written = answer_write(request, &analysis, answer, error);
  shed_analysis_free(&analysis);
  return written;
}

/* Every legal choice, with nothing known about it. NULL if memory ran out. */
static ShedMove *moves_list(const ApiRequest *request, size_t count) {
  ShedPlay *plays = calloc(count, sizeof *plays);
  ShedMove *moves = plays ? calloc(count, sizeof *moves) : NULL;
  if (moves) {
    shed_legal_plays(&request->rules, &request->position, plays, count);
    for (size_t i = 0; i < count; i++) moves[i] = (ShedMove){.play = plays[i], .distance = SHED_NO_DISTANCE};
  }
  free(plays);
  return moves;
}

bool api_answer_unknown(const ApiRequest *request, ApiAnswer *answer, ApiError *error) {
  ShedAnalysis analysis;
  if (finished_analyse(request, &analysis)) return answer_write(request, &analysis, answer, error);
  analysis = (ShedAnalysis){.method = has_formula(request) ? SHED_BY_FORMULA : SHED_BY_SEARCH,
                            .distance = SHED_NO_DISTANCE,
                            .legal_plays = shed_legal_plays(&request->rules, &request->position, NULL, 0)};
  if (request->detail == API_DETAIL_MOVES) {
    analysis.move_count = analysis.legal_plays;
    analysis.moves = moves_list(request, analysis.move_count);
    if (!analysis.moves) return api_fail_memory(error);
  }
  bool written = answer_write(request, &analysis, answer, error);
  free(analysis.moves);
  return written;
}
