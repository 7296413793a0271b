#include "outcome.h"

#include "tools/solvers.h"
#include "tools/support/numbering.h"

enum { MEMO_BITS = 18, MOST_LEADS = 64 };

typedef struct Needs {
  int8_t in[CONTEXTS];
} Needs;

static Numbering outcomes = {.size = sizeof(Needs)};

/* The latest results of each operation. A result that is overwritten is only worked out again. */
typedef enum Operation { AT_END = 1, X_CHOOSES, Y_CHOOSES, RAISE } Operation;

typedef struct Memo {
  uint64_t question;
  Outcome answer;
} Memo;

static Memo memos[1 << MEMO_BITS];

int class_context(Class class) {
  if (abs(class.nudge) > 2) program_fail("a nudge comes from more than two kinds");
  int flags = class.x_is_stopped + 2 * class.y_is_stopped + 4 * class.x_holds + 8 * class.y_holds;
  return ((class.x_halves * 3 + class.y_halves) * 5 + class.nudge + 2) * 16 + flags;
}

static Class context_class(int context) {
  return (Class){.x_halves = context / 16 / 5 / 3,
                 .y_halves = context / 16 / 5 % 3,
                 .nudge = context / 16 % 5 - 2,
                 .x_is_stopped = context & 1,
                 .y_is_stopped = context & 2,
                 .x_holds = context & 4,
                 .y_holds = context & 8};
}

int class_need(Class total, Turn turn) {
  /* More leads never hurt, and the bonus and the turn are worth at most one lead each. */
  Class trial = total;
  for (trial.leads = -2; trial.leads <= 2; trial.leads++)
    if (trick_end_wins(trial, turn)) return trial.leads == -2 ? NEED_NONE : (int)(trial.leads - total.leads);
  return NEED_UNMET;
}

int outcome_need(Outcome outcome, int context) {
  return ((const Needs *)numbering_at(&outcomes, outcome))->in[context];
}

static int operation_need(Operation operation, int first, int second, int context) {
  if (operation == AT_END) {
    Class class = context_class(second % CONTEXTS);
    class.leads = second / CONTEXTS - MOST_LEADS;
    return class_need(class_add(class, context_class(context)), first);
  }
  int need = outcome_need(first, context);
  if (operation == RAISE) return need == NEED_NONE || need == NEED_UNMET ? need : need + second - MOST_LEADS;
  int other = outcome_need(second, context);
  return (need < other) == (operation == X_CHOOSES) ? need : other;
}

static Outcome operation_apply(Operation operation, int first, int second) {
  uint64_t question = (uint64_t)operation << 48 | (uint64_t)first << 32 | (uint64_t)second;
  Memo *memo = &memos[question * 0x9E3779B97F4A7C15ULL >> (64 - MEMO_BITS)];
  if (memo->question == question) return memo->answer;
  Needs needs;
  for (int context = 0; context < CONTEXTS; context++)
    needs.in[context] = operation_need(operation, first, second, context);
  int number = numbering_add(&outcomes, &needs);
  if (number > UINT16_MAX) program_fail("there are too many outcomes");
  *memo = (Memo){question, number};
  return memo->answer;
}

Outcome outcome_at_end(Class class, Turn turn) {
  return operation_apply(AT_END, turn, (int)(class.leads + MOST_LEADS) * CONTEXTS + class_context(class));
}

Outcome outcome_choose(Outcome a, Outcome b, Turn turn) {
  return a == b ? a : operation_apply(turn == TURN_Y ? Y_CHOOSES : X_CHOOSES, a, b);
}

Outcome outcome_raise(Outcome outcome, int leads) { return operation_apply(RAISE, outcome, leads + MOST_LEADS); }
