#include "http/connection.h"

#include "http/cors.h"
#include "http/head.h"
#include "http/reports.h"
#include "http/routes.h"

#include <arpa/inet.h>
#include <assert.h>
#include <microhttpd.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>

/* Without it only a reset shows that a client has left. */
#ifndef POLLRDHUP
#define POLLRDHUP 0
#endif

enum {
  /* A client that is still writing when we close sees a broken pipe and not our 413, so this much is read and dropped.
   */
  DISCARD_BYTES = 16 * 1024 * 1024,
  IDLE_SECONDS = 75, /* longer than the minute for which proxies commonly reuse a connection */
  SEND_SECONDS = 30,
  PATIENCE_SECONDS = 1, /* with a client that keeps us waiting while the server is over its limit of connections */
  BUSY_SWEEP_MS = 25
};

typedef enum {
  PHASE_IDLE,    /* no request line yet */
  PHASE_HEAD,    /* reading the headers */
  PHASE_BODY,    /* reading the body */
  PHASE_WAITING, /* suspended, with the dispatcher */
  PHASE_READY,   /* resumed, with a reply */
  PHASE_SENDING,
  PHASE_HUNG_UP /* the library has yet to find the socket dead */
} Phase;

typedef struct {
  Site *site;
  Link link;
  Link awaited; /* in the site's list of that name, while the phase is idle, head or body */
  struct MHD_Connection *handle;
  int socket;
  Phase phase;
  int64_t entered_ns; /* when it entered the phase; head and body count as one */
  int64_t expires_ns; /* each byte restarts libmicrohttpd's own time-out, so a slow client could stay for ever */
  int64_t began_ns;   /* 0 between requests */
  size_t body_size;   /* dropped bytes included */
  bool path_cut;      /* libmicrohttpd ends a path at %00 */
  LogFields fields;
  Exchange exchange;
} Connection;

static Connection *connection_of(Link *link) { return OWNER_OF(link, Connection, link); }

/* Copies as much as fits. */
static void text_keep(char *copy, size_t room, const char *text) {
  size_t size = strnlen(text, room - 1);
  memcpy(copy, text, size);
  copy[size] = '\0';
}

static void connection_enter(Connection *connection, Phase phase, int64_t now_ns, int64_t allowed_ns) {
  if (connection->phase == PHASE_HUNG_UP) return;
  connection->phase = phase;
  connection->entered_ns = now_ns;
  connection->expires_ns = now_ns + allowed_ns;
  list_remove(&connection->awaited);
  if (phase == PHASE_IDLE || phase == PHASE_HEAD) list_append(&connection->site->awaited, &connection->awaited);
}

static void connection_hang_up(Connection *connection) {
  assert(connection->phase != PHASE_HUNG_UP && connection->phase != PHASE_WAITING);
  shutdown(connection->socket, SHUT_RDWR);
  connection_enter(connection, PHASE_HUNG_UP, 0, NEVER);
  connection->site->connection_count--;
}

static bool site_over_limit(const Site *site) { return site->connection_count > site->options.connections; }

static void connections_make_room(Site *site, int64_t now_ns, const Connection *newcomer);

static int64_t read_timeout_ns(const Connection *connection) {
  return connection->site->options.read_timeout_ms * MILLISECOND;
}

/* ---- Opening and closing ---- */

static void client_describe(struct MHD_Connection *handle, LogFields *fields) {
  const struct sockaddr *address = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
  const void *host = &((const struct sockaddr_in *)address)->sin_addr;
  if (address->sa_family == AF_INET6) host = &((const struct sockaddr_in6 *)address)->sin6_addr;
  inet_ntop(address->sa_family, host, fields->client, sizeof fields->client);
}

static Connection *connection_new(Site *site, struct MHD_Connection *handle) {
  Connection *connection = calloc(1, sizeof *connection);
  if (!connection) return NULL;
  connection->site = site;
  connection->handle = handle;
  connection->socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
  list_init(&connection->awaited);
  client_describe(handle, &connection->fields);
  connection_enter(connection, PHASE_IDLE, shed_now_ns(), read_timeout_ns(connection));
  list_append(&site->connections, &connection->link);
  site->connection_count++;
  connections_make_room(site, connection->entered_ns, connection);
  return connection;
}

