/* verify_reduction [ROUNDS]: plays out the deals of docs/hardness.md for every graph with two vertices on the left and
 * one to three on the right, and all budgets short of a whole side. Fails at the first game that does not end as the
 * proof says. */
#include "reduction.h"
#include "tools/solvers.h"

int main(int argc, char **argv) {
  int rounds = (int)count_argument(argc, argv, 1), graphs = 0;
  Random random = {8};
  for (int rights = 1; rights <= MOST_VERTICES; rights++)
    for (int edges = 1; edges < 1 << 2 * rights; edges++)
      for (int budgets = 0; budgets < 2 * rights; budgets++, graphs++) {
        Graph graph = {.vertices = {2, rights}, .budgets = {budgets % 2, budgets / 2}};
        for (int i = 0; i < 2 * rights; i++) graph.edges[i % 2][i / 2] = edges >> i & 1;
        if (!reduction_holds(&graph, rounds, &random)) program_fail("the reduction is wrong");
      }
  printf("All games end as the proof says, for %d graphs with budgets\n", graphs);
  return EXIT_SUCCESS;
}
