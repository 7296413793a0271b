/* Filling in a ShedFault from the catalogue in reasons.inc. */
#ifndef SHED_FAULT_H
#define SHED_FAULT_H

#include "shedsolve.h"

typedef enum Reason {
#define REASON(name, status, wording) REASON_##name,
#include "game/reasons.inc"
#undef REASON
  REASON_COUNT
} Reason;

/* Fills `fault`, unless that is NULL, and returns the reason's status. The values follow the reason:
 *
 *   return FAULT(fault, SHED_PART_NONE, REASON_pass_on_lead, value_seat(position->turn)); */
#define FAULT(fault, part, reason, ...)                                                                                \
  status_of_fault(fault_fill(fault, part, reason, (const ShedValue[]){{0}, __VA_ARGS__},                               \
                             sizeof(ShedValue[]){{0}, __VA_ARGS__} / sizeof(ShedValue)))
ShedStatus fault_fill(ShedFault *fault, ShedPart part, Reason reason, const ShedValue *values, size_t count);

/* Lets compilers and analysers see that a fault is never a success. */
static inline ShedStatus status_of_fault(ShedStatus status) {
  if (status == SHED_OK) __builtin_unreachable();
  return status;
}

static inline ShedValue value_number(const char *name, int64_t number) {
  return (ShedValue){.name = name, .type = SHED_VALUE_NUMBER, .number = number};
}

ShedValue value_text(const char *name, const char *text);

/* `items` has a space between each two. */
ShedValue value_list(const char *name, const char *items);

static inline ShedValue value_seat(int seat) { return (ShedValue){.name = "seat", .text = {(char)('A' + seat)}}; }

#endif
