#include "http/task.h"

enum { PARTS_OF_BUDGET = 4, ROOM_FOR_OTHERS = 2 };

static bool task_cancelled(void *context) {
  Task *task = context;
  task->stopped = task->charged ? job_should_stop(&task->job) : job_trial_is_over(&task->job);
  return task->stopped;
}

/* Work leaves a quarter of the budget to replies, and twice its own size to other work. So large work is refused while
 * smaller work still finds room. */
static void task_charge(Task *task) {
  size_t bytes = api_bulk(&task->request), spare = task->budget->limit / PARTS_OF_BUDGET + ROOM_FOR_OTHERS * bytes;
  task->charged = reservation_raise_leaving(&task->memory, task->budget, bytes, spare);
}

void task_end_work(Task *task) {
  api_work_end(&task->work);
  reservation_drop(&task->memory);
  task->charged = false;
}

/* Only what an idle server has room for is worth another try. */
static bool task_refuse(Task *task, size_t needed) {
  size_t limit = task->budget->limit;
  return api_fail(&task->error, needed > limit ? API_buffers_too_small : API_buffers_full, NULL,
                  api_number("limit", (int64_t)limit));
}

/* The answer counts against the budget from here on, since the dispatcher may be slow to collect it. */
static bool answer_keep(Task *task, const Buffer *answer) {
  Blob *blob = blob_new((Bytes){answer->data, answer->size});
  if (!blob) return api_fail_memory(&task->error);
  if (blob_borrow(blob, task->budget)) task->written = blob;
  blob_disown(blob);
  return task->written || task_refuse(task, answer->size);
}

/* That is worth another try for the other waiters. */
static bool task_lacked_memory(const Task *task) { return task->failed && task->error.code == API_INTERNAL; }

static void task_wrap_up(Task *task) {
  Goal goal = task->goal;
  bool at_end = task->work.progress.complete || !task->stopped;
  if (!task->failed && !at_end && !task->charged && goal == GOAL_ANSWER) {
    task->failed = !task_refuse(task, api_bulk(&task->request));
    at_end = true;
  }
  Buffer answer = {0};
  bool wanted = !task->failed && goal != GOAL_NO_ANSWER;
  if (wanted) task->failed = !api_work_write(&task->work, &answer, &task->error);
  /* Work that is over makes room for its answer. */
  if ((at_end && !task_lacked_memory(task)) || goal != GOAL_ANSWER || !task->charged) task_end_work(task);
  if (wanted && !task->failed) task->failed = !answer_keep(task, &answer);
  buffer_free(&answer);
  task->finished = at_end && !task_lacked_memory(task);
}

bool task_run(Job *job, void *context) {
  (void)context;
  Task *task = OWNER_OF(job, Task, job);
  ShedLimits limits = {.cancelled = task_cancelled, .context = task};
  int64_t started_ns = shed_now_ns();
  if (!task->charged) task_charge(task);
  task->stopped = job_is_recalled(job);
  task->failed = !task->stopped && !api_work_run(&task->work, &limits, &task->error);
  bool paused =
      task->charged && task->stopped && !task->failed && !task->work.progress.complete && !job_is_recalled(job);
  if (!paused) task_wrap_up(task);
  task->search_ns += shed_now_ns() - started_ns;
  return !paused;
}
