#include "service/log.h"

#include "service/clock.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
  BUFFER_BYTES = 1 << 20,
  PIECE_BYTES = 4096, /* a pipe that has any room takes this much without waiting */
  GATHER_MS = 20,
  CLOSING_CHECK_MS = 100
};

typedef struct {
  size_t size;
  char bytes[BUFFER_BYTES];
} Buffer;

struct Log {
  int file;
  pthread_t thread;
  _Atomic int64_t give_up_ns; /* NEVER until the log closes */
  _Atomic uint64_t refused_lines;
  bool mid_line; /* the file does not end with a newline */

  pthread_mutex_t lock; /* guards `filling` and what it points to; never held while writing */
  pthread_cond_t line_arrived;
  Buffer *filling;
  Buffer buffers[2];
};

/* Waits until the file has room. False if the log has closed and waited long enough. */
static bool log_await_room(Log *log) {
  struct pollfd file = {.fd = log->file, .events = POLLOUT};
  while (clock_read(CLOCK_MONOTONIC) < log->give_up_ns)
    if (poll(&file, 1, CLOSING_CHECK_MS) > 0) return true;
  return poll(&file, 1, 0) > 0; /* the time may have gone on waiting for a processor, not for the reader */
}

/* Whole lines where possible, so that they do not mix with those of another process on the same pipe. */
static size_t piece_size(const char *bytes, size_t size) {
  if (size <= PIECE_BYTES) return size;
  for (size_t end = PIECE_BYTES; end > 0; end--)
    if (bytes[end - 1] == '\n') return end;
  return PIECE_BYTES;
}

/* Returns how many bytes the file took. */
static size_t log_put(Log *log, const char *bytes, size_t size) {
  size_t done = 0;
  while (done < size && log_await_room(log)) {
    ssize_t written = write(log->file, bytes + done, piece_size(bytes + done, size - done));
    if (written < 0 && (errno == EINTR || errno == EAGAIN)) continue;
    if (written <= 0) break;
    done += (size_t)written;
    log->mid_line = bytes[done - 1] != '\n';
  }
  return done;
}

static void log_write(Log *log, const char *bytes, size_t size) {
  /* A line that a full disk cut short must not spoil the first one after it. */
  if (log->mid_line) log_put(log, "\n", 1);
  size_t done = log->mid_line ? 0 : log_put(log, bytes, size);
  for (; done < size; done++)
    if (bytes[done] == '\n') log->refused_lines++;
}

/* Waits for lines and takes them all. The buffer is empty only when the log has closed. */
static Buffer *log_take(Log *log) {
  pthread_mutex_lock(&log->lock);
  while (log->filling->size == 0 && log->give_up_ns == NEVER) pthread_cond_wait(&log->line_arrived, &log->lock);
  Buffer *full = log->filling;
  log->filling = &log->buffers[full == &log->buffers[0]];
  log->filling->size = 0;
  pthread_mutex_unlock(&log->lock);
  return full;
}

static void *log_work(void *argument) {
  Log *log = argument;
  for (Buffer *full = log_take(log); full->size > 0; full = log_take(log)) {
    log_write(log, full->bytes, full->size);
    /* Waking for each line would cost more than the request that it describes. */
    if (log->give_up_ns == NEVER) clock_sleep(GATHER_MS * MILLISECOND);
  }
  return NULL;
}

static void log_destroy(Log *log) {
  pthread_cond_destroy(&log->line_arrived);
  pthread_mutex_destroy(&log->lock);
  free(log);
}

Log *log_new(int file) {
  Log *log = calloc(1, sizeof *log);
  if (!log) return NULL;
  log->file = file;
  log->give_up_ns = NEVER;
  log->filling = &log->buffers[0];
  pthread_mutex_init(&log->lock, NULL);
  pthread_cond_init(&log->line_arrived, NULL);
  if (pthread_create(&log->thread, NULL, log_work, log) == 0) return log;
  log_destroy(log);
  return NULL;
}

void log_free(Log *log) {
  if (!log) return;
  pthread_mutex_lock(&log->lock);
  log->give_up_ns = clock_read(CLOCK_MONOTONIC) + SECOND;
  pthread_cond_signal(&log->line_arrived);
  pthread_mutex_unlock(&log->lock);
  pthread_join(log->thread, NULL);
  log_destroy(log);
}

bool log_add(Log *log, const char *line, size_t size) {
  pthread_mutex_lock(&log->lock);
  Buffer *buffer = log->filling;
  bool fits = size <= BUFFER_BYTES - buffer->size;
  if (fits) {
    if (buffer->size == 0) pthread_cond_signal(&log->line_arrived);
    memcpy(buffer->bytes + buffer->size, line, size);
    buffer->size += size;
  }
  pthread_mutex_unlock(&log->lock);
  return fits;
}

uint64_t log_refused_lines(const Log *log) { return log->refused_lines; }
