/* shedsolve batch: its flags and files. The lines flow source -> crew -> sink. */
#include "cli/body.h"
#include "cli/commands.h"
#include "cli/resume.h"
#include "cli/solving.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

typedef struct {
  const char *input_path, *output_path; /* NULL for the standard streams */
  bool resume, overwrite, progress, progress_given, strict;
  int64_t max_nodes; /* 0 if time bounds the lines */
  Resources resources;
  ApiRequest defaults;
  Source source;
  struct stat input;
  Output output;
  Retries retries;
  Tally tally;
} Batch;

/* ---- Files ---- */

static bool input_open(Batch *batch, ApiError *error) {
  Source *source = &batch->source;
  source->name = batch->input_path ? batch->input_path : "standard input";
  source->defaults = &batch->defaults;
  source->lines.longest = API_MAX_BODY;
  source->lines.file = batch->input_path ? open(batch->input_path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
  if (source->lines.file < 0 || fstat(source->lines.file, &batch->input) != 0)
    return system_fail(error, API_cannot_read, source->name, errno);
  return !S_ISDIR(batch->input.st_mode) || system_fail(error, API_cannot_read, source->name, EISDIR);
}

/* Nothing is overwritten unasked, nor before the input has proved readable. */
static bool files_open(Batch *batch, ApiError *error) {
  Output *output = &batch->output;
  if (!input_open(batch, error) || !output_open(output, batch->output_path, batch->resume, &batch->input, error))
    return false;
  if (batch->resume && !output->owned)
    return api_fail(error, API_output_not_a_file, NULL, api_text("file", output->name));
  if (output->size > 0 && !batch->resume && !batch->overwrite)
    return api_fail(error, API_output_not_empty, NULL, api_text("file", output->name));
  if (!source_start(&batch->source, error)) return false;
  if (batch->resume)
    return patch_apply(output, error) &&
           resume_check(output, &batch->source, batch->max_nodes > 0, &batch->retries, &batch->tally, error);
  if (!output->owned) return true;
  patch_discard(output);
  return ftruncate(output->file, 0) == 0 || system_fail(error, API_cannot_write, output->name, errno);
}

/* Returns 0 or the errno of a failed write. */
static int files_close(Batch *batch) {
  source_free(&batch->source);
  retries_free(&batch->retries);
  if (batch->input_path && batch->source.lines.file >= 0) close(batch->source.lines.file);
  return output_close(&batch->output);
}

/* ---- The run ---- */

/* Completes the plan, and runs it into `file`. */
static bool plan_run(Batch *batch, CrewPlan plan, int file, ApiError *error) {
  plan.defaults = &batch->defaults;
  plan.source = &batch->source;
  plan.max_nodes = (uint64_t)batch->max_nodes;
  plan.threads = resources_threads(&batch->resources);
  /* A bar would garble replies that go to the same screen. */
  plan.progress = batch->progress_given ? batch->progress : isatty(STDERR_FILENO) && !isatty(file);
  plan.sink = sink_new(file);
  if (!plan.sink) return api_fail_memory(error);
  int thread_fault = crew_run(&plan, &batch->tally), write_fault = sink_flush(plan.sink);
  sink_free(plan.sink);
  if (thread_fault) return api_fail(error, API_cannot_start_thread, NULL, api_number("errno", thread_fault));
  return !write_fault || system_fail(error, API_cannot_write, batch->output.name, write_fault);
}

static bool lines_answer(Batch *batch, ShedSolver *solver, ApiError *error) {
  CrewPlan plan = {.solver = solver, .input_size = S_ISREG(batch->input.st_mode) ? (uint64_t)batch->input.st_size : 0};
  return plan_run(batch, plan, batch->output.file, error) && source_check(&batch->source, error);
}

/* They come after the new lines, so that a run that is often restarted does not spend each life on the same time-outs.
 */
static bool retries_answer(Batch *batch, ShedSolver *solver, ApiError *error) {
  Retries *retries = &batch->retries;
  if (retries->size == 0) return true;
  if (retries->misread > 0)
    fprintf(stderr,
            "shedsolve batch: an earlier release read %" PRIu64 " of the lines as another deal or under other rules; "
            "they are answered again, and the old replies move to %s" PATCH_ASIDE_SUFFIX "\n",
            retries->misread, batch->output.real_path);
  int patch = patch_open(&batch->output, error);
  if (patch < 0) return false;
  bool good =
      plan_run(batch, (CrewPlan){.solver = solver, .retries = retries, .input_size = retries->size}, patch, error);
  close(patch);
  if (good && retries->fault) return system_fail(error, API_cannot_write_beside, batch->output.name, retries->fault);
  return good && patch_apply(&batch->output, error);
}

/* For threads that each have a solver of their own. */
static void threads_fit(Resources *resources) {
  unsigned wanted = resources_threads(resources);
  unsigned threads = resources_threads_within(resources, (size_t)API_FRESH_SOLVER_MB << 20);
  if (threads < wanted)
    fprintf(stderr, "shedsolve batch: --max-nodes takes %d MB a thread, so %u of %u run; allow more with --memory\n",
            API_FRESH_SOLVER_MB, threads, wanted);
  resources->threads = threads;
}

static bool batch_run(Batch *batch, ApiError *error) {
  if (batch->max_nodes) threads_fit(&batch->resources);
  ShedSolver *solver = batch->max_nodes ? NULL : solver_start(&batch->resources, error);
  if (!solver && !batch->max_nodes) return false;
  bool good = files_open(batch, error) && lines_answer(batch, solver, error) && retries_answer(batch, solver, error);
  shed_solver_free(solver);
  int fault = files_close(batch);
  return good && (fault == 0 || system_fail(error, API_cannot_write, batch->output.name, fault));
}

/* Says what needs a second look, and returns the exit code. */
static int tally_report(const Batch *batch) {
  const Tally *tally = &batch->tally;
  if (tally->errors > 0)
    fprintf(stderr, "shedsolve batch: %" PRIu64 " of %" PRIu64 " lines got an error, the first at line %" PRIu64 "\n",
            tally->errors, tally->lines, tally->first_error_line);
  if (tally->incomplete > 0)
    fprintf(stderr, "shedsolve batch: %s ran out on %" PRIu64 " of %" PRIu64 " lines; allow more with %s%s\n",
            batch->max_nodes ? "nodes" : "time", tally->incomplete, tally->lines,
            batch->max_nodes ? "--max-nodes" : "--timeout-ms",
            batch->output.owned ? ", and --resume fills them in" : "");
  if (batch->strict && tally->errors > 0) return EXIT_BAD_INPUT;
  return batch->strict && tally->incomplete > 0 ? EXIT_INCOMPLETE : EXIT_DONE;
}

/* ---- The command ---- */

static bool shard_read(const char *text, Source *source) {
  char *end = NULL;
  errno = 0;
  source->shard = strtoull(text, &end, 10);
  if (!isdigit((unsigned char)*text) || *end != '/' || !isdigit((unsigned char)end[1])) return false;
  source->shards = strtoull(end + 1, &end, 10);
  return errno == 0 && *end == '\0' && source->shard < source->shards;
}

/* With no --format, the file's extension says it. */
static bool format_read(const char *name, const char *path, SourceFormat *format) {
  static const char *const names[] = {[FORMAT_LINES] = "lines", [FORMAT_CSV] = "csv", [FORMAT_TSV] = "tsv"};
  const char *dot = path ? strrchr(path, '.') : NULL, *extension = dot ? dot + 1 : "";
  for (SourceFormat known = FORMAT_LINES; known <= FORMAT_TSV; known++)
    if (strcasecmp(name ? name : extension, names[known]) == 0) *format = known;
  return !name || *format != FORMAT_UNSTATED;
}

/* `-` names a standard stream. */
static const char *path_read(const char *text) { return text && strcmp(text, "-") != 0 ? text : NULL; }

int batch_main(int argc, char **argv) {
  Fields fields = {0};
  Batch batch = {.retries = {.output = &batch.output}};
  const char *shard = "0/1", *output = NULL, *format = NULL, *ask = api_deal_question_name(0);
  const Flag flags[] = {
      {"ask", "QUESTION", "What each line asks (default solve):", .text = &ask, .choice = api_deal_question_name},
      {"format", "NAME", "lines, csv or tsv (default: by the file's extension or header)", .text = &format},
      {"output", "FILE", "Write the replies here, not to standard output", .text = &output},
      {"resume", NULL, "Go on from the replies in --output, and retry its time-outs", .on = &batch.resume},
      {"overwrite", NULL, "Replace the replies in --output", .on = &batch.overwrite},
      {"shard", "I/N", "Take the lines where (line - 1) mod N is I, counted from 0", .text = &shard},
      {"strict", NULL, "Exit with 2 after a bad line, and with 3 after a time-out", .on = &batch.strict},
      {"progress", NULL, "Draw the bar even off a terminal; =false hides it", .on = &batch.progress,
       .given = &batch.progress_given},
      RESOURCE_FLAGS(batch.resources),
      RULES_FLAGS(fields),
      READING_FLAGS(fields),
      TIMEOUT_FLAG(fields, "Time allowed for each line (default 5000)"),
      {"max-nodes", "N", "Bound each line by work, not time: the same replies on any machine",
       .number = &batch.max_nodes, .min = 1, .max = INT64_MAX},
  };
  const Command command = {
      .name = "batch",
      .operands = "[FILE]",
      .about = "Reads a request a line from FILE or standard input, and writes a JSON reply a line, in order.\n"
               "A line is the JSON body of POST /solve, or just hands separated by spaces. In CSV or TSV it is a row,\n"
               "under a header such as id,A,B. Flags set the fields that a line leaves out. A bad line gets an\n"
               "error in its place, and the run goes on.",
      .notes = "Example:\n  shedsolve batch deals.txt --detail winner --output labels.jsonl --resume\n\n"
               "Exit codes: 0 every line got a reply; 1 system fault; 2 bad flags. See also --strict.",
      .flags = flags,
      .flag_count = sizeof flags / sizeof *flags};
  int exit_code = EXIT_DONE;
  int files = body_parse_flags(&command, &fields, argc, argv, &exit_code);
  if (files < 0) return exit_code;
  if (files > 1) return flags_refuse(&command, "give one file, or join several with cat");
  batch.input_path = path_read(files == 1 ? argv[0] : NULL);
  batch.output_path = path_read(output);
  if (!shard_read(shard, &batch.source))
    return flags_refuse(&command, "--shard takes I/N with I from 0 to N - 1, such as 0/4; not '%s'", shard);
  if (!format_read(format, batch.input_path, &batch.source.format))
    return flags_refuse(&command, "--format is lines, csv or tsv, not '%s'", format);
  fields.question = api_question_named(ask);
  if (!fields.question || !fields.question->has_deal)
    return flags_refuse(&command, "--ask knows no question '%s'", ask);
  if (batch.resume && !batch.output_path) return flags_refuse(&command, "--resume needs --output FILE");
  if (batch.resume && batch.overwrite) return flags_refuse(&command, "choose one of --resume and --overwrite");
  if (batch.max_nodes && fields.timeout_ms) return flags_refuse(&command, "choose one of --max-nodes and --timeout-ms");
  if (batch.max_nodes && batch.resources.memory_mb && batch.resources.memory_mb < API_FRESH_SOLVER_MB)
    return flags_refuse(&command, "--max-nodes needs a --memory of %d or more", API_FRESH_SOLVER_MB);

  ApiError error;
  if (!body_parse_defaults(&fields, &batch.defaults, &error) || !batch_run(&batch, &error))
    return error_report(&command, &error, NULL, false);
  return tally_report(&batch);
}
