/* shedsolve batch: its flags and files.
 *
 *   lines -> reader -> a record -> run -> a reply -> output
 *
 * The reader cuts a table's lines into rows, whose columns say what each cell means. With --resume, resume first holds
 * the output against the records. Those to answer again wait in retries, and their replies go into a patch. */
#include "cli/batch/resume.h"
#include "cli/commands.h"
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
  const char *progress;                 /* NULL unless it was given */
  bool resume, overwrite;
  Resources resources;
} BatchFlags;

/* ---- Files ---- */

static bool input_open(Batch *batch, const char *path, struct stat *status) {
  Reader *reader = &batch->reader;
  reader->name = path ? path : "standard input";
  reader->defaults = &batch->defaults;
  reader->lines.longest = API_MAX_BODY;
  reader->lines.file = path ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
  if (reader->lines.file < 0 || fstat(reader->lines.file, status) != 0) return fail_system("read", reader->name, errno);
  batch->input_size = S_ISREG(status->st_mode) ? (uint64_t)status->st_size : 0;
  return !S_ISDIR(status->st_mode) || fail_system("read", reader->name, EISDIR);
}

/* Nothing is overwritten unasked, nor before the input has proved readable. */
static bool files_open(Batch *batch, const BatchFlags *flags) {
  Output *output = &batch->output;
  struct stat input;
  if (!input_open(batch, flags->input_path, &input) || !output_open(output, flags->output_path, &input)) return false;
  /* A bar would garble replies that go to the same screen. */
  batch->progress = isatty(STDERR_FILENO) && !isatty(output->file);
  if (flags->progress) api_read_switch(span_of(flags->progress), &batch->progress);
  if (flags->resume && !output->owned)
    return fail(EXIT_BAD_INPUT, "--resume needs a regular file, and %s is none", output->name);
  if (output->size > 0 && !flags->resume && !flags->overwrite)
    return fail(EXIT_BAD_INPUT, "%s is not empty; add --resume to go on from it, or --overwrite", output->name);
  if (!reader_start(&batch->reader)) return false;
  if (flags->resume) return patch_apply(output) && resume_check(batch);
  if (!output->owned) return true;
  patch_discard(output);
  return ftruncate(output->file, 0) == 0 || fail_system("write", output->name, errno);
}

/* ---- The run ---- */

static bool solver_prepare(Batch *batch, const Resources *resources) {
  unsigned wanted = batch->threads = resources_threads(resources);
  ApiError error;
  if (!batch->max_nodes) return (batch->solver = solver_start(resources, &error)) || !error_report(&error, NULL, false);
  batch->threads = resources_threads_within(resources, (size_t)API_FRESH_SOLVER_MB << 20);
  if (batch->threads < wanted)
    message("--max-nodes takes %d MB a thread, so %u of %u run; allow more with --memory", API_FRESH_SOLVER_MB,
            batch->threads, wanted);
  return true;
}

/* The retries come last, so that a run that is often restarted does not spend each life on the same time-outs. */
static bool batch_run(Batch *batch, const BatchFlags *flags) {
  bool good = solver_prepare(batch, &flags->resources) && files_open(batch, flags) && run_new_lines(batch) &&
              run_retries(batch);
  shed_solver_free(batch->solver);
  reader_free(&batch->reader);
  retries_free(&batch->retries);
  if (batch->reader.lines.file > STDERR_FILENO) close(batch->reader.lines.file);
  int fault = output_close(&batch->output);
  return good && (fault == 0 || fail_system("write", batch->output.name, fault));
}

/* Says what needs a second look, and returns the exit code. */
static int totals_report(const Batch *batch) {
  const Totals *totals = &batch->totals;
  if (totals->errors > 0)
    message("%" PRIu64 " of %" PRIu64 " lines got an error, the first at line %" PRIu64, totals->errors, totals->lines,
            totals->first_error_line);
  if (totals->incomplete > 0)
    message("%s ran out on %" PRIu64 " of %" PRIu64 " lines; allow more with %s%s", batch->max_nodes ? "nodes" : "time",
            totals->incomplete, totals->lines, batch->max_nodes ? "--max-nodes" : "--timeout-ms",
            batch->output.owned ? ", and --resume fills them in" : "");
  if (batch->reader.strict && totals->errors > 0) return EXIT_BAD_INPUT;
  return batch->reader.strict && totals->incomplete > 0 ? EXIT_INCOMPLETE : EXIT_DONE;
}

