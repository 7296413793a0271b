/* A pool that breaks a promise here leaves a test waiting, until Check's time-out fails it. */
#include "game/random.h"
#include "service/clock.h"
#include "service/pool.h"
#include "support/suite.h"

#include <semaphore.h>

/* Spins for `needs_ns` of processor time, and loses all of it when it is interrupted. */
typedef struct {
  Job job;
  int64_t needs_ns;
  bool deaf; /* waits for `gate` and never asks whether to stop */
  bool finished;
  atomic_int runs;
  int farewells; /* runs that began after a recall */
} Task;

static Pool *pool;
static sem_t news, gate;

static bool task_run(Job *job, void *context) {
  (void)context;
  Task *task = OWNER_OF(job, Task, job);
  if (job_is_recalled(job)) {
    task->farewells++;
    return true;
  }
  task->runs++;
  if (task->deaf) sem_wait(&gate);
  int64_t started_ns = clock_read(CLOCK_THREAD_CPUTIME_ID);
  while (clock_read(CLOCK_THREAD_CPUTIME_ID) - started_ns < task->needs_ns)
    if (job_should_stop(job)) return false;
  task->finished = true;
  return true;
}

static void on_news(void *context) { sem_post(context); }

static void pool_start(unsigned workers, size_t queue) {
  sem_init(&news, 0, 0);
  sem_init(&gate, 0, 0);
  pool = pool_new(&(PoolOptions){workers, queue, task_run, on_news, &news});
  ck_assert_ptr_nonnull(pool);
}

static void pool_end(void) { pool_free(pool); }

static Task *task_collect(void) {
  Job *job = NULL;
  while (!(job = pool_collect(pool))) sem_wait(&news);
  return OWNER_OF(job, Task, job);
}

static void task_start(Task *task) {
  ck_assert(pool_submit(pool, &task->job));
  while (task->runs == 0) clock_sleep(MILLISECOND);
}

static void tasks_recall(Task *tasks, int count) {
  for (int i = 0; i < count; i++) pool_recall(pool, &tasks[i].job);
  for (int i = 0; i < count; i++) ck_assert(!task_collect()->finished);
}

START_TEST(refuses_jobs_past_the_queue_until_one_is_collected) {
  pool_start(2, 3);
  Task tasks[6] = {0};
  for (int i = 0; i < 5; i++) ck_assert(pool_submit(pool, &tasks[i].job));
  ck_assert(!pool_submit(pool, &tasks[5].job));
  ck_assert_uint_eq(pool_counts(pool).busy, 2);
  ck_assert_uint_eq(pool_counts(pool).queued, 3);
  ck_assert(task_collect()->finished);
  ck_assert(pool_submit(pool, &tasks[5].job));
  for (int i = 0; i < 5; i++) ck_assert(task_collect()->finished);
  for (int i = 0; i < 6; i++) ck_assert_int_eq(tasks[i].runs, 1);
  ck_assert_uint_eq(pool_counts(pool).busy, 0);
}
END_TEST

START_TEST(a_recalled_job_is_run_once_more_ahead_of_the_queue) {
  pool_start(1, 4);
  Task blockers[3] = {{.deaf = true}, {.deaf = true}, {.deaf = true}}, queued = {0};
  for (int i = 0; i < 2; i++) task_start(&blockers[i]);
  ck_assert(pool_submit(pool, &blockers[2].job) && pool_submit(pool, &queued.job));
  pool_recall(pool, &queued.job);
  sem_post(&gate);
  ck_assert(task_collect()->deaf);
  ck_assert(task_collect() == &queued && queued.runs == 0 && queued.farewells == 1);

  for (int i = 0; i < 2; i++) sem_post(&gate);
  ck_assert(pool_submit(pool, &queued.job));
  for (int i = 0; i < 3; i++) ck_assert(task_collect()->finished);
}
END_TEST

