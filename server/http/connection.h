/* Connections: libmicrohttpd's callbacks, and the limits that it does not enforce itself. */
#ifndef HTTP_CONNECTION_H
#define HTTP_CONNECTION_H

#include "http/site.h"

/* Connections past the limit are let in up to this number, to be told so and to carry health checks. */
enum { SPARE_CONNECTIONS = 64 };

/* Starts a daemon on the site's listener, with no thread of its own. NULL on failure. */
struct MHD_Daemon *connections_start(Site *site);

/* Sends the reply of an exchange that had to wait for it. */
void connection_resume(Exchange *exchange);

/* Closes connections that are out of time or in the way, and gives up the searches of clients that have left. */
void connections_sweep(Site *site, int64_t now_ns);

/* How soon after one sweep the next is due. */
int64_t connections_sweep_interval_ns(const Site *site);

/* Requests that are still arriving have until `deadline_ns`. */
void connections_hurry(Site *site, int64_t deadline_ns);

#endif
