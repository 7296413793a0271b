/* The question "puzzle": the first puzzle of a seed that meets some conditions. */
#include "api/questions/puzzle.h"

#include "api/json/reader.h"
#include "api/notation/names.h"
#include "api/reply/position.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

const char *const puzzle_grade_names[SHED_GRADES + 1] = {"easy", "medium", "hard", NULL};

/* ---- The request. Its settings are an order. ---- */

enum { SIZES, SEED, GRADE, SOLUTION_KIND, MIN_DISTANCE, MAX_DISTANCE, ONE_WAY, WITH_BOMB, MID_TRICK, ALLOW_OBVIOUS };
enum { DECK = CARD_IDS, DEFAULT_SIZE = 8 };

_Static_assert(sizeof(ShedPuzzleOrder) <= API_MAX_SETTINGS, "an order fits in a request");

ShedPuzzleOrder puzzle_order(const ApiRequest *request) {
  ShedPuzzleOrder order;
  memcpy(&order, request->settings, sizeof order);
  return order;
}

/* Two or three numbers, with any one character between them: 8,8 or 8v8 or 20/17/17. */
static bool sizes_scan(const char *text, int sizes[SHED_MAX_SEATS]) {
  int total = 0;
  for (int seat = 0; seat < SHED_MAX_SEATS && isdigit((unsigned char)*text); seat++) {
    char *end = NULL;
    long size = strtol(text, &end, 10);
    if (size < 1 || size > SHED_MAX_HAND) return false;
    sizes[seat] = (int)size;
    total += sizes[seat];
    if (*end == '\0') return seat > 0 && total <= DECK;
    text = end + 1 + strspn(end + 1, " ");
  }
  return false;
}

/* An array is read as the text between its brackets. */
static bool sizes_read(const cJSON *value, int sizes[SHED_MAX_SEATS], ApiError *error) {
  if (!value) return true;
  char *printed = cJSON_IsString(value) ? NULL : cJSON_PrintUnformatted(value), listed[sizeof "20,17,17]"] = "";
  const char *text = cJSON_IsString(value) ? value->valuestring : printed;
  if (!text) return api_fail_memory(error);
  char end = 0;
  bool array = printed && sscanf(printed, "[%8[0-9,]%c", listed, &end) == 2 && end == ']';
  bool good = ((array || !printed) && sizes_scan(array ? listed : text, sizes)) ||
              api_fail(error, API_bad_sizes, "sizes", api_number("limit", SHED_MAX_HAND), api_quote(span_of(text)));
  cJSON_free(printed);
  return good;
}

/* Sets the bit of one of `names`. */
static bool mask_read(const cJSON *value, const char *path, const char *const *names, uint32_t *mask, ApiError *error) {
  uint8_t choice = 0;
  if (!json_read_choice(value, path, names, &choice, error)) return false;
  if (value) *mask = 1U << choice;
  return true;
}

static bool distance_read(const cJSON *value, const char *path, int least, int *distance, ApiError *error) {
  int64_t count = 0;
  bool good = json_read_count(value, path, least, SHED_MAX_TURNS, &count, error);
  *distance = (int)count;
  return good;
}

/* Refuses the conditions that plainly no deal meets, so that nobody waits for the attempts to run out. */
static bool order_check(const ShedPuzzleOrder *order, const ShedRules *rules, ApiError *error) {
  if (rules->three_hands && !order->sizes[2]) return api_fail(error, API_needs_three_hands, "sizes");
  static const int fewest_cards[SHED_KINDS] = {
      [SHED_PAIR] = 2,       [SHED_TRIO] = 3,       [SHED_FOUR] = 4,        [SHED_TRIO_SOLO] = 4,
      [SHED_TRIO_PAIR] = 5,  [SHED_FOUR_SOLOS] = 6, [SHED_FOUR_PAIRS] = 8,  [SHED_SOLO_CHAIN] = 5,
      [SHED_PAIR_CHAIN] = 6, [SHED_TRIO_CHAIN] = 6, [SHED_PLANE_SOLOS] = 8, [SHED_PLANE_PAIRS] = 10,
      [SHED_BOMB] = 4,       [SHED_ROCKET] = 2};
  uint32_t kinds = (rules->kinds & ~(1U << SHED_PASS)) | (order->mid_trick ? 1U << SHED_PASS : 0);
  const char *field = NULL;
  if (order->solution_kinds & ~kinds) field = "solution_kind";
  /* A cannot go out at once. */
  if (order->solution_kinds && fewest_cards[__builtin_ctz(order->solution_kinds)] >= order->sizes[0])
    field = "solution_kind";
  if (order->min_distance > order->sizes[0]) field = "min_distance";
  if (order->with_bomb && !(kinds & (1U << SHED_BOMB | 1U << SHED_ROCKET))) field = "with_bomb";
  if (order->mid_trick && order->sizes[0] + order->sizes[1] + order->sizes[2] == DECK) field = "mid_trick";
  return !field || api_fail(error, API_impossible_puzzle, field);
}

