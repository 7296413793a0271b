#include "outlook.h"

#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_OUTLOOKS = 1 << 16, MEMO_BITS = 18, MOST_LEADS = 64 };

typedef struct Needs {
  int8_t in[CONTEXTS];
} Needs;

static Needs outlooks[MOST_OUTLOOKS];
static size_t outlook_count;
static void *outlook_tree;
static Outlook going_out;

/* The latest results of each operation. A result that is overwritten is only worked out again. */
typedef enum Operation { BY_FORMULA = 1, EITHER, REVERSE, RAISE } Operation;

typedef struct Memo {
  uint64_t question;
  Outlook answer;
} Memo;

static Memo memos[1 << MEMO_BITS];

void induction_abandon(const char *reason) {
  fprintf(stderr, "the induction cannot go on: %s\n", reason);
  exit(EXIT_FAILURE);
}

int summary_context(Summary summary) {
  Class class = summary.class;
  if (abs(class.nudge) > 2) induction_abandon("a nudge comes from more than two kinds");
  int flags = class.x_is_stopped + 2 * class.y_is_stopped + 4 * summary.x_holds + 8 * summary.y_holds;
  return ((class.x_halves * 3 + class.y_halves) * 5 + class.nudge + 2) * 16 + flags;
}

static Summary context_summary(int context) {
  Class class = {.x_halves = context / 16 / 5 / 3,
                 .y_halves = context / 16 / 5 % 3,
                 .nudge = context / 16 % 5 - 2,
                 .x_is_stopped = context & 1,
                 .y_is_stopped = context & 2};
  return (Summary){class, context & 4, context & 8};
}

int class_need(Class total) {
  /* In class_leader_wins more leads never hurt, and the bonus is at most one lead. */
  Class trial = total;
  for (trial.leads = -1; trial.leads <= 1; trial.leads++)
    if (class_leader_wins(trial)) return trial.leads - total.leads;
  return NEED_UNMET;
}

static int needs_compare(const void *a, const void *b) { return memcmp(a, b, sizeof(Needs)); }

static Outlook outlook_of(const Needs *needs) {
  if (outlook_count == MOST_OUTLOOKS) induction_abandon("there are too many outlooks");
  Needs *fresh = &outlooks[outlook_count];
  *fresh = *needs;
  Needs **stored = tsearch(fresh, &outlook_tree, needs_compare);
  if (!stored) induction_abandon("memory ran out");
  if (*stored == fresh) outlook_count++;
  return (Outlook)(*stored - outlooks);
}

void outlooks_start(void) {
  Needs needs;
  memset(&needs, NEED_UNMET, sizeof needs);
  outlook_of(&needs); /* the first is OUTLOOK_LOST */
  for (int context = 0; context < CONTEXTS; context++)
    if (!context_summary(context).x_holds) needs.in[context] = NEED_NONE;
  going_out = outlook_of(&needs);
}

int outlook_need(Outlook outlook, int context) { return outlooks[outlook].in[context]; }

Outlook outlook_going_out(void) { return going_out; }

static Class class_unpack(uint32_t packed) {
  Class class = context_summary((int)(packed % CONTEXTS)).class;
  class.leads = (int)(packed / CONTEXTS) - MOST_LEADS;
  return class;
}

static int need_reverse(int need) {
  if (need == NEED_NONE || need == NEED_UNMET) return -need;
  /* X wins with k leads unless Y wins with -k. */
  return 1 - need;
}

static int need_raise(int need, int leads) { return need == NEED_NONE || need == NEED_UNMET ? need : need + leads; }

static int operation_need(Operation operation, Outlook outlook, uint32_t operand, int context) {
  int need = outlook_need(outlook, context);
  switch (operation) {
  case BY_FORMULA:
    return class_need(class_add(class_unpack(operand), context_summary(context).class));
  case EITHER:
    return need < outlook_need(operand, context) ? need : outlook_need(operand, context);
  case REVERSE:
    return need_reverse(outlook_need(outlook, summary_context(summary_mirror(context_summary(context)))));
  default:
    return need_raise(need, (int)operand - MOST_LEADS);
  }
}

static Outlook operation_work_out(Operation operation, Outlook outlook, uint32_t operand) {
  Needs needs;
  for (int context = 0; context < CONTEXTS; context++)
    needs.in[context] = operation_need(operation, outlook, operand, context);
  return outlook_of(&needs);
}

static inline Outlook operation_apply(Operation operation, Outlook outlook, uint32_t operand) {
  uint64_t question = (uint64_t)operation << 48 | (uint64_t)outlook << 32 | operand;
  Memo *memo = &memos[question * 0x9E3779B97F4A7C15ULL >> (64 - MEMO_BITS)];
  if (memo->question != question) *memo = (Memo){question, operation_work_out(operation, outlook, operand)};
  return memo->answer;
}

Outlook outlook_by_formula(Class class) {
  int packed = (class.leads + MOST_LEADS) * CONTEXTS + summary_context((Summary){.class = class});
  return operation_apply(BY_FORMULA, OUTLOOK_LOST, (uint32_t)packed);
}

Outlook outlook_either(Outlook a, Outlook b) { return operation_apply(EITHER, a, b); }

Outlook outlook_reverse(Outlook outlook) { return operation_apply(REVERSE, outlook, 0); }

Outlook outlook_raise(Outlook outlook, int leads) {
  return operation_apply(RAISE, outlook, (uint32_t)(leads + MOST_LEADS));
}
