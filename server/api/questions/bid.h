/* What the question "bid" shares with its command. */
#ifndef API_BID_H
#define API_BID_H

#include "api/api.h"

/* The highest bid so far, or 0. */
static inline int bid_highest(const ApiRequest *request) { return request->settings[0]; }

/* The advice for a request. It fails only for one that has not been checked. */
bool bid_read(const ApiRequest *request, ShedBid *bid, ApiError *error);

#endif