static bool puzzle_parse(const cJSON *const *values, ApiRequest *request, ApiError *error) {
  const char *kind_names[SHED_KINDS + 1] = {0};
  for (int kind = 0; kind < SHED_KINDS; kind++) kind_names[kind] = shed_kind_name((ShedKind)kind);
  ShedPuzzleOrder order = {.sizes = {DEFAULT_SIZE, DEFAULT_SIZE}};
  int64_t seed = PUZZLE_DEFAULT_SEED;
  enum { LEAST_DISTANCE = 2 }; /* A cannot go out at once */
  bool good = sizes_read(values[SIZES], order.sizes, error) && json_read_seed(values[SEED], &seed, error) &&
              mask_read(values[GRADE], "grade", puzzle_grade_names, &order.grades, error) &&
              mask_read(values[SOLUTION_KIND], "solution_kind", kind_names, &order.solution_kinds, error) &&
              distance_read(values[MIN_DISTANCE], "min_distance", 0, &order.min_distance, error) &&
              distance_read(values[MAX_DISTANCE], "max_distance",
                            order.min_distance > LEAST_DISTANCE ? order.min_distance : LEAST_DISTANCE,
                            &order.max_distance, error) &&
              json_read_switch(values[ONE_WAY], "one_way", &order.one_way, error) &&
              json_read_switch(values[WITH_BOMB], "with_bomb", &order.with_bomb, error) &&
              json_read_switch(values[MID_TRICK], "mid_trick", &order.mid_trick, error) &&
              json_read_switch(values[ALLOW_OBVIOUS], "allow_obvious", &order.allow_obvious, error);
  order.seed = (uint64_t)seed;
  memcpy(request->settings, &order, sizeof order);
  return good && order_check(&order, &request->rules, error);
}

/* ---- The work. Its state is a composer. ---- */

static size_t puzzle_bulk(const ApiRequest *request) {
  ShedPuzzleOrder order = puzzle_order(request);
  return shed_composer_memory(&order);
}

static bool puzzle_run(ApiWork *work, const ShedLimits *limits, ApiError *error) {
  ShedComposer *composer = work->state;
  ShedPuzzleOrder order = puzzle_order(work->request);
  ShedFault fault;
  ShedStatus status = composer ? SHED_OK : shed_composer_new(&work->request->rules, &order, &composer, &fault);
  work->state = composer;
  if (status == SHED_OK) status = shed_composer_run(composer, limits, &work->progress, &fault);
  return status == SHED_OK || api_fail_fault(error, &fault, NULL);
}

static void puzzle_free_state(void *state) { shed_composer_free(state); }

/* ---- The answer ---- */

/* Under an encoding that tells suits apart, each seat gets the first ids that are left. */
static void card_ids_deal(ApiRequest *dealt) {
  CardIds deck = ((CardIds)1 << DECK) - 1;
  for (int seat = 0; seat < dealt->position.seats; seat++)
    dealt->card_ids[seat] = encoding_take(dealt->encoding, dealt->position.hands[seat], 0, &deck);
}

void puzzle_put(Buffer *out, const ApiRequest *request, const ShedPuzzle *puzzle) {
  ApiRequest dealt;
  memcpy(&dealt, request, api_request_size(request));
  dealt.position = puzzle->position;
  card_ids_deal(&dealt);
  json_put_position(out, "position", &dealt);
  json_put_play(out, "solution", puzzle->line[0].play.cards);
  json_put_integer(out, "choices", (int64_t)puzzle->choices);
  json_put_integer(out, "distance", puzzle->distance);
  json_put_integer(out, "difficulty", puzzle->difficulty);
  json_put_name(out, "grade", puzzle_grade_names[puzzle->grade]);
  json_put_line(out, &dealt, puzzle->line, puzzle->line_length);
}

static bool puzzle_write(const ApiWork *work, Buffer *out, ApiError *error) {
  (void)error;
  ShedPuzzle puzzle;
  shed_composer_read(work->state, &puzzle);
  json_put_switch(out, "complete", work->progress.complete);
  json_put_integer(out, "seed", (int64_t)puzzle_order(work->request).seed);
  if (puzzle.line_length)
    puzzle_put(out, work->request, &puzzle);
  else
    json_put_null(out, "position");
  return true;
}

#define ORDER(member) API_SETTING(ShedPuzzleOrder, member)

const ApiQuestion puzzle_question = {
    .name = "puzzle",
    .fields = {[SIZES] = {"sizes", API_TEXT_FIELD, "A,B[,C]", "Cards in each hand (default 8,8)", ORDER(sizes)},
               [SEED] = {"seed", API_NUMBER_FIELD, "N", "The same seed gives the same puzzle (default 1)", ORDER(seed)},
               [GRADE] = {"grade", API_TEXT_FIELD, "GRADE", "Keep only easy, medium or hard ones", ORDER(grades)},
               [SOLUTION_KIND] = {"solution_kind", API_TEXT_FIELD, "KIND", "The first play's kind, such as pair",
                                  ORDER(solution_kinds)},
               [MIN_DISTANCE] = {"min_distance", API_NUMBER_FIELD, "N", "A needs at least this many plays",
                                 ORDER(min_distance)},
               [MAX_DISTANCE] = {"max_distance", API_NUMBER_FIELD, "N", "A needs at most this many plays",
                                 ORDER(max_distance)},
               [ONE_WAY] = {"one_way", API_SWITCH_FIELD, NULL, "A has one winning play at every turn of the main line",
                            ORDER(one_way)},
               [WITH_BOMB] = {"with_bomb", API_SWITCH_FIELD, NULL, "Some hand holds a bomb or the rocket",
                              ORDER(with_bomb)},
               [MID_TRICK] = {"mid_trick", API_SWITCH_FIELD, NULL, "A starts by answering a play", ORDER(mid_trick)},
               [ALLOW_OBVIOUS] = {"allow_obvious", API_SWITCH_FIELD, NULL, "The solution may be the natural play",
                                  ORDER(allow_obvious)}},
    .parse = puzzle_parse,
    .bulk = puzzle_bulk,
    .run = puzzle_run,
    .write = puzzle_write,
    .free_state = puzzle_free_state,
};
