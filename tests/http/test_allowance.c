/* Defaults under a cgroup's limits. The linker sends this program's calls of fopen to made-up /proc and /sys files, and
 * the server runs in a fork of it. */
#include "cli/commands.h"
#include "harness.h"
#include "service/allowance.h"
#include "shedsolve.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CGROUP "/proc/self/cgroup"
#define MOUNTS "/proc/self/mountinfo"
#define V2_MOUNT                                                                                                       \
  "20 1 8:1 / / rw - ext4 /dev/sda1 rw\n30 20 0:26 / /sys/cg rw shared:4 - cgroup2 cgroup2 rw,nsdelegate\n"
#define MB_408 "427819008\n"
#define MB_900 "943718400\n"

enum { MEGABYTE = 1 << 20, MAX_FILES = 8 };

typedef struct {
  const char *path, *text;
} MadeUpFile;

static const struct {
  Allowance wanted;
  MadeUpFile files[MAX_FILES];
} systems[] = {
    /* A v2 container, which sees its own cgroup as the root. */
    {{1, 408},
     {{CGROUP, "0::/\n"}, {MOUNTS, V2_MOUNT}, {"/sys/cg/cpu.max", "50000 100000\n"}, {"/sys/cg/memory.max", MB_408}}},
    /* A systemd service in a slice. The tightest limit may be at any level, and a neighbour's is not ours. */
    {{2, 408},
     {{CGROUP, "0::/a.slice/b.service\n"},
      {MOUNTS, V2_MOUNT},
      {"/sys/cg/a.slice/cpu.max", "800000 100000\n"},
      {"/sys/cg/a.slice/memory.max", MB_408},
      {"/sys/cg/a.slice/b.service/cpu.max", "150000 100000\n"},
      {"/sys/cg/a.slice/b.service/memory.max", MB_900},
      {"/sys/cg/a.slice/c.service/memory.max", "1048576\n"}}},
    {{UNLIMITED, 900},
     {{CGROUP, "0::/a\n"},
      {MOUNTS, V2_MOUNT},
      {"/sys/cg/a/cpu.max", "max 100000\n"},
      {"/sys/cg/a/memory.max", "max\n"},
      {"/sys/cg/a/memory.high", MB_900}}},
    /* Version 1, where each controller has its own mount and its own cgroup. */
    {{3, 408},
     {{CGROUP, "5:cpuset:/x\n4:memory:/m/n\n3:cpu,cpuacct:/c\n0::/\n"},
      {MOUNTS,
       "31 20 0:27 / /sys/cpu rw - cgroup cgroup rw,cpu,cpuacct\n32 20 0:28 / /sys/mem rw - cgroup cgroup rw,memory\n"},
      {"/sys/cpu/cpu.cfs_quota_us", "-1\n"},
      {"/sys/cpu/c/cpu.cfs_quota_us", "300000\n"},
      {"/sys/cpu/c/cpu.cfs_period_us", "100000\n"},
      {"/sys/mem/c/memory.limit_in_bytes", "1048576\n"},
      {"/sys/mem/m/memory.limit_in_bytes", MB_408},
      {"/sys/mem/m/n/memory.limit_in_bytes", "9223372036854771712\n"}}},
    /* A v1 container: it is told its cgroup's full name, but only that cgroup is mounted. */
    {{UNLIMITED, 408},
     {{CGROUP, "4:memory:/pod\\x2d1/box\n"},
      {MOUNTS, "32 20 0:28 /pod\\134x2d1/box /sys/my\\040mem ro - cgroup cgroup rw,memory\n"},
      {"/sys/my mem/memory.limit_in_bytes", MB_408}}},
    /* What is mounted is another's cgroup. */
    {{UNLIMITED, UNLIMITED},
     {{CGROUP, "0::/box2\n"},
      {MOUNTS, "30 20 0:26 /box /sys/cg rw - cgroup2 cgroup2 rw\n"},
      {"/sys/cg/memory.max", MB_408}}},
    {{UNLIMITED, UNLIMITED},
     {{CGROUP, "junk\n0::/\n"}, {MOUNTS, "junk\n - \n" V2_MOUNT}, {"/sys/cg/memory.max", "\n"}}},
    {{UNLIMITED, UNLIMITED}, {{NULL, NULL}}},
};

