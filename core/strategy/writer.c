/* A whole strategy: a walk over the positions that the loser can bring about, which meets each once. It keeps only
 * positions with a choice. The winner's get a line each, and the loser's have all their choices followed. */
#include "analysis/choices.h"
#include "game/fault.h"
#include "game/position.h"
#include "game/rules.h"
#include "strategy/pick.h"
#include "strategy/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_ROOM = 64, PART_LEFT = 32, TEXT_BYTES = 16 * 1024, NAME_BYTES = 32 };

struct ShedStrategyWriter {
  Prover prover;
  ShedRules rules;
  char name[NAME_BYTES];
  ShedPosition start;
  ShedStrategyOutput output;
  ShedStrategyProgress progress;
  Reached reached;
  ShedPosition *waiting; /* a stack of the positions that are reached, and not yet followed */
  size_t waiting_count, waiting_capacity;
  char *text_end;
  char text[TEXT_BYTES]; /* lines on their way to the output */
};

/* ---- Memory ---- */

/* The capacity to which an array grows to hold `needed` items: twice that, but short of all that the limit leaves,
 * since the other array may have to grow too. 0 if the limit leaves too little, which ends the work. */
static size_t capacity_for(ShedStrategyWriter *writer, size_t needed, size_t capacity, size_t bytes_each) {
  size_t used = writer->reached.capacity * REACHED_BYTES_EACH + writer->waiting_capacity * sizeof *writer->waiting;
  size_t room = (writer->output.memory - used) / bytes_each;
  size_t most = capacity + room - room / PART_LEFT, wanted = FIRST_ROOM + 2 * needed;
  if (most > REACHED_MOST) most = REACHED_MOST;
  if (needed <= most) return wanted < most ? wanted : most;
  writer->progress.state = SHED_STRATEGY_OVER_MEMORY;
  return 0;
}

/* Makes room to reach `count` more positions. A step does this first, so that it can be retried. */
static bool room_make(ShedStrategyWriter *writer, size_t count) {
  if (writer->waiting_count + count > writer->waiting_capacity) {
    size_t capacity =
        capacity_for(writer, writer->waiting_count + count, writer->waiting_capacity, sizeof *writer->waiting);
    ShedPosition *waiting =
        capacity ? prover_resize(&writer->prover, writer->waiting, capacity, sizeof *waiting) : NULL;
    if (!waiting) return false;
    writer->waiting = waiting;
    writer->waiting_capacity = capacity;
  }
  Reached *reached = &writer->reached;
  if (reached->count + count <= reached->capacity) return true;
  size_t capacity = capacity_for(writer, reached->count + count, reached->capacity, REACHED_BYTES_EACH);
  if (capacity && !reached_grow(reached, capacity)) prover_fail(&writer->prover, SHED_NO_MEMORY);
  return reached->count + count <= reached->capacity;
}

/* ---- The walk ---- */

static void position_reach(ShedStrategyWriter *writer, ShedPosition position) {
  if (position_skip_forced(&writer->rules, writer->progress.winner, &position) &&
      reached_add(&writer->reached, &position))
    writer->waiting[writer->waiting_count++] = position;
}

static void walk_start(ShedStrategyWriter *writer) {
  if (!room_make(writer, 1)) return;
  ShedSide winner = writer->progress.winner = prover_decide(&writer->prover, &writer->start).winner;
  if (winner == SHED_UNKNOWN) return;
  writer->text_end = strategy_put_head(writer->text_end, writer->name, &writer->rules, &writer->start, winner);
  position_reach(writer, writer->start);
}

static void winner_step(ShedStrategyWriter *writer, ShedPosition position) {
  ShedPlay play;
  if (!room_make(writer, 1) || !pick_play(&writer->prover, &writer->reached, &position, &play)) return;
  writer->waiting_count--;
  writer->text_end = strategy_put_line(writer->text_end, &position, play);
  writer->progress.lines++;
  position_reach(writer, position_after(&position, play));
}

static void loser_step(ShedStrategyWriter *writer, ShedPosition position) {
  Choices choices;
  choices_list(&choices, &writer->prover, &position, 0);
  if (choices.count && room_make(writer, choices.count)) {
    writer->waiting_count--;
    /* The pass and the lowest plays end on top. Following those first gives the rest more positions to share. */
    for (size_t i = choices.count; i-- > 0;) {
      ShedPlay play = choices.plays[i];
      assert(play.cards != position.hands[position.turn]);
      position_reach(writer, position_after(&position, play));
    }
  }
  choices_free(&choices);
}

