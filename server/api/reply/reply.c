/* A stored answer or an error, wrapped for one request. */
#include "api/api.h"
#include "api/json/writer.h"

void api_write_opening(Buffer *out, const ApiRequest *request, uint64_t line) {
  json_open_object(out, NULL);
  if (line > 0) json_put_integer(out, "line", (int64_t)line);
  if (request && request->id_type == API_STRING_ID) json_put_text(out, "id", request->id);
  if (request && request->id_type == API_INTEGER_ID) {
    json_put_key(out, "id");
    buffer_add_text(out, request->id);
  }
  json_put_key(out, NULL);
}

static void closing_write(Buffer *out, const ApiReceipt *receipt) {
  buffer_add_char(out, ',');
  json_open_object(out, "timing");
  json_put_integer(out, "queue_us", receipt->queue_us);
  json_put_integer(out, "solve_us", receipt->solve_us);
  json_put_integer(out, "total_us", receipt->total_us);
  json_close_object(out);
  json_put_switch(out, "cached", receipt->cached);
  json_close_line(out);
}

void api_write_reply(Buffer *out, const ApiRequest *request, const char *answer, size_t size,
                     const ApiReceipt *receipt) {
  enum { USUAL_RECEIPT = 256 };
  buffer_grow(out, size + USUAL_RECEIPT);
  if (request->format == API_JSON) api_write_opening(out, request, receipt->line);
  buffer_add(out, answer, size);
  if (request->format == API_JSON) closing_write(out, receipt);
}

size_t api_write_wrapping(Buffer *out, const ApiRequest *request, const ApiReceipt *receipt) {
  if (request->format == API_JSON) api_write_opening(out, request, receipt->line);
  size_t place = out->size;
  if (request->format == API_JSON) closing_write(out, receipt);
  return place;
}

static void value_put(Buffer *out, ShedValue value) {
  if (value.type == SHED_VALUE_NUMBER) {
    json_put_integer(out, value.name, value.number);
  } else if (value.type == SHED_VALUE_TEXT) {
    json_put_text(out, value.name, value.text);
  } else {
    json_open_array(out, value.name);
    for (char *rest = value.text; rest && *rest;) json_put_text(out, NULL, strsep(&rest, " "));
    json_close_array(out);
  }
}

void api_write_error(Buffer *out, const ApiError *error, const ApiRequest *request, uint64_t line) {
  const ShedFault *fault = &error->fault;
  api_write_opening(out, request, line);
  json_open_object(out, "error");
  json_put_name(out, "code", api_code_name(error->code));
  json_put_name(out, "reason", fault->reason);
  json_open_object(out, "values");
  for (size_t i = 0; i < fault->value_count; i++) value_put(out, fault->values[i]);
  json_close_object(out);
  json_put_text(out, "field", error->field[0] ? error->field : NULL);
  json_put_text(out, "message", fault->message);
  json_close_object(out);
  json_close_line(out);
}

const char *api_content_type(ApiFormat format) {
  static const char *const types[] = {[API_JSON] = "application/json",
                                      [API_DOT] = "text/vnd.graphviz; charset=utf-8",
                                      [API_STRATEGY] = "text/plain; charset=utf-8"};
  return types[format];
}
