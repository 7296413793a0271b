/* A request with hidden cards as the library's view. */
#ifndef API_VIEW_H
#define API_VIEW_H

#include "api/api.h"

/* Makes `view` the request's position, hidden cards and history. */
void view_store(const ShedView *view, ApiRequest *request);

#endif
