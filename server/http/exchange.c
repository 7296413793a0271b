#include "http/exchange.h"

#include <assert.h>

const char *route_name(Route route) {
  static const char *const names[ROUTE_QUESTIONS] = {"none", "status", "metrics", "openapi", "page"};
  return route < ROUTE_QUESTIONS ? names[route] : route_question(route)->name;
}

const char *source_name(Source source) {
  static const char *const names[SOURCES] = {"none", "cache", "formula", "search", "shared"};
  return names[source];
}

void reply_add_header(Reply *reply, const char *name, const char *value) {
  assert(reply->header_count < REPLY_MAX_HEADERS);
  reply->headers[reply->header_count++] = (Header){name, value};
}

void exchange_send_static(Exchange *exchange, unsigned status, const char *content_type, const void *bytes,
                          size_t size) {
  Reply *reply = &exchange->reply;
  reply->status = status;
  reply->content_type = content_type;
  reply->bytes = bytes;
  reply->size = size;
  if (status == api_code_status(API_BUSY)) reply_add_header(reply, "Retry-After", "1");
}

void exchange_send_no_memory(Exchange *exchange) {
  exchange->outcome.error = api_code_name(API_INTERNAL);
  exchange_send_static(exchange, api_code_status(API_INTERNAL), api_content_type(API_JSON), api_no_memory_reply,
                       strlen(api_no_memory_reply));
}

void exchange_send_text(Exchange *exchange, unsigned status, const char *content_type) {
  const Buffer *text = &exchange->reply.text;
  if (text->failed)
    exchange_send_no_memory(exchange);
  else
    exchange_send_static(exchange, status, content_type, text->data, text->size);
}

void exchange_send_error(Exchange *exchange, const ApiError *error) {
  exchange->outcome.error = api_code_name(error->code);
  api_write_error(&exchange->reply.text, error, &exchange->request, 0);
  exchange_send_text(exchange, api_code_status(error->code), api_content_type(API_JSON));
}

void exchange_refuse_with(Exchange *exchange, ApiReason reason, const ShedValue *values, size_t count) {
  ApiError error;
  api_fail_with(&error, reason, NULL, values, count);
  exchange_send_error(exchange, &error);
}

void exchange_clear(Exchange *exchange) {
  buffer_free(&exchange->body);
  buffer_free(&exchange->reply.text);
  memset(exchange, 0, offsetof(Exchange, request.plays));
}
