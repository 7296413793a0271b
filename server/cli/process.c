#include "cli/process.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

/* The next file to be opened would take a closed stream's number, and get its messages. So the number is held by a file
 * that is open the wrong way round: using the stream still fails. */
static bool streams_hold(void) {
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
    if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY) != stream)
      return false;
  return true;
}

static void on_stop(int number) { _exit(128 + number); }

void process_on_stop(void (*handler)(int number)) {
  static const int stops[] = {SIGTERM, SIGINT, SIGHUP, SIGQUIT};
  for (size_t i = 0; i < sizeof stops / sizeof *stops; i++) {
    struct sigaction inherited;
    if (sigaction(stops[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
      sigaction(stops[i], &(struct sigaction){.sa_handler = handler, .sa_flags = SA_NODEFER}, NULL);
  }
}

bool process_prepare(void) {
  /* Linux drops the signals that process 1, such as a container's command, has no handler for. */
  if (getpid() == 1) process_on_stop(on_stop);
  signal(SIGXFSZ, SIG_IGN); /* a write past `ulimit -f` then fails, and can be reported */
  return streams_hold();
}