/* ---- The command ---- */

static bool shard_read(const char *text, Reader *reader) {
  char *end = NULL;
  errno = 0;
  reader->shard = strtoull(text, &end, 10);
  if (!isdigit((unsigned char)*text) || *end != '/' || !isdigit((unsigned char)end[1])) return false;
  reader->shards = strtoull(end + 1, &end, 10);
  return errno == 0 && *end == '\0' && reader->shard < reader->shards;
}

/* With no --format, the file's extension says it. */
static bool format_read(const char *name, const char *path, InputFormat *format) {
  static const char *const names[] = {[FORMAT_LINES] = "lines", [FORMAT_CSV] = "csv", [FORMAT_TSV] = "tsv"};
  const char *dot = path ? strrchr(path, '.') : NULL, *extension = dot ? dot + 1 : "";
  for (InputFormat known = FORMAT_LINES; known <= FORMAT_TSV; known++)
    if (strcasecmp(name ? name : extension, names[known]) == 0) *format = known;
  return !name || *format != FORMAT_UNSTATED;
}

/* `-` names a standard stream. */
static const char *path_read(const char *text) { return text && strcmp(text, "-") != 0 ? text : NULL; }

int batch_main(int argc, char **argv) {
  Fields fields = {0};
  Batch batch = {.retries = {.output = &batch.output}};
  BatchFlags given = {0};
  const char *shard = "0/1", *output = NULL, *format = NULL, *ask = api_card_question_name(0);
  const Flag flags[] = {
      {"ask", "QUESTION", "What each line asks (default solve):", .text = &ask, .choice = api_card_question_name},
      {"format", "NAME", "lines, csv or tsv (default: by the file's extension or header)", .text = &format},
      {"columns", "NAME,...", "What the columns or a line's parts are, such as id,A,B; an empty name skips one",
       .text = &batch.reader.column_list},
      {"output", "FILE", "Write the replies here, not to standard output", .text = &output},
      {"resume", NULL, "Go on from the replies in --output, and retry its time-outs", .on = &given.resume},
      {"overwrite", NULL, "Replace the replies in --output", .on = &given.overwrite},
      {"shard", "I/N", "Take the lines where (line - 1) mod N is I, counted from 0", .text = &shard},
      {"strict", NULL, "Exit with 2 at an unknown column or after a bad line; 3 after a time-out",
       .on = &batch.reader.strict},
      {"progress", NULL, "Draw the bar even off a terminal; =false hides it", .text = &given.progress},
      RESOURCE_FLAGS(given.resources),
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
  int files = fields_parse_flags(&command, &fields, argc, argv);
  if (files < 0) return failure_code();
  if (files > 1) return fail_usage("give one file, or join several with cat");
  given.input_path = path_read(files == 1 ? argv[0] : NULL);
  given.output_path = path_read(output);
  if (!shard_read(shard, &batch.reader))
    return fail_usage("--shard takes I/N with I from 0 to N - 1, such as 0/4; not '%s'", shard);
  if (!format_read(format, given.input_path, &batch.reader.format))
    return fail_usage("--format is lines, csv or tsv, not '%s'", format);
  fields.question = api_question_named(ask);
  if (!fields.question || !api_has_cards(fields.question)) return fail_usage("--ask knows no question '%s'", ask);
  if (given.resume && !given.output_path) return fail_usage("--resume needs --output FILE");
  if (given.resume && given.overwrite) return fail_usage("choose one of --resume and --overwrite");
  if (batch.max_nodes && *fields_text(&fields, "timeout-ms"))
    return fail_usage("choose one of --max-nodes and --timeout-ms");
  if (batch.max_nodes && given.resources.memory_mb && given.resources.memory_mb < API_FRESH_SOLVER_MB)
    return fail_usage("--max-nodes needs a --memory of %d or more", API_FRESH_SOLVER_MB);

  ApiError error;
  if (!fields_read_defaults(&fields, &batch.defaults, &error)) return error_report(&error, NULL, false);
  return batch_run(&batch, &given) ? totals_report(&batch) : failure_code();
}
