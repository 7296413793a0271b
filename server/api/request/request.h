/* The steps of reading a request, for the readers of its different forms. */
#ifndef API_REQUEST_H
#define API_REQUEST_H

#include "api/json/reader.h"

/* Makes `request` the defaults. From here on it is good for api_write_error. */
void request_start(const ApiParsing *parsing, ApiRequest *request);

/* Reads the members that hold no cards into a request that has been started. */
bool request_read_settings(const cJSON *tree, ApiRequest *request, ApiError *error);

/* Reads all the members. `typed` is as in deal_read. */
bool request_read(const cJSON *tree, bool typed, ApiRequest *request, ApiError *error);

#endif