START_TEST(a_job_on_trial_gets_one_turn_and_takes_no_place) {
  pool_start(1, 0);
  Task holder = {.needs_ns = NEVER};
  static Task trials[POOL_TRIALS + 1];
  task_start(&holder);
  trials[0].needs_ns = NEVER;
  for (int i = 0; i <= POOL_TRIALS; i++) ck_assert(pool_submit_trial(pool, &trials[i].job) == (i < POOL_TRIALS));
  ck_assert_uint_eq(pool_counts(pool).queued, 0);
  for (int i = 0; i < POOL_TRIALS; i++) {
    Task *task = task_collect();
    ck_assert(task->runs == 1 && task->finished == (task != trials));
  }
  ck_assert(!pool_submit(pool, &trials[0].job));
  tasks_recall(&holder, 1);
}
END_TEST

START_TEST(short_jobs_pass_endless_ones_and_leave_the_workers_undisturbed) {
  enum { WORKERS = 2, ENDLESS = WORKERS + 1, SHORT = 10 };
  pool_start(WORKERS, 16);
  Task endless[ENDLESS] = {0};
  for (int i = 0; i < ENDLESS; i++) {
    endless[i].needs_ns = NEVER;
    task_start(&endless[i]);
  }
  for (int i = 0; i < SHORT; i++) {
    Task task = {0};
    ck_assert(pool_submit(pool, &task.job));
    ck_assert(task_collect() == &task && task.finished);
  }
  ck_assert_uint_gt(pool_counts(pool).interruptions, 0);
  tasks_recall(endless, ENDLESS);
  int undisturbed = 0;
  for (int i = 0; i < ENDLESS; i++) undisturbed += endless[i].runs == 1;
  ck_assert_int_ge(undisturbed, WORKERS);
}
END_TEST

START_TEST(a_longer_job_finishes_among_endless_ones_though_each_restart_loses_its_work) {
  enum { ENDLESS = 4 };
  pool_start(1, 16);
  Task endless[ENDLESS] = {0}, longer = {.needs_ns = 20 * MILLISECOND};
  for (int i = 0; i < ENDLESS; i++) {
    endless[i].needs_ns = NEVER;
    task_start(&endless[i]);
  }
  ck_assert(pool_submit(pool, &longer.job));
  ck_assert(task_collect() == &longer && longer.finished);
  tasks_recall(endless, ENDLESS);
}
END_TEST

START_TEST(every_job_comes_back_once_whenever_it_is_recalled) {
  enum { TASKS = 12 };
  pool_start(2, TASKS);
  Random random = {7};
  for (int round = 0; round < 40; round++) {
    Task tasks[TASKS] = {0};
    bool recalled[TASKS] = {0}, collected[TASKS] = {0};
    for (int i = 0; i < TASKS; i++) {
      tasks[i].needs_ns = random_below(&random, 5) ? 0 : random_below(&random, 8) * MILLISECOND;
      ck_assert(pool_submit(pool, &tasks[i].job));
      int victim = random_below(&random, 2 * TASKS);
      if (victim > i) continue;
      clock_sleep(random_below(&random, 3) * MILLISECOND);
      pool_recall(pool, &tasks[victim].job);
      recalled[victim] = true;
    }
    for (int i = 0; i < TASKS; i++) {
      ptrdiff_t which = task_collect() - tasks;
      ck_assert(!collected[which] && (tasks[which].finished || recalled[which]));
      collected[which] = true;
    }
    ck_assert_ptr_null(pool_collect(pool));
  }
}
END_TEST

Suite *make_suite(void) {
  Suite *suite = suite_create("pool");
  TCase *tests = tcase_create("pool");
  tcase_set_timeout(tests, 60);
  tcase_add_checked_fixture(tests, NULL, pool_end);
  tcase_add_test(tests, refuses_jobs_past_the_queue_until_one_is_collected);
  tcase_add_test(tests, a_recalled_job_is_run_once_more_ahead_of_the_queue);
  tcase_add_test(tests, a_job_on_trial_gets_one_turn_and_takes_no_place);
  tcase_add_test(tests, short_jobs_pass_endless_ones_and_leave_the_workers_undisturbed);
  tcase_add_test(tests, a_longer_job_finishes_among_endless_ones_though_each_restart_loses_its_work);
  tcase_add_test(tests, every_job_comes_back_once_whenever_it_is_recalled);
  suite_add_tcase(suite, tests);
  return suite;
}
