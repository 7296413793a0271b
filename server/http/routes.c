#include "http/routes.h"

#include "http/cors.h"
#include "http/reports.h"
#include "web/assets.h"

#include <inttypes.h>
#include <stdio.h>

enum { LONGEST_REMEMBERED_BODY = 1024 };

/* Parsing is an eighth of the cost of a cache hit, and a popular deal tends to come as the same bytes. */
static bool request_parse(Site *site, Exchange *exchange, ApiError *error) {
  Bytes body = {exchange->body.size ? exchange->body.data : "", exchange->body.size}, stored;
  ApiRequest *request = &exchange->request;
  ApiFormat format = API_JSON;
  if (!api_parse_format(exchange->format, &format, error)) return false;
  bool remembered = format == API_JSON && body.size <= LONGEST_REMEMBERED_BODY;
  if (remembered && cache_get(site->parsed, body, &stored)) {
    memcpy(request, stored.data, sizeof *request);
    return true;
  }
  if (!api_parse(body.data, body.size, format, request, error)) return false;
  if (remembered) cache_put(site->parsed, body, (Bytes){request, sizeof *request});
  return true;
}

static void solve_serve(Site *site, Exchange *exchange) {
  ApiError error;
  if (exchange->body.failed)
    exchange_send_no_memory(exchange);
  else if (!request_parse(site, exchange, &error))
    exchange_send_error(exchange, &error);
  else if (site->stopping)
    exchange_refuse(exchange, API_stopping);
  else
    dispatch_solve(site->dispatch, exchange);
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
  bool posted;
  void (*serve)(Site *site, Exchange *exchange);
} routes[ROUTES] = {
    [ROUTE_SOLVE] = {"/solve", true, solve_serve},
    [ROUTE_STATUS] = {"/status", false, status_serve},
    [ROUTE_METRICS] = {"/metrics", false, metrics_serve},
    [ROUTE_OPENAPI] = {"/openapi.json", false, openapi_serve},
    [ROUTE_PAGE] = {NULL, false, page_serve},
};

Route route_find(const char *path) {
  for (Route route = 0; route < ROUTES; route++)
    if (routes[route].path && strcmp(routes[route].path, path) == 0) return route;
  return web_asset_find(path) ? ROUTE_PAGE : ROUTE_NONE;
}

static bool method_is(const Exchange *exchange, const char *method) { return strcmp(exchange->method, method) == 0; }

void route_serve(Site *site, Exchange *exchange) {
  Route route = exchange->outcome.route;
  bool posted = routes[route].posted;
  const char *methods = posted ? "POST, OPTIONS" : "GET, HEAD, OPTIONS";
  if (route == ROUTE_NONE) {
    exchange_refuse(exchange, API_unknown_path,
                    api_list("choices", (const char *[]){"/solve", "/", "/status", "/metrics", "/openapi.json", NULL}));
  } else if (posted ? method_is(exchange, "POST") : method_is(exchange, "GET") || method_is(exchange, "HEAD")) {
    routes[route].serve(site, exchange);
  } else if (method_is(exchange, "OPTIONS")) {
    cors_send_preflight(exchange, methods);
  } else {
    reply_add_header(&exchange->reply, "Allow", methods);
    exchange_refuse(exchange, API_wrong_method, api_text("method", posted ? "POST" : "GET"));
  }
}
