#include "http/exchange.h"

#include "service/clock.h"

#include <assert.h>

/* A copy goes out in one piece with the head, which is quicker for all but large answers. */
enum { LARGEST_COPIED = 32 * 1024 };

const char *route_name(Route route) {
  static const char *const names[ROUTE_QUESTIONS] = {"none", "status", "metrics", "openapi", "page"};
  return route < ROUTE_QUESTIONS ? names[route] : route_question(route)->name;
}

const char *source_name(AnswerSource source) {
  static const char *const names[SOURCES] = {"none", "cache", "formula", "search", "shared"};
  return names[source];
}

void exchange_free_body(Exchange *exchange) {
  buffer_free(&exchange->body);
  reservation_drop(&exchange->body_reservation);
}

void exchange_add_body(Exchange *exchange, Budget *budget, const char *bytes, size_t size) {
  if (exchange->body_dropped) return;
  buffer_add(&exchange->body, bytes, size);
  exchange->body_dropped = !reservation_raise(&exchange->body_reservation, budget, exchange->body.capacity);
  if (exchange->body_dropped) exchange_free_body(exchange);
}

void reply_add_header(Reply *reply, const char *name, const char *value) {
  assert(reply->header_count < REPLY_MAX_HEADERS);
  reply->headers[reply->header_count++] = (Header){name, value};
}

void exchange_send_static(Exchange *exchange, unsigned status, const char *content_type, const void *bytes,
                          size_t size) {
  Reply *reply = &exchange->reply;
  blob_return(reply->shared);
  reply->shared = NULL;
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

void exchange_send_buffers_full(Exchange *exchange, const Budget *budget) {
  exchange_refuse(exchange, API_buffers_full, api_number("limit", (int64_t)budget->limit));
}

static ApiReceipt receipt_for(const Exchange *exchange, int64_t solve_ns) {
  int64_t total_ns = shed_now_ns() - exchange->received_ns;
  /* A shared search may have begun before this request came. */
  solve_ns = clock_earlier(solve_ns, total_ns);
  return (ApiReceipt){.queue_us = exchange->task ? (total_ns - solve_ns) / MICROSECOND : 0,
                      .solve_us = solve_ns / MICROSECOND,
                      .total_us = total_ns / MICROSECOND,
                      .cached = exchange->outcome.source == SOURCE_CACHE};
}

void exchange_send_answer(Exchange *exchange, Budget *budget, Bytes answer, int64_t solve_ns) {
  Reply *reply = &exchange->reply;
  if (!reservation_raise(&reply->reservation, budget, answer.size)) {
    exchange_send_buffers_full(exchange, budget);
    return;
  }
  ApiReceipt receipt = receipt_for(exchange, solve_ns);
  api_write_reply(&reply->text, &exchange->request, answer.data, answer.size, &receipt);
  exchange_send_text(exchange, 200, api_content_type(exchange->request.format));
}

void exchange_send_blob(Exchange *exchange, Budget *budget, Blob *answer, int64_t solve_ns) {
  Reply *reply = &exchange->reply;
  if (answer->size <= LARGEST_COPIED) {
    exchange_send_answer(exchange, budget, blob_bytes(answer), solve_ns);
    return;
  }
  if (!blob_borrow(answer, budget)) {
    exchange_send_buffers_full(exchange, budget);
    return;
  }
  ApiReceipt receipt = receipt_for(exchange, solve_ns);
  reply->shared_place = api_write_wrapping(&reply->text, &exchange->request, &receipt);
  exchange_send_text(exchange, 200, api_content_type(exchange->request.format));
  if (reply->text.failed) {
    blob_return(answer);
    return;
  }
  reply->shared = answer;
  reply->size += answer->size;
}

void exchange_clear(Exchange *exchange) {
  exchange_free_body(exchange);
  blob_return(exchange->reply.shared);
  reservation_drop(&exchange->reply.reservation);
  buffer_free(&exchange->reply.text);
  memset(exchange, 0, offsetof(Exchange, request.plays));
}