/* Every request that began ends here, replied to or not. */
static void request_end(Connection *connection) {
  Site *site = connection->site;
  if (!connection->began_ns) return;
  int64_t now_ns = shed_now_ns();
  counters_add(&site->counters, &connection->exchange, now_ns - connection->began_ns);
  if (site->options.log_requests)
    logger_request(&site->logger, &connection->fields, &connection->exchange, now_ns - connection->began_ns);
  exchange_clear(&connection->exchange);
  site->open_requests--;
  connection->began_ns = 0;
  connection_enter(connection, PHASE_IDLE, now_ns, IDLE_SECONDS * SECOND);
}

static void on_connection(void *site, struct MHD_Connection *handle, void **context,
                          enum MHD_ConnectionNotificationCode event) {
  Connection *connection = *context;
  if (event == MHD_CONNECTION_NOTIFY_STARTED) {
    *context = connection_new(site, handle);
  } else if (connection) {
    request_end(connection);
    connection->site->connection_count -= connection->phase != PHASE_HUNG_UP;
    list_remove(&connection->awaited);
    list_remove(&connection->link);
    free(connection);
  }
}

static void on_request_end(void *site, struct MHD_Connection *handle, void **context,
                           enum MHD_RequestTerminationCode why) {
  (void)site, (void)handle, (void)why;
  if (*context) request_end(*context);
  *context = NULL;
}

/* ---- Replying ---- */

static struct MHD_Response *response_make(const Reply *reply) {
  if (!reply->shared) return MHD_create_response_from_buffer(reply->size, (void *)reply->bytes, MHD_RESPMEM_PERSISTENT);
  const Buffer *text = &reply->text;
  const struct MHD_IoVec parts[] = {
      {text->data, reply->shared_place},
      {reply->shared->bytes, reply->shared->size},
      {text->size ? text->data + reply->shared_place : NULL, text->size - reply->shared_place}};
  return MHD_create_response_from_iovec(parts, sizeof parts / sizeof *parts, NULL, NULL);
}

static enum MHD_Result reply_queue(struct MHD_Connection *handle, const Reply *reply) {
  struct MHD_Response *response = response_make(reply);
  if (!response) return MHD_NO;
  enum MHD_Result result = MHD_YES;
  for (size_t i = 0; i < reply->header_count && result == MHD_YES; i++)
    result = MHD_add_response_header(response, reply->headers[i].name, reply->headers[i].value);
  if (result == MHD_YES) result = MHD_queue_response(handle, reply->status, response);
  MHD_destroy_response(response);
  return result;
}

static void reply_finish_head(const Site *site, Exchange *exchange, bool closing) {
  Reply *reply = &exchange->reply;
  if (reply->content_type) reply_add_header(reply, "Content-Type", reply->content_type);
  reply_add_header(reply, "X-Content-Type-Options", "nosniff");
  if (closing) reply_add_header(reply, "Connection", "close");
  cors_label(exchange, site->options.origins);
}

static enum MHD_Result exchange_queue(const Site *site, struct MHD_Connection *handle, Exchange *exchange,
                                      bool closing) {
  reply_finish_head(site, exchange, closing);
  if (reply_queue(handle, &exchange->reply) == MHD_YES) return MHD_YES;
  /* Memory ran out, but the reply that says so may still fit. */
  exchange->reply.header_count = 0;
  exchange_send_no_memory(exchange);
  reply_finish_head(site, exchange, closing);
  return reply_queue(handle, &exchange->reply);
}

static enum MHD_Result connection_reply(Connection *connection) {
  const Site *site = connection->site;
  connection_enter(connection, PHASE_SENDING, shed_now_ns(), SEND_SECONDS * SECOND);
  /* Trailers are parsed as loosely as headers, and are not checked. So nothing after them is taken for a request. */
  bool closing = site->stopping || site_over_limit(site) ||
                 MHD_get_connection_values(connection->handle, MHD_FOOTER_KIND, NULL, NULL) > 0;
  return exchange_queue(site, connection->handle, &connection->exchange, closing);
}

