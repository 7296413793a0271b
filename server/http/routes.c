#include "http/routes.h"

#include "http/cors.h"
#include "http/reports.h"
#include "web/assets.h"

#include <inttypes.h>
#include <stdio.h>

enum { LONGEST_REMEMBERED_BODY = 1024 };

/* Parsing is an eighth of the cost of a cache hit, and a popular deal tends to come as the same bytes. */
static bool request_parse(Site *site, Exchange *exchange, ApiError *error) {
  Bytes body = {exchange->body.size ? exchange->body.data : "", exchange->body.size};
  ApiRequest *request = &exchange->request;
  ApiParsing parsing = {.question = route_question(exchange->outcome.route)};
  if (!api_parse_format(exchange->format, &parsing, error)) return false;
  bool remembered = parsing.format == API_JSON && body.size <= LONGEST_REMEMBERED_BODY;
  const Blob *stored = remembered ? cache_get(site->parsed, body) : NULL;
  if (stored) {
    memcpy(request, stored->bytes, stored->size);
    if (request->question == parsing.question) return true;
  }
  if (!api_parse(body.data, body.size, &parsing, request, error)) return false;
  if (remembered) cache_put(site->parsed, body, (Bytes){request, api_request_size(request)});
  return true;
}

static void question_serve(Site *site, Exchange *exchange) {
  ApiError error;
  if (exchange->body.failed)
    exchange_send_no_memory(exchange);
  else if (exchange->body_dropped)
    exchange_send_buffers_full(exchange, &site->buffers);
  else if (!request_parse(site, exchange, &error))
    exchange_send_error(exchange, &error);
  else if (site->stopping)
    exchange_refuse(exchange, API_stopping);
  else
    dispatch_answer(site->dispatch, exchange);
}

static void status_serve(Site *site, Exchange *exchange) {
  report_status(site, &exchange->reply.text);
  reply_add_header(&exchange->reply, "Cache-Control", "no-store");
  exchange_send_text(exchange, site->stopping ? api_code_status(API_BUSY) : 200, api_content_type(API_JSON));
}

static void metrics_serve(Site *site, Exchange *exchange) {
  report_metrics(site, &exchange->reply.text);
  reply_add_header(&exchange->reply, "Cache-Control", "no-store");
  exchange_send_text(exchange, 200, "text/plain; version=0.0.4; charset=utf-8");
}

/* A browser may keep a file but must ask before each use, so that files of two releases never mix. */
static void file_send(Exchange *exchange, const char *content_type, Bytes file) {
  Reply *reply = &exchange->reply;
  snprintf(reply->etag, sizeof reply->etag, "\"%016" PRIx64 "\"", bytes_hash(file, 0));
  reply_add_header(reply, "ETag", reply->etag);
  reply_add_header(reply, "Cache-Control", "no-cache");
  const char *held = exchange->if_none_match;
  bool unchanged = held && (*held == '*' || strstr(held, reply->etag));
  /* With a 304, libmicrohttpd sends the length and leaves out the body. */
  exchange_send_static(exchange, unchanged ? 304 : 200, content_type, file.data, file.size);
}

static void openapi_serve(Site *site, Exchange *exchange) {
  (void)site;
  Bytes document;
  document.data = api_openapi(&document.size);
  file_send(exchange, api_content_type(API_JSON), document);
}

static void page_serve(Site *site, Exchange *exchange) {
  (void)site;
  const WebAsset *asset = web_asset_find(exchange->path);
  reply_add_header(&exchange->reply, "Content-Security-Policy", WEB_CONTENT_SECURITY_POLICY);
  file_send(exchange, asset->content_type, (Bytes){asset->bytes, asset->size});
}

static const struct {
  const char *path;
  void (*serve)(Site *site, Exchange *exchange);
} routes[ROUTE_QUESTIONS] = {
    [ROUTE_STATUS] = {"/status", status_serve},
    [ROUTE_METRICS] = {"/metrics", metrics_serve},
    [ROUTE_OPENAPI] = {"/openapi.json", openapi_serve},
    [ROUTE_PAGE] = {"/", page_serve},
};

#define ROW(name) "/" #name,
static const char *const question_paths[] = {API_QUESTIONS(ROW)};
#undef ROW

static const char *route_path(Route route) {
  return route < ROUTE_QUESTIONS ? routes[route].path : question_paths[route - ROUTE_QUESTIONS];
}

Route route_find(const char *path) {
  for (Route route = ROUTES - 1; route > ROUTE_NONE; route--)
    if (strcmp(route_path(route), path) == 0) return route;
  return web_asset_find(path) ? ROUTE_PAGE : ROUTE_NONE;
}

static void path_refuse(Exchange *exchange) {
  const char *paths[ROUTES] = {0};
  for (Route route = ROUTES - 1; route > ROUTE_NONE; route--) paths[ROUTES - 1 - route] = route_path(route);
  exchange_refuse(exchange, API_unknown_path, api_list("choices", paths));
}

static bool method_is(const Exchange *exchange, const char *method) { return strcmp(exchange->method, method) == 0; }

void route_serve(Site *site, Exchange *exchange) {
  Route route = exchange->outcome.route;
  bool posted = route >= ROUTE_QUESTIONS;
  const char *methods = posted ? "POST, OPTIONS" : "GET, HEAD, OPTIONS";
  if (route == ROUTE_NONE) {
    path_refuse(exchange);
  } else if (posted ? method_is(exchange, "POST") : method_is(exchange, "GET") || method_is(exchange, "HEAD")) {
    (posted ? question_serve : routes[route].serve)(site, exchange);
  } else if (method_is(exchange, "OPTIONS")) {
    cors_send_preflight(exchange, methods);
  } else {
    reply_add_header(&exchange->reply, "Allow", methods);
    exchange_refuse(exchange, API_wrong_method, api_text("method", posted ? "POST" : "GET"));
  }
}
