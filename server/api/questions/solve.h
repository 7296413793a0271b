/* What the files of the question "solve" share, and what its command shows for people. */
#ifndef API_SOLVE_H
#define API_SOLVE_H

#include "api/api.h"

typedef enum { DETAIL_SUMMARY, DETAIL_WINNER, DETAIL_MOVES } Detail;

/* All zeros is the default. */
typedef struct {
  uint8_t detail; /* a Detail */
  uint8_t tree_depth;
  bool distance;
} SolveSettings;

static inline SolveSettings solve_settings(const ApiRequest *request) {
  SolveSettings settings;
  memcpy(&settings, request->settings, sizeof settings);
  return settings;
}

/* What a work that has begun has found. Give it to shed_analysis_free. */
bool solve_read(const ApiWork *work, ShedAnalysis *analysis, ApiError *error);

void solve_write_json(Buffer *out, const ApiRequest *request, const ShedAnalysis *analysis);

/* Its member `suggestion`. */
void solve_put_suggestion(Buffer *out, const ApiRequest *request, const ShedSuggestion *suggestion);

/* The strategy tree for Graphviz. */
void solve_write_dot(Buffer *out, const ApiRequest *request, const ShedAnalysis *analysis);

#endif
