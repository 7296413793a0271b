#include "game/fault.h"

#include <stdio.h>

static const ShedReason REASONS[REASON_COUNT] = {
#define REASON(name, status, wording) {#name, status, wording},
#include "game/reasons.inc"
#undef REASON
};

const ShedReason *shed_reason(int index) { return (unsigned)index < REASON_COUNT ? &REASONS[index] : NULL; }

ShedStatus fault_fill(ShedFault *fault, ShedPart part, Reason reason, const ShedValue *values, size_t count) {
  if (fault) {
    fault->part = part;
    fault->reason = REASONS[reason].name;
    shed_fault_word(fault, REASONS[reason].wording, values, count);
  }
  return REASONS[reason].status;
}

ShedValue value_text(const char *name, const char *text) {
  ShedValue value = {.name = name};
  (void)snprintf(value.text, sizeof value.text, "%s", text);
  return value;
}

ShedValue value_list(const char *name, const char *items) {
  ShedValue value = value_text(name, items);
  value.type = SHED_VALUE_LIST;
  return value;
}
