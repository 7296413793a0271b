#include "reduction_deal.h"

#include <assert.h>

const int ZONE_SIZES[ZONES] = {23, 21, 18};

/* Returns the mark above the new run. */
static int deal_add(Deal *deal, Role role, int zone, int size, int count) {
  assert(deal->count < MOST_RUNS && count >= 0);
  Run *run = &deal->runs[deal->count];
  *run = (Run){.role = role, .zone = zone};
  run->held[size] = count;
  return deal->count++;
}

/* marks[i] becomes the mark above step i, where marks[0] is above the baits. */
static void side_build(Deal *deal, int zone, int vertices, int weight, int *marks) {
  int size = ZONE_SIZES[zone];
  marks[0] = deal_add(deal, BAIT, zone, size, (vertices + 1) * (2 * weight + 2));
  for (int vertex = 0; vertex <= vertices; vertex++) {
    deal_add(deal, HUNTER, zone, size, 2 * weight + 1);
    deal_add(deal, GUARD, zone, size, weight);
    marks[vertex + 1] = deal_add(deal, FREE, zone, size + SMALLEST + 1, 1);
    if (vertex == vertices) break;
    deal->runs[deal_add(deal, ITEM, zone, size, 1)].vertex = vertex;
    marks[vertex + 1] = deal_add(deal, PAID, zone, size + SMALLEST, 1);
    deal->runs[marks[vertex + 1]].vertex = vertex;
  }
}

void deal_build(Deal *deal, const Graph *graph) {
  int lefts = graph->vertices[LEFT], rights = graph->vertices[RIGHT];
  int m = 2 * (lefts + rights) + 2, w = 3 * m, right_weight = (lefts + 2) * w;
  int left_marks[MOST_VERTICES + 2], right_marks[MOST_VERTICES + 2];
  deal->count = 0;
  side_build(deal, LEFT, lefts, w, left_marks);
  side_build(deal, RIGHT, rights, right_weight, right_marks);

  /* In this order the edges have ever less of the table above their marks. */
  int size = ZONE_SIZES[TABLE], mark = deal_add(deal, BAIT, TABLE, size, 2 * rights * right_weight), above = 0;
  for (int j = rights; j >= 1; j--)
    for (int i = lefts; i >= 1; i--) {
      if (!graph->edges[i - 1][j - 1]) continue;
      int height = j * right_weight - (lefts + 1 - i) * w;
      if (above) {
        deal_add(deal, HUNTER, TABLE, size, 2 * (above - height));
        mark = deal_add(deal, GUARD, TABLE, size, above - height);
      }
      above = height;
      deal->of_edge[i - 1][j - 1] = (Marks){{left_marks[i], right_marks[j], mark}};
    }
  deal_add(deal, HUNTER, TABLE, size, 2 * above - 1);
  deal->plain = (Marks){{left_marks[lefts + 1], right_marks[0], deal_add(deal, GUARD, TABLE, size, above)}};

  int rigid = 0, h0 = (rights + 1) * right_weight;
  for (const Run *run = deal->runs; run < deal->runs + deal->count; run++)
    if (run->role == BAIT || run->role == GUARD) rigid += run->held[ZONE_SIZES[run->zone]];
  deal_add(deal, COLLECTOR, TOP, LEFT_COIN, m);
  deal_add(deal, RESERVE_OF_Y, TOP, Y_RESERVE, rigid - 2 * h0 - m);
  for (int scrap = SMALLEST; scrap < size; scrap++) {
    bool is_coin = scrap == LEFT_COIN || scrap == RIGHT_COIN;
    deal_add(deal, STOPPER, TOP, scrap, is_coin ? graph->budgets[scrap == RIGHT_COIN] : m);
  }
  deal_add(deal, RESERVE_OF_X, TOP, SUITS, rigid - h0 - m);
}
