#include "api/notation/names.h"
#include "api/questions/solve.h"

static void title_write(Buffer *out, const ApiRequest *request, const ShedAnalysis *analysis) {
  const char *winner = side_name(analysis->winner, request->position.seats);
  buffer_add_text(out, "  label=\"");
  buffer_add_text(out, winner ? "Winner: " : "The winner is not known");
  if (winner) buffer_add_text(out, winner);
  if (!analysis->complete) buffer_add_text(out, " (time ran out)");
  if (analysis->tree_truncated) buffer_add_text(out, " (the tree is cut at its node limit)");
  buffer_add_text(out,
                  "\\nRed: A to move. Blue: the others. Polygon: on lead. Box: following. Dashed: play goes on.\";\n");
}

static void label_write(Buffer *out, const ShedPosition *position, ShedSide gone_out) {
  char text[SHED_CARDS_TEXT];
  buffer_add_text(out, "label=\"");
  if (gone_out != SHED_UNKNOWN) {
    buffer_add_text(out, side_name(gone_out, position->seats));
    buffer_add_text(out, " won");
  } else {
    buffer_add_text(out, seat_names[position->turn]);
    buffer_add_text(out, position->last.cards ? " to beat " : " leads");
    buffer_add_text(out, shed_cards_format(position->last.cards, text));
  }
  for (int seat = 0; seat < position->seats; seat++) {
    buffer_add_text(out, "\\n");
    buffer_add_text(out, seat_names[seat]);
    buffer_add_text(out, ": ");
    buffer_add_text(out, position->hands[seat] ? shed_cards_format(position->hands[seat], text) : "-");
  }
  buffer_add_char(out, '"');
}

static void node_write(Buffer *out, const ShedNode *node, size_t index) {
  const ShedPosition *position = &node->position;
  ShedSide gone_out = shed_position_finished(position);
  bool over = gone_out != SHED_UNKNOWN;
  buffer_add_text(out, "  n");
  buffer_add_number(out, (int64_t)index);
  buffer_add_text(out, " [");
  label_write(out, position, gone_out);
  buffer_add_text(out,
                  (over ? gone_out : shed_side_of(position->turn)) == SHED_SIDE_A ? ", color=red" : ", color=blue");
  if (over)
    buffer_add_text(out, ", shape=ellipse, peripheries=2");
  else
    buffer_add_text(out, position->last.cards ? ", shape=box" : ", shape=polygon, sides=6");
  buffer_add_text(out, over || node->children ? "];\n" : ", style=dashed];\n");
}

static void edge_write(Buffer *out, size_t parent, size_t child, ShedCards cards) {
  char text[SHED_CARDS_TEXT];
  buffer_add_text(out, "  n");
  buffer_add_number(out, (int64_t)parent);
  buffer_add_text(out, " -> n");
  buffer_add_number(out, (int64_t)child);
  buffer_add_text(out, " [label=\" ");
  buffer_add_text(out, play_name(cards, text));
  buffer_add_text(out, "\"];\n");
}

void solve_write_dot(Buffer *out, const ApiRequest *request, const ShedAnalysis *analysis) {
  buffer_add_text(out, "digraph strategy {\n  labelloc=t;\n  fontname=Helvetica;\n"
                       "  node [fontname=Helvetica, penwidth=2];\n  edge [fontname=Helvetica];\n");
  title_write(out, request, analysis);
  if (analysis->tree_size == 0) node_write(out, &(ShedNode){.position = request->position}, 0);
  for (size_t index = 0; index < analysis->tree_size; index++) {
    const ShedNode *node = &analysis->tree[index];
    node_write(out, node, index);
    for (size_t child = node->first_child; child < node->first_child + node->children; child++)
      edge_write(out, index, child, analysis->tree[child].play.cards);
  }
  buffer_add_text(out, "}\n");
}
