/* Trains a new guide's odds and costs by self-play. It then needs train_policy.
 *
 *   train_guide 2|3|solos MILLIONS OUTPUT
 *
 * MILLIONS counts positions. */
#include "tools/guide/self_play.h"

#include <stdio.h>
#include <stdlib.h>

enum { REPORTS = 10 };

static const float RATE = 0.002F;

int main(int argc, char **argv) {
  static Network network;
  static SelfPlay self_play;
  Variant variant;
  if (argc != 4 || !variant_read(argv[1], &variant)) {
    fputs("usage: train_guide 2|3|solos MILLIONS OUTPUT\n", stderr);
    return EXIT_FAILURE;
  }
  long between_reports = 1 + (long)(strtod(argv[2], NULL) * 1e6 / GAMES / REPORTS), updates = between_reports * REPORTS;
  Random random = {1};
  network_start_at_random(&network, &random);
  self_play_start(&self_play, &network, variant, &random);
  double error = 0;
  for (long update = 1; update <= updates; update++) {
    for (int i = 0; i < GAMES; i++) error += self_play_step(&self_play);
    network_update(&network, (Rates){.position = RATE, .play = RATE, .dense = RATE}, (float)update / (float)updates);
    if (update % between_reports) continue;
    printf("%ld positions, squared error %.5f\n", update * GAMES, error / (double)(between_reports * GAMES));
    fflush(stdout);
    error = 0;
    if (!network_save(&network, argv[3])) return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
