#include "api/questions/table.h"

#define ROW(name) &name##_question,
static const ApiQuestion *const questions[] = {API_QUESTIONS(ROW)};
#undef ROW

const ApiQuestion *api_question(int index) { return (unsigned)index < API_QUESTION_COUNT ? questions[index] : NULL; }

const char *api_card_question_name(int index) {
  return api_question(index) && api_has_cards(questions[index]) ? questions[index]->name : NULL;
}

const ApiQuestion *api_question_named(const char *name) {
  for (int i = 0; i < API_QUESTION_COUNT; i++)
    if (strcmp(questions[i]->name, name) == 0) return questions[i];
  return NULL;
}
