#include "fuzz/checks.h"

#include "api/json/syntax.h"
#include "api/reply/position.h"

#include <stdio.h>
#include <stdlib.h>

void require(bool holds, const char *what) {
  if (holds) return;
  fprintf(stderr, "not so: %s\n", what);
  abort();
}

static void json_check(Buffer *reply) {
  ApiError error;
  require(memchr(reply->data, '\n', reply->size) == reply->data + reply->size - 1, "a reply is one line");
  buffer_add_char(reply, '\0');
  require(syntax_check(reply->data, reply->size - 1, &error), "a reply is strict JSON");
}

/* The position that a reply shows is a request for the same position. */
static void position_check(const ApiRequest *request) {
  bool hides = request->question->has_hidden_cards;
  ShedView view = api_view(request);
  require((hides ? shed_view_check(&request->rules, &view, NULL)
                 : shed_position_check(&request->rules, &request->position, NULL)) == SHED_OK,
          "the position is valid");
  Buffer body = {0};
  ApiRequest again;
  ApiError error;
  json_put_position(&body, NULL, request);
  require(api_parse(body.data, body.size, &(ApiParsing){.question = hides ? request->question : NULL}, &again, &error),
          "the position is a request");
  ApiRequest same = *request;
  same.position = again.position;
  if (hides) {
    same.unseen = again.unseen;
    memcpy(same.hidden, again.hidden, sizeof same.hidden);
    same.play_count = again.play_count;
    memcpy(same.plays, again.plays, again.play_count * sizeof *again.plays);
  }
  same.rules = again.rules;
  same.base = again.base;
  ApiKey keys[2];
  api_key(request, &keys[0]);
  api_key(&same, &keys[1]);
  require(keys[0].size == keys[1].size && memcmp(keys[0].bytes, keys[1].bytes, keys[0].size) == 0,
          "it reads back the same");
  buffer_free(&body);
}

static void plays_check(const ApiRequest *request) {
  ApiRequest again = *request;
  again.question = &review_question;
  again = api_request_rewound(&again);
  while (again.play_count < request->play_count) api_request_replay(&again);
  require(memcmp(again.position.hands, request->position.hands, sizeof again.position.hands) == 0 &&
              memcmp(again.card_ids, request->card_ids, sizeof again.card_ids) == 0,
          "the remembered plays lead to the position");
}

void outcome_check(bool good, const ApiRequest *request, const ApiError *error) {
  Buffer reply = {0};
  if (good) {
    static ShedSolver *solver;
    if (!solver) solver = shed_solver_new(&(ShedOptions){.memory = 1 << 20});
    ApiAnswer answer = {0};
    if (request->question->has_deal) {
      if (!request->question->has_hidden_cards) plays_check(request);
      if (!api_is_over(request)) position_check(request);
    }
    require(api_answer(solver, request, &(ShedLimits){.nodes = 1}, &answer, &(ApiError){0}),
            "an answer fits the reply limit");
    api_write_reply(&reply, request, answer.bytes.data, answer.bytes.size, &(ApiReceipt){0});
    buffer_free(&answer.bytes);
  } else {
    require(error->code != API_INTERNAL, "cJSON reads whatever passes the syntax check");
    require(error->fault.message[0], "an error has a message");
    api_write_error(&reply, error, request, 1);
  }
  json_check(&reply);
  buffer_free(&reply);
}
