#include "api/notation/names.h"
#include "api/questions/solve.h"

static void node_write(Buffer *out, const ShedNode *node, size_t index) {
  const ShedPosition *position = &node->position;
  char text[SHED_CARDS_TEXT];
  ShedSide gone_out = shed_position_finished(position);
  bool over = gone_out != SHED_UNKNOWN;
  if (over)
    buffer_printf(out, "  n%zu [label=\"%s won", index, side_name(gone_out, position->seats));
  else
    buffer_printf(out, "  n%zu [label=\"%s %s%s", index, seat_names[position->turn],
                  position->last.cards ? "to beat " : "leads", shed_cards_format(position->last.cards, text));
  for (int seat = 0; seat < position->seats; seat++)
    buffer_printf(out, "\\n%s: %s", seat_names[seat],
                  position->hands[seat] ? shed_cards_format(position->hands[seat], text) : "-");
  const char *color = (over ? gone_out : shed_side_of(position->turn)) == SHED_SIDE_A ? "red" : "blue";
  const char *shape = position->last.cards ? "box" : "polygon, sides=6";
  buffer_printf(out, "\", color=%s, shape=%s%s];\n", color, over ? "ellipse, peripheries=2" : shape,
                over || node->children ? "" : ", style=dashed");
}

void solve_write_dot(Buffer *out, const ApiRequest *request, const ShedAnalysis *analysis) {
  const char *winner = side_name(analysis->winner, request->position.seats);
  char text[SHED_CARDS_TEXT];
  buffer_printf(out,
                "digraph strategy {\n  labelloc=t;\n  fontname=Helvetica;\n"
                "  node [fontname=Helvetica, penwidth=2];\n  edge [fontname=Helvetica];\n  label=\"%s%s%s%s\\n"
                "Red: A to move. Blue: the others. Polygon: on lead. Box: following. Dashed: play goes on.\";\n",
                winner ? "Winner: " : "The winner is not known", winner ? winner : "",
                analysis->complete ? "" : " (time ran out)",
                analysis->tree_truncated ? " (the tree is cut at its node limit)" : "");
  if (analysis->tree_size == 0) node_write(out, &(ShedNode){.position = request->position}, 0);
  for (size_t index = 0; index < analysis->tree_size; index++) {
    const ShedNode *node = &analysis->tree[index];
    node_write(out, node, index);
    for (size_t child = node->first_child; child < node->first_child + node->children; child++)
      buffer_printf(out, "  n%zu -> n%zu [label=\" %s\"];\n", index, child,
                    play_name(analysis->tree[child].play.cards, text));
  }
  buffer_add_text(out, "}\n");
}
