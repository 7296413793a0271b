/* The question "solve": who wins, and how. */
#ifndef API_SOLVE_H
#define API_SOLVE_H

#include "api/api.h"

/* The members of the reply that depend only on the request's key, with no braces around them. */
void solve_write_json(Buffer *out, const ApiRequest *request, const ShedAnalysis *analysis);

/* The strategy tree for Graphviz. */
void solve_write_dot(Buffer *out, const ApiRequest *request, const ShedAnalysis *analysis);

#endif
