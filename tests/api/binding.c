/* All that a binding to another language needs of server/api. */
#include "api/api.h"

bool binding_ask(ShedSolver *solver, const char *question, const char *body, Buffer *reply);

bool binding_ask(ShedSolver *solver, const char *question, const char *body, Buffer *reply) {
  ApiRequest request;
  ApiError error;
  ApiAnswer answer = {0};
  bool good = api_parse(body, strlen(body), &(ApiParsing){.question = api_question_named(question)}, &request, &error);
  if (good) {
    ShedLimits limits = api_limits(&request);
    good = api_reply(solver, &request, &limits, 0, &answer, reply, &error);
  }
  if (!good) api_write_error(reply, &error, &request, 0);
  buffer_free(&answer.bytes);
  return good;
}