/* A step that the prover stops leaves the walk as it was. */
static void walk_step(ShedStrategyWriter *writer) {
  if (writer->progress.winner == SHED_UNKNOWN) {
    walk_start(writer);
  } else if (writer->waiting_count) {
    ShedPosition position = writer->waiting[writer->waiting_count - 1];
    (shed_side_of(position.turn) == writer->progress.winner ? winner_step : loser_step)(writer, position);
  } else {
    writer->text_end = strategy_put_end(writer->text_end, writer->progress.lines);
    writer->progress.state = SHED_STRATEGY_COMPLETE;
  }
}

static void text_flush(ShedStrategyWriter *writer) {
  size_t size = (size_t)(writer->text_end - writer->text);
  writer->text_end = writer->text;
  if (size && !writer->output.write(writer->output.context, writer->text, size))
    writer->progress.state = SHED_STRATEGY_NOT_WRITTEN;
}

/* ---- Writers ---- */

static ShedStatus question_check(const char *name, const ShedRules *rules, const ShedPosition *position,
                                 ShedFault *fault) {
  ShedRules base;
  ShedStatus status = shed_rules_named(name, &base, fault);
  if (status != SHED_OK) return status;
  if (!rules_come_from(rules, &base)) return FAULT(fault, SHED_PART_RULES, REASON_made_up_rules);
  status = shed_position_check(rules, position, fault);
  return status == SHED_OK ? shed_tool_check(name, rules, position, fault) : status;
}

ShedStatus shed_strategy_writer_new(ShedSolver *solver, const char *name, const ShedRules *rules,
                                    const ShedPosition *position, const ShedStrategyOutput *output,
                                    ShedStrategyWriter **writer, ShedFault *fault) {
  *writer = NULL;
  ShedStatus status = question_check(name, rules, position, fault);
  if (status != SHED_OK) return status;
  ShedStrategyWriter *made = calloc(1, sizeof *made);
  if (!made) return FAULT(fault, SHED_PART_NONE, REASON_out_of_memory);
  made->prover = (Prover){.solver = solver, .rules = &made->rules};
  made->rules = *rules;
  snprintf(made->name, sizeof made->name, "%s", name);
  made->start = *position;
  made->output = *output;
  if (!output->memory) made->output.memory = (size_t)SHED_DEFAULT_MEMORY_MB << 20;
  made->text_end = made->text;
  *writer = made;
  return SHED_OK;
}

ShedStatus shed_strategy_writer_run(ShedStrategyWriter *writer, const ShedLimits *limits,
                                    ShedStrategyProgress *progress, ShedFault *fault) {
  Prover *prover = &writer->prover;
  prover_resume(prover, limits);
  *progress = writer->progress;
  while (writer->progress.state == SHED_STRATEGY_UNFINISHED && !prover->stopped) {
    walk_step(writer);
    if (writer->text + TEXT_BYTES - writer->text_end < STRATEGY_TEXT_ROOM) text_flush(writer);
    prover_visit(prover);
    writer->progress.nodes = prover->nodes;
    *progress = writer->progress;
  }
  text_flush(writer);
  *progress = writer->progress;
  return prover->status == SHED_OK ? SHED_OK : FAULT(fault, SHED_PART_NONE, REASON_out_of_memory);
}

void shed_strategy_writer_free(ShedStrategyWriter *writer) {
  if (!writer) return;
  reached_free(&writer->reached);
  free(writer->waiting);
  free(writer);
}

ShedStatus shed_prove(ShedSolver *solver, const char *name, const ShedRules *rules, const ShedPosition *position,
                      const ShedStrategyOutput *output, const ShedLimits *limits, ShedStrategyProgress *progress,
                      ShedFault *fault) {
  *progress = (ShedStrategyProgress){0};
  ShedStrategyWriter *writer = NULL;
  ShedStatus status = shed_strategy_writer_new(solver, name, rules, position, output, &writer, fault);
  if (status == SHED_OK) status = shed_strategy_writer_run(writer, limits, progress, fault);
  shed_strategy_writer_free(writer);
  return status;
}
