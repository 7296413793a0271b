#include "service/allowance.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
  USUAL_MB = 768,
  FIXED_MB = 48, /* what no size governs: the program, the log, the spare connections and FIXED_THREADS stacks */
  FIXED_THREADS = 8,
  THREAD_MB = 3
};

/* A line of /proc/self/mountinfo, as far as it matters here. */
typedef struct {
  char *root;  /* the cgroup that is mounted; a container sees only its own and those below */
  char *point; /* where it is mounted */
  char *type, *options;
} Mount;

/* Which of the numbers in a cgroup's file, counting from 0. Negative if it is absent, "max" or -1: no limit. */
static int64_t number_read(const char *folder, const char *name, int which) {
  char path[2 * PATH_MAX], line[64] = "";
  snprintf(path, sizeof path, "%s/%s", folder, name);
  FILE *file = fopen(path, "r");
  if (!file) return -1;
  char *start = NULL, *end = fgets(line, sizeof line, file);
  fclose(file);
  int64_t number = -1;
  for (int i = 0; i <= which && end != start; i++) number = strtoll(start = end, &end, 10);
  return end == start ? -1 : number;
}

static void limit_memory(Allowance *allowance, int64_t bytes) {
  if (bytes >= 0 && bytes >> 20 < allowance->memory_mb) allowance->memory_mb = bytes >> 20;
}

static void limit_processors(Allowance *allowance, int64_t quota_us, int64_t period_us) {
  if (quota_us <= 0 || period_us <= 0) return;
  int64_t processors = (quota_us - 1) / period_us + 1;
  if (processors < allowance->processors) allowance->processors = processors;
}

/* A folder has the files of one version, or of one controller. The others are absent, and so set no limit. */
static void limit_by_cgroup(Allowance *allowance, const char *folder) {
  limit_memory(allowance, number_read(folder, "memory.max", 0));
  limit_memory(allowance, number_read(folder, "memory.high", 0)); /* past this the kernel stalls the process */
  limit_memory(allowance, number_read(folder, "memory.limit_in_bytes", 0));
  limit_processors(allowance, number_read(folder, "cpu.max", 0), number_read(folder, "cpu.max", 1));
  limit_processors(allowance, number_read(folder, "cpu.cfs_quota_us", 0), number_read(folder, "cpu.cfs_period_us", 0));
}

/* Applies the limits of `cgroup` and of each one above it, if the mount shows it. */
static void limit_by_ancestry(Allowance *allowance, const Mount *mount, const char *cgroup) {
  size_t hidden = strcmp(mount->root, "/") == 0 ? 0 : strlen(mount->root);
  if (strncmp(cgroup, mount->root, hidden) != 0 || (cgroup[hidden] != '/' && cgroup[hidden] != '\0')) return;
  char folder[PATH_MAX];
  if (snprintf(folder, sizeof folder, "%s%s/", mount->point, cgroup + hidden) >= (int)sizeof folder) return;
  for (char *slash; (slash = strrchr(folder + strlen(mount->point), '/'));) {
    *slash = '\0';
    limit_by_cgroup(allowance, folder);
  }
}

/* In mountinfo a space is \040, and the backslash of a systemd name such as a\x2db.slice is \134. */
static void path_unescape(char *path) {
  for (char *at = path; (at = strchr(at, '\\')) && strspn(at + 1, "01234567") >= 3; at++) {
    *at = (char)((at[1] - '0') << 6 | (at[2] - '0') << 3 | (at[3] - '0'));
    memmove(at + 1, at + 4, strlen(at + 4) + 1);
  }
}

/* The line is "ID PARENT DEVICE ROOT POINT FLAGS... - TYPE SOURCE OPTIONS". */
static bool mount_parse(char *line, Mount *mount) {
  char *second_half = strstr(line, " - ");
  if (!second_half) return false;
  second_half += strlen(" - ");
  mount->type = strsep(&second_half, " ");
  strsep(&second_half, " ");
  mount->options = strsep(&second_half, "\n");
  for (int field = 0; field < 4; field++) mount->root = strsep(&line, " ");
  mount->point = strsep(&line, " ");
  if (!mount->point || !mount->options) return false;
  path_unescape(mount->root);
  path_unescape(mount->point);
  return true;
}

/* Version 2 has one hierarchy, with no list of controllers. Version 1 repeats its list among the mount's options. */
static bool mount_holds(const Mount *mount, const char *controllers) {
  if (!*controllers) return strcmp(mount->type, "cgroup2") == 0;
  char options[256], wanted[256];
  snprintf(options, sizeof options, ",%s,", mount->options);
  snprintf(wanted, sizeof wanted, ",%s,", controllers);
  return strcmp(mount->type, "cgroup") == 0 && strstr(options, wanted);
}

static void limit_by_hierarchy(Allowance *allowance, const char *controllers, const char *cgroup) {
  FILE *mounts = fopen("/proc/self/mountinfo", "r");
  if (!mounts) return;
  char line[2 * PATH_MAX];
  for (Mount mount; fgets(line, sizeof line, mounts);)
    if (mount_parse(line, &mount) && mount_holds(&mount, controllers)) limit_by_ancestry(allowance, &mount, cgroup);
  fclose(mounts);
}

Allowance allowance_read(void) {
  Allowance allowance = {UNLIMITED, UNLIMITED};
  FILE *cgroups = fopen("/proc/self/cgroup", "r");
  if (!cgroups) return allowance;
  /* Each line is "ID:CONTROLLERS:CGROUP". */
  for (char line[PATH_MAX]; fgets(line, sizeof line, cgroups);) {
    char *rest = line;
    strsep(&rest, ":");
    const char *controllers = strsep(&rest, ":"), *cgroup = strsep(&rest, "\n");
    if (cgroup && (!*controllers || strstr(controllers, "cpu") || strstr(controllers, "memory")))
      limit_by_hierarchy(&allowance, controllers, cgroup);
  }
  fclose(cgroups);
  return allowance;
}

int64_t allowance_scale(Allowance allowance, unsigned threads, int64_t usual) {
  int64_t further_threads = threads > FIXED_THREADS ? threads - FIXED_THREADS : 0;
  int64_t room_mb = allowance.memory_mb - FIXED_MB - further_threads * THREAD_MB;
  if (room_mb >= USUAL_MB - FIXED_MB) return usual;
  int64_t scaled = usual * room_mb / (USUAL_MB - FIXED_MB);
  return scaled > 1 ? scaled : 1;
}
