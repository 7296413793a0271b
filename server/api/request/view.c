#include "api/request/view.h"

ShedView api_view(const ApiRequest *request) {
  ShedView view = {.position = request->position, .unseen = request->unseen};
  memcpy(view.hidden, request->hidden, sizeof view.hidden);
  view.history_length = (uint8_t)request->play_count;
  for (size_t i = 0; i < request->play_count; i++) view.history[i] = request->plays[i].cards;
  return view;
}

bool api_is_over(const ApiRequest *request) {
  for (int seat = 0; seat < request->position.seats; seat++)
    if (!request->position.hands[seat] && !request->hidden[seat]) return true;
  return false;
}

void view_store(const ShedView *view, ApiRequest *request) {
  request->position = view->position;
  request->unseen = view->unseen;
  memcpy(request->hidden, view->hidden, sizeof request->hidden);
  request->play_count = view->history_length;
  for (size_t i = 0; i < request->play_count; i++) request->plays[i] = (ApiPlay){.cards = view->history[i]};
}
