#include "http/listener.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { UNSENT_BYTES = 16 * 1024 };

static void listener_describe(Listener *listener) {
  struct sockaddr_storage address = {0};
  socklen_t size = sizeof address;
  char host[64] = "", port[8] = "";
  getsockname(listener->socket, (struct sockaddr *)&address, &size);
  getnameinfo((struct sockaddr *)&address, size, host, sizeof host, port, sizeof port, NI_NUMERICHOST | NI_NUMERICSERV);
  snprintf(listener->url, sizeof listener->url, strchr(host, ':') ? "http://[%s]:%s" : "http://%s:%s", host, port);
}

static bool listener_bind(Listener *listener, const struct addrinfo *address) {
  const int on = 1, off = 0;
  int file = socket(address->ai_family, address->ai_socktype, address->ai_protocol);
  if (file >= 0) {
    /* A restart need not wait for the connections of the last run to time out. */
    setsockopt(file, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
#ifdef TCP_NOTSENT_LOWAT
    /* Else the kernel copies megabytes for each client that does not read, and a container is charged for them. */
    setsockopt(file, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &(int){UNSENT_BYTES}, sizeof(int));
#endif
    if (address->ai_family == AF_INET6) setsockopt(file, IPPROTO_IPV6, IPV6_V6ONLY, &off, sizeof off);
    if (bind(file, address->ai_addr, address->ai_addrlen) == 0 && listen(file, SOMAXCONN) == 0 &&
        fcntl(file, F_SETFL, O_NONBLOCK) == 0) {
      listener->socket = file;
      listener_describe(listener);
      return true;
    }
  }
  listener->fault = errno == EADDRINUSE ? "the port is in use; choose another with --port" : strerror(errno);
  if (file >= 0) close(file);
  return false;
}

/* Where a name has addresses of both families, as localhost does, IPv4 is the one that every client tries. */
static const struct addrinfo *address_choose(const struct addrinfo *addresses) {
  for (const struct addrinfo *address = addresses; address; address = address->ai_next)
    if (address->ai_family == AF_INET) return address;
  return addresses;
}

bool listener_open(Listener *listener, const char *host, int port) {
  const struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
  struct addrinfo *addresses = NULL;
  char service[16];
  snprintf(service, sizeof service, "%d", port);
  int failure = getaddrinfo(host, service, &wanted, &addresses);
  if (failure || !addresses) {
    listener->fault = gai_strerror(failure);
    return false;
  }
  bool bound = listener_bind(listener, address_choose(addresses));
  freeaddrinfo(addresses);
  return bound;
}
