/* The winning strategy as a tree. It grows level by level, so that a limit cuts off its deepest part. */
#include "analysis/choices.h"
#include "analysis/heuristics.h"
#include "analysis/strategy.h"
#include "game/position.h"

typedef struct Tree {
  const Strategy *strategy;
  size_t capacity;
  size_t most_nodes;
} Tree;

/* Makes room for `count` more nodes, unless the tree's limit or memory forbids. */
static bool tree_reserve(Tree *tree, size_t count) {
  ShedAnalysis *analysis = tree->strategy->analysis;
  size_t size = analysis->tree_size + count;
  analysis->tree_truncated = size > tree->most_nodes;
  if (analysis->tree_truncated) return false;
  if (size <= tree->capacity) return true;
  tree->capacity = 2 * size < tree->most_nodes ? 2 * size : tree->most_nodes;
  ShedNode *nodes = prover_resize(tree->strategy->prover, analysis->tree, tree->capacity, sizeof *nodes);
  if (nodes) analysis->tree = nodes;
  return nodes != NULL;
}

static void tree_add_child(ShedAnalysis *analysis, size_t parent, ShedPlay play) {
  ShedNode *node = &analysis->tree[parent];
  if (node->children++ == 0) node->first_child = (uint32_t)analysis->tree_size;
  analysis->tree[analysis->tree_size++] = (ShedNode){.position = position_after(&node->position, play), .play = play};
}

static bool tree_add_winning_play(Tree *tree, size_t parent, const ShedPosition *position) {
  ShedAnalysis *analysis = tree->strategy->analysis;
  ShedPlay play = analysis->best;
  if (!tree_reserve(tree, 1) || (parent > 0 && !strategy_choose(tree->strategy, position, &play))) return false;
  tree_add_child(analysis, parent, play);
  return true;
}

static bool tree_add_all_choices(Tree *tree, size_t parent, const ShedPosition *position) {
  Prover *prover = tree->strategy->prover;
  if (!prover_poll(prover)) return false;
  Choices choices;
  choices_list(&choices, prover, position, 0);
  choices_price(&choices, prover->rules, position, play_cost_to_loser);
  bool fits = choices.count && tree_reserve(tree, choices.count);
  while (fits && choices.count) tree_add_child(tree->strategy->analysis, parent, choices_take(&choices));
  choices_free(&choices);
  return fits;
}

static bool tree_expand(Tree *tree, size_t index) {
  const ShedAnalysis *analysis = tree->strategy->analysis;
  ShedPosition position = analysis->tree[index].position;
  if (analysis->tree[index].children || position_finished(&position) != SHED_UNKNOWN) return true;
  return shed_side_of(position.turn) == analysis->winner ? tree_add_winning_play(tree, index, &position)
                                                         : tree_add_all_choices(tree, index, &position);
}

void strategy_extend_tree(const Strategy *strategy, unsigned depth, size_t most_nodes) {
  ShedAnalysis *analysis = strategy->analysis;
  if (!most_nodes) most_nodes = SHED_DEFAULT_TREE_NODES;
  Tree tree = {.strategy = strategy, .most_nodes = most_nodes < UINT32_MAX ? most_nodes : UINT32_MAX};
  if (analysis->tree_size == 0) {
    if (!tree_reserve(&tree, 1)) return;
    analysis->tree[analysis->tree_size++] = (ShedNode){.position = *strategy->root};
  }
  if (analysis->winner == SHED_UNKNOWN) return;

  for (size_t index = 0, level_end = 1; depth > 0 && index < level_end; depth--) {
    size_t children = 0;
    for (; index < level_end; index++) {
      if (!tree_expand(&tree, index)) return;
      children += analysis->tree[index].children;
    }
    level_end += children;
  }
}