/* For when the library cannot reply: to half a request, or with its memory full. Then hangs up. */
static void connection_reply_directly(Connection *connection) {
  Exchange *exchange = &connection->exchange;
  const Reply *reply = &exchange->reply;
  exchange->origin = MHD_lookup_connection_value(connection->handle, MHD_HEADER_KIND, "Origin");
  reply_finish_head(connection->site, exchange, true);
  char text[2048];
  size_t size = (size_t)snprintf(text, sizeof text, "HTTP/1.1 %u %s\r\nContent-Length: %zu\r\n", reply->status,
                                 MHD_get_reason_phrase_for(reply->status), reply->size);
  for (const Header *header = reply->headers; header < reply->headers + reply->header_count && size < sizeof text;
       header++)
    size += (size_t)snprintf(text + size, sizeof text - size, "%s: %s\r\n", header->name, header->value);
  if (size < sizeof text)
    snprintf(text + size, sizeof text - size, "\r\n%.*s", (int)reply->size, (const char *)reply->bytes);
  send(connection->socket, text, strlen(text), MSG_DONTWAIT);
  connection_hang_up(connection);
}

void connection_resume(Exchange *exchange) {
  Connection *connection = OWNER_OF(exchange, Connection, exchange);
  connection_enter(connection, PHASE_READY, shed_now_ns(), SEND_SECONDS * SECOND);
  MHD_resume_connection(connection->handle);
}

/* ---- Reading ---- */

static void head_refuse(Connection *connection, HeadFault fault) {
  Exchange *exchange = &connection->exchange;
  if (fault == HEAD_TOO_LARGE) {
    exchange_refuse(exchange, API_head_too_large, api_number("limit", HEAD_MAX_BYTES));
    exchange->reply.status = MHD_HTTP_REQUEST_HEADER_FIELDS_TOO_LARGE;
  } else if (fault == HEAD_BAD_HEADER) {
    exchange_refuse(exchange, API_bad_header);
  } else {
    exchange_refuse(exchange, API_bad_framing);
  }
  connection_reply_directly(connection);
}

static void *on_request_line(void *context, const char *target, struct MHD_Connection *handle) {
  Site *site = context;
  Connection *connection = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
  if (!connection || connection->phase == PHASE_HUNG_UP) return connection;
  if (!target) target = "";
  request_end(connection);
  site->open_requests++;
  connection->began_ns = shed_now_ns();
  connection->body_size = 0;
  const char *nul = strstr(target, "%00");
  connection->path_cut = nul && nul < target + strcspn(target, "?");
  LogFields *fields = &connection->fields;
  fields->method[0] = fields->forwarded_for[0] = '\0';
  text_keep(fields->target, sizeof fields->target, target);
  connection_enter(connection, PHASE_HEAD, connection->began_ns, read_timeout_ns(connection));
  if (!head_target_fits(target)) head_refuse(connection, HEAD_TOO_LARGE);
  return connection;
}

/* When the old parser refuses a whole head, for its Content-Length or its cookies, it sends the head of its reply twice
 * or not at all. It calls no handler first, but it does log the status, and so we can get our reply in before its own.
 * The message names no connection: it is the one with a whole head that has had neither a handler nor a reply. */
static void on_library_message(void *context, const char *format, va_list arguments) {
  static const char refusal[] = "Error processing request (HTTP response code is %u";
  Site *site = context;
  if (strncmp(format, refusal, strlen(refusal)) != 0) return;
  unsigned status = va_arg(arguments, unsigned);
  for (Link *link = site->awaited.previous; link != &site->awaited; link = link->previous) {
    Connection *connection = OWNER_OF(link, Connection, awaited);
    if (connection->phase == PHASE_HEAD &&
        MHD_get_connection_info(connection->handle, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE) &&
        !MHD_get_connection_info(connection->handle, MHD_CONNECTION_INFO_HTTP_STATUS)) {
      head_refuse(connection, status == MHD_HTTP_REQUEST_HEADER_FIELDS_TOO_LARGE ? HEAD_TOO_LARGE : HEAD_BAD_FRAMING);
      return;
    }
  }
}