static const MadeUpFile *files;
static ShedOptions solver_options;

FILE *fopen_made_up(const char *path, const char *mode) __asm__("__wrap_fopen");
ShedSolver *solver_new_noted(const ShedOptions *options) __asm__("__wrap_shed_solver_new");
ShedSolver *solver_new_real(const ShedOptions *options) __asm__("__real_shed_solver_new");

FILE *fopen_made_up(const char *path, const char *mode) {
  for (const MadeUpFile *file = files; files && file < files + MAX_FILES && file->path; file++)
    if (strcmp(file->path, path) == 0) return fmemopen((void *)file->text, strlen(file->text), mode);
  return NULL;
}

ShedSolver *solver_new_noted(const ShedOptions *options) {
  solver_options = *options;
  return solver_new_real(options);
}

START_TEST(the_tightest_limits_above_the_process_are_found) {
  files = systems[_i].files;
  Allowance allowance = allowance_read();
  ck_assert_int_eq(allowance.processors, systems[_i].wanted.processors);
  ck_assert_int_eq(allowance.memory_mb, systems[_i].wanted.memory_mb);
}
END_TEST

START_TEST(sizes_shrink_with_the_limit_and_never_grow) {
  ck_assert_int_eq(allowance_scale((Allowance){.memory_mb = UNLIMITED}, 1024, 512), 512);
  ck_assert_int_eq(allowance_scale((Allowance){.memory_mb = 768}, 8, 512), 512);
  ck_assert_int_eq(allowance_scale((Allowance){.memory_mb = 768}, 128, 512), 256);
  ck_assert_int_eq(allowance_scale((Allowance){.memory_mb = 16}, 1, 512), 1);
}
END_TEST

static int program_serve_by_default(int argc, char **argv) {
  unsetenv("SHEDSOLVE_WORKERS");
  unsetenv("SHEDSOLVE_MEMORY");
  return serve_main(argc - 1, argv + 1);
}

START_TEST(the_server_fits_itself_to_its_container_but_obeys_its_flags) {
  files = systems[0].files;
  server_program = program_serve_by_default;
  server_start(_i ? "--memory 300 --cache 0 --connections 9 --workers 3" : "");
  ck_assert_double_eq(metric_value("workers"), _i ? 3 : 1);
  ck_assert_double_eq(metric_value("tables_limit_bytes") / MEGABYTE, _i ? 300 : 256);
  ck_assert_double_eq(metric_value("cache_limit_bytes") / MEGABYTE, _i ? 0 : 32);
  ck_assert_double_le(metric_value("connections_limit"), _i ? 9 : 1024); /* ulimit -n may leave fewer */
  expect_win_of_a(server_solve(SEARCH_DEAL));
}
END_TEST

START_TEST(a_command_fits_itself_to_its_container) {
  files = systems[0].files;
  ck_assert_ptr_nonnull(freopen("/dev/null", "w", stdout));
  ck_assert_int_eq(solve_main(3, (char *[]){"solve", "34567KK", "AA2", NULL}), 0);
  ck_assert_uint_eq(solver_options.threads, 1);
  ck_assert_uint_eq(solver_options.memory / MEGABYTE, 256);
}
END_TEST

Suite *make_suite(void) {
  Suite *suite = suite_create("allowance");
  TCase *tests = server_tests(suite, "allowance");
  tcase_add_loop_test(tests, the_tightest_limits_above_the_process_are_found, 0, sizeof systems / sizeof *systems);
  tcase_add_test(tests, sizes_shrink_with_the_limit_and_never_grow);
  tcase_add_loop_test(tests, the_server_fits_itself_to_its_container_but_obeys_its_flags, 0, 2);
  tcase_add_test(tests, a_command_fits_itself_to_its_container);
  return suite;
}
