#include "http/cors.h"

#include <strings.h>

static const char separators[] = ", ";

/* Steps over the next origin of a list, less any final slash. False at the end. */
static bool origin_next(const char **list, const char **origin, size_t *size) {
  *origin = *list + strspn(*list, separators);
  *size = strcspn(*origin, separators);
  *list = *origin + *size;
  if (*size > 1 && (*origin)[*size - 1] == '/') --*size;
  return *size > 0;
}

static bool origin_valid(const char *origin, size_t size) {
  size_t scheme = strcspn(origin, ":/*");
  size_t host = scheme + strlen("://");
  return scheme > 0 && host < size && strncmp(origin + scheme, "://", host - scheme) == 0 &&
         host + strcspn(origin + host, "/*?#") >= size;
}

bool cors_origins_valid(const char *origins) {
  if (strcmp(origins, "*") == 0 || strcmp(origins, "none") == 0) return true;
  const char *origin = NULL;
  size_t size = 0, count = 0;
  for (; origin_next(&origins, &origin, &size); count++)
    if (!origin_valid(origin, size)) return false;
  return count > 0;
}

static bool origin_listed(const char *origins, const char *wanted) {
  const char *origin = NULL;
  size_t size = 0;
  while (origin_next(&origins, &origin, &size))
    if (strlen(wanted) == size && strncasecmp(origin, wanted, size) == 0) return true;
  return false;
}

void cors_label(Exchange *exchange, const char *origins) {
  Reply *reply = &exchange->reply;
  const char *allowed = origins;
  if (strcmp(origins, "none") == 0) return;
  /* Any site that an operator visits could otherwise read the metrics of a server inside the operator's network. */
  if (strcmp(origins, "*") == 0 && exchange->outcome.route == ROUTE_METRICS) return;
  if (strcmp(origins, "*") != 0) {
    reply_add_header(reply, "Vary", "Origin");
    if (!exchange->origin || !origin_listed(origins, exchange->origin)) return;
    allowed = exchange->origin;
  }
  reply_add_header(reply, "Access-Control-Allow-Origin", allowed);
  if (reply->status == api_code_status(API_BUSY))
    reply_add_header(reply, "Access-Control-Expose-Headers", "Retry-After");
}

void cors_send_preflight(Exchange *exchange, const char *methods) {
  Reply *reply = &exchange->reply;
  reply_add_header(reply, "Allow", methods);
  reply_add_header(reply, "Access-Control-Allow-Methods", methods);
  /* The wildcard stands for every header but Authorization, which a proxy in front of us may want. */
  reply_add_header(reply, "Access-Control-Allow-Headers", "Content-Type, Authorization, *");
  reply_add_header(reply, "Access-Control-Max-Age", "86400");
  exchange_send_static(exchange, 204, NULL, "", 0);
}
