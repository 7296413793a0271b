/* What the command of the question "review" shows for people. */
#ifndef API_REVIEW_H
#define API_REVIEW_H

#include "api/api.h"

/* What a work that has begun has found. Give it to shed_review_free. */
bool review_read(const ApiWork *work, ShedReview *review, ApiError *error);

#endif
