/* The fields of a request that hold cards. */
#ifndef API_DEAL_H
#define API_DEAL_H

#include "api/json/reader.h"

/* Each value is NULL if it is absent. */
typedef struct {
  const cJSON *hands, *last, *plays, *card_ids, *unseen, *history;
  bool typed; /* the strings are flags, cells or a line, where there are no arrays to put integers in */
} DealFields;

/* Fills the position and card ids of a request whose rules, encoding and turn are set. */
bool deal_read(const DealFields *fields, ApiRequest *request, ApiError *error);

#endif
