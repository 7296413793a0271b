#include "bench/peer.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void peer_become(const char *command, const int input[2], const int output[2]) {
  setpgid(0, 0);
  dup2(input[0], STDIN_FILENO);
  dup2(output[1], STDOUT_FILENO);
  close(input[1]);
  execl("/bin/sh", "sh", "-c", command, (char *)NULL);
  _exit(EXIT_FAILURE);
}

ShedSide peer_solve(const char *command, const ShedPosition *deal, double seconds, long *peak_kb) {
  int input[2], output[2];
  if (pipe(input) || pipe(output)) abort();
  char text[SHED_CARDS_TEXT];
  for (int seat = 0; seat < deal->seats; seat++)
    dprintf(input[1], "%s%c", shed_cards_format(deal->hands[seat], text), seat + 1 < deal->seats ? ' ' : '\n');
  pid_t peer = fork();
  if (peer < 0) abort();
  if (peer == 0) peer_become(command, input, output);
  setpgid(peer, peer);
  close(input[0]);
  close(input[1]);
  close(output[1]);

  char letter = '?';
  struct pollfd ready = {output[0], POLLIN, 0};
  if (poll(&ready, 1, (int)(seconds * 1000)) != 1 || read(output[0], &letter, 1) != 1) letter = '?';
  close(output[0]);
  kill(-peer, SIGKILL);
  struct rusage usage;
  if (wait4(peer, NULL, 0, &usage) == peer && usage.ru_maxrss > *peak_kb) *peak_kb = usage.ru_maxrss;
  return letter == 'A' ? SHED_SIDE_A : letter == 'B' ? SHED_SIDE_B : SHED_UNKNOWN;
}
