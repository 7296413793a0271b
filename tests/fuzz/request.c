/* Any bytes as the body of each question. */
#include "fuzz/checks.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  for (int i = 0; api_question(i); i++) {
    ApiRequest request;
    ApiError error;
    bool good = api_parse((const char *)data, size, &(ApiParsing){.question = api_question(i)}, &request, &error);
    outcome_check(good, &request, &error);
  }
  return 0;
}
