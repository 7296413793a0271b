/* All that an answer depends on, as bytes. */
#include "api/api.h"

#include <assert.h>

static void key_add(ApiKey *key, const void *bytes, size_t size) {
  assert(size <= sizeof key->bytes - key->size);
  memcpy(key->bytes + key->size, bytes, size);
  key->size += size;
}

/* The rest of the last play follows from its cards. */
static void position_add(ApiKey *key, const ShedPosition *position, const uint64_t card_ids[SHED_MAX_SEATS]) {
  const uint8_t seats[] = {position->seats, position->turn, position->by};
  key_add(key, position->hands, sizeof position->hands);
  key_add(key, &position->last.cards, sizeof position->last.cards);
  key_add(key, card_ids, SHED_MAX_SEATS * sizeof *card_ids);
  key_add(key, seats, sizeof seats);
}

void api_key(const ApiRequest *request, ApiKey *key) {
  const ApiQuestion *question = request->question;
  const ShedRules *rules = &request->rules;
  /* The rest of the rules follows from the base. */
  const uint8_t choices[] = {request->base, rules->both_jokers, rules->repeated_kickers, request->encoding,
                             request->format};
  key->size = 0;
  key_add(key, question->name, strlen(question->name) + 1);
  key_add(key, &rules->kinds, sizeof rules->kinds);
  key_add(key, choices, sizeof choices);
  if (question->uses_plays) {
    position_add(key, &request->start, request->start_card_ids);
    key_add(key, &request->play_count, sizeof request->play_count);
    key_add(key, request->plays, request->play_count * sizeof *request->plays);
  } else {
    position_add(key, &request->position, request->card_ids);
  }
  if (question->has_hidden_cards) {
    key_add(key, &request->unseen, sizeof request->unseen);
    key_add(key, request->hidden, sizeof request->hidden);
    for (size_t i = 0; i < request->play_count; i++) key_add(key, &request->plays[i].cards, sizeof(ShedCards));
  }
  /* One by one, since the padding between them may hold anything. */
  for (const ApiField *field = question->fields; field < question->fields + api_field_count(question); field++)
    key_add(key, request->settings + field->offset, field->size);
}