static void refuse_size(Exchange *exchange) {
  exchange_refuse(exchange, API_request_too_large, api_number("limit", API_MAX_BODY));
}

/* A reply at this stage closes the connection, so only a request whose body is not worth reading gets one. */
static enum MHD_Result request_take_head(Connection *connection, const char *method, const char *target,
                                         const char *version) {
  Exchange *exchange = &connection->exchange;
  LogFields *fields = &connection->fields;
  RequestHead head = head_read(connection->handle, method, version);
  text_keep(fields->method, sizeof fields->method, method);
  if (head.forwarded_for) text_keep(fields->forwarded_for, sizeof fields->forwarded_for, head.forwarded_for);
  exchange->method = method;
  exchange->path = head_path(target);
  exchange->origin = head.origin;
  exchange->if_none_match = head.if_none_match;
  exchange->format = MHD_lookup_connection_value(connection->handle, MHD_GET_ARGUMENT_KIND, "format");
  exchange->outcome.route = connection->path_cut ? ROUTE_NONE : route_find(exchange->path);
  connection->phase = PHASE_BODY;

  if (head.fault != HEAD_SOUND) {
    head_refuse(connection, head.fault);
    return MHD_NO;
  }
  if (head.length <= (head.expects_continue ? API_MAX_BODY : DISCARD_BYTES)) return MHD_YES;
  refuse_size(exchange);
  return connection_reply(connection);
}

/* No reply can be queued in mid-body: the only choices are to read on and to hang up. */
static enum MHD_Result request_take_body(Connection *connection, const char *bytes, size_t *size) {
  connection->body_size += *size;
  if (connection->body_size <= API_MAX_BODY)
    exchange_add_body(&connection->exchange, &connection->site->buffers, bytes, *size);
  *size = 0;
  return connection->body_size <= DISCARD_BYTES ? MHD_YES : MHD_NO;
}

static enum MHD_Result request_serve(Connection *connection) {
  Exchange *exchange = &connection->exchange;
  Site *site = connection->site;
  Route route = exchange->outcome.route;
  exchange->received_ns = shed_now_ns();
  if (connection->body_size > API_MAX_BODY)
    refuse_size(exchange);
  else if (site->open_requests > site->options.connections && route != ROUTE_STATUS && route != ROUTE_METRICS)
    exchange_refuse(exchange, API_too_many_connections, api_number("limit", site->options.connections));
  else
    route_serve(site, exchange);
  exchange_free_body(exchange);
  if (!exchange->waiting) return connection_reply(connection);

  /* Only this thread resumes connections, so the search cannot get ahead of this call. */
  connection_enter(connection, PHASE_WAITING, 0, NEVER);
  /* The library reads from a resumed connection before it asks for the reply, and drops it if the client has closed its
   * sending half. It asks first only where a connection has a time-out of its own. */
  MHD_set_connection_option(connection->handle, MHD_CONNECTION_OPTION_TIMEOUT, IDLE_SECONDS + 1U);
  MHD_suspend_connection(connection->handle);
  return MHD_YES;
}

static enum MHD_Result on_request(void *site, struct MHD_Connection *handle, const char *path, const char *method,
                                  const char *version, const char *bytes, size_t *size, void **context) {
  Connection *connection = *context;
  if (!connection) {
    Exchange failed = {0};
    exchange_send_no_memory(&failed);
    return exchange_queue(site, handle, &failed, true);
  }
  switch (connection->phase) {
  case PHASE_HEAD:
    return request_take_head(connection, method, path, version);
  case PHASE_BODY:
    return *size ? request_take_body(connection, bytes, size) : request_serve(connection);
  case PHASE_READY:
    /* Those with a time-out of their own are all visited at every turn. */
    MHD_set_connection_option(handle, MHD_CONNECTION_OPTION_TIMEOUT, (unsigned)IDLE_SECONDS);
    return connection_reply(connection);
  default:
    return MHD_NO;
  }
}

