#include "api/reply/asked.h"

#include "api/reply/position.h"

#include <assert.h>

static int64_t setting_of(const ApiRequest *request, const ApiField *field) {
  union {
    uint8_t byte;
    uint32_t word;
    int64_t whole;
  } value = {0};
  assert(field->size == sizeof value.byte || field->size == sizeof value.word || field->size == sizeof value.whole);
  memcpy(&value, request->settings + field->offset, field->size);
  if (field->size == sizeof value.whole) return value.whole;
  return field->size == sizeof value.word ? value.word : value.byte;
}

/* `played_ids` tells apart games that differ only in which suit of a rank was played. */
static void plays_put(Buffer *out, const ApiRequest *request) {
  json_open_array(out, "plays");
  for (size_t i = 0; i < request->play_count; i++) json_put_play(out, NULL, request->plays[i].cards);
  json_close_array(out);
  if (!encoding_is_suited(request->encoding)) return;
  json_open_array(out, "played_ids");
  for (const ApiPlay *play = request->plays; play < request->plays + request->play_count; play++)
    encoding_write(out, NULL, request->encoding, play->cards, play->card_ids);
  json_close_array(out);
}

void asked_add(Buffer *out, const ApiRequest *request, bool by_nodes) {
  const ApiQuestion *question = request->question;
  if (out->failed) return;
  out->size -= strlen("}\n");
  json_open_object(out, "asked");
  json_put_name(out, "question", question->name);
  for (size_t i = 0, count = api_field_count(question); i < count; i++) {
    const ApiField *field = &question->fields[i];
    if (!field->size) continue;
    int64_t value = setting_of(request, field);
    if (field->type == API_TEXT_FIELD) json_put_name(out, field->name, field->names[value]);
    if (field->type == API_SWITCH_FIELD) json_put_switch(out, field->name, value);
    if (field->type == API_NUMBER_FIELD) json_put_integer(out, field->name, value);
  }
  json_put_name(out, "encoding", request->encoding == ENCODING_NONE ? NULL : encoding_names[request->encoding - 1]);
  json_put_name(out, "limit", by_nodes ? "nodes" : "time");
  if (question->uses_plays) plays_put(out, request);
  json_close_object(out);
  json_close_line(out);
}