struct MHD_Daemon *connections_start(Site *site) {
  /* The library's own epoll thread stalls when a wake-up brings an exact multiple of 128 events. */
  unsigned flags = MHD_ALLOW_SUSPEND_RESUME;
  if (MHD_is_feature_supported(MHD_FEATURE_EPOLL) == MHD_YES) flags |= MHD_USE_EPOLL;
  bool old = head_parser_is_old();
  if (old && MHD_is_feature_supported(MHD_FEATURE_MESSAGES) == MHD_YES) flags |= MHD_USE_ERROR_LOG;
  // clang-format off
  return MHD_start_daemon(flags, 0, NULL, NULL, on_request, site,
                          MHD_OPTION_EXTERNAL_LOGGER, old ? on_library_message : NULL, site,
                          MHD_OPTION_STRICT_FOR_CLIENT, old ? 0 : 1,
                          MHD_OPTION_LISTEN_SOCKET, site->options.listener,
                          MHD_OPTION_CONNECTION_LIMIT, site->options.connections + SPARE_CONNECTIONS,
                          MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)HEAD_MEMORY_BYTES,
                          MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
                          MHD_OPTION_NOTIFY_CONNECTION, on_connection, site,
                          MHD_OPTION_URI_LOG_CALLBACK, on_request_line, site,
                          MHD_OPTION_NOTIFY_COMPLETED, on_request_end, site,
                          MHD_OPTION_END);
  // clang-format on
}

/* ---- Time limits ---- */

static bool connection_reading(const Connection *connection) {
  return connection->phase == PHASE_HEAD || connection->phase == PHASE_BODY;
}

static void connection_expire(Connection *connection) {
  if (!connection_reading(connection)) {
    connection_hang_up(connection);
    return;
  }
  exchange_refuse(&connection->exchange, API_request_timeout);
  connection_reply_directly(connection);
}

static bool connection_has_input(const Connection *connection) {
  int bytes = 0;
  return ioctl(connection->socket, FIONREAD, &bytes) == 0 && bytes > 0;
}

/* While the server is over its limit, the clients that have kept it waiting longest give way. They get a moment first,
 * until half of the spare places are gone: with none left, the library would leave health checks in the backlog. */
static void connections_make_room(Site *site, int64_t now_ns, const Connection *newcomer) {
  for (Link *link = site->awaited.next; link != &site->awaited && site_over_limit(site);) {
    Connection *connection = OWNER_OF(link, Connection, awaited);
    link = link->next;
    bool crowded = site->connection_count > site->options.connections + SPARE_CONNECTIONS / 2;
    if (!crowded && now_ns - connection->entered_ns < PATIENCE_SECONDS * SECOND) return;
    if (connection != newcomer && !connection_has_input(connection)) connection_expire(connection);
  }
}

/* The library does not watch a suspended connection. */
static bool client_left(const Connection *connection, int64_t now_ns) {
  /* Some clients close their sending half after the request. An easy deal is solved for them all the same. */
  if (now_ns - connection->exchange.received_ns < 2 * BUSY_SWEEP_MS * MILLISECOND) return false;
  struct pollfd socket = {.fd = connection->socket, .events = POLLRDHUP};
  return poll(&socket, 1, 0) > 0;
}

void connections_sweep(Site *site, int64_t now_ns) {
  connections_make_room(site, now_ns, NULL);
  for (Link *link = site->connections.next; link != &site->connections; link = link->next) {
    Connection *connection = connection_of(link);
    if (connection->phase == PHASE_WAITING) {
      if (client_left(connection, now_ns)) dispatch_abandon(&connection->exchange);
    } else if (now_ns >= connection->expires_ns) {
      connection_expire(connection);
    }
  }
}

int64_t connections_sweep_interval_ns(const Site *site) {
  return site->open_requests || site_over_limit(site) ? BUSY_SWEEP_MS * MILLISECOND : SECOND;
}

void connections_hurry(Site *site, int64_t deadline_ns) {
  for (Link *link = site->connections.next; link != &site->connections; link = link->next) {
    Connection *connection = connection_of(link);
    if (connection_reading(connection)) connection->expires_ns = clock_earlier(connection->expires_ns, deadline_ns);
  }
}
