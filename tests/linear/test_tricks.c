/* Each step of the proof of Rule 2 without ties in docs/proofs.md, on all words of up to 10 letters.
 * The classes come from the table in that page, and only the last test compares them with the library's. */
#include "cases.h"
#include "linear/word.h"

enum { LONGEST = 11, CONTEXTS = 9, NO_LETTER = -1 };

/* Check notes every assertion that it passes, which is too slow for millions of them. */
#define REQUIRE(claim)                                                                                                 \
  do {                                                                                                                 \
    if (!(claim)) ck_abort_msg("%s", #claim);                                                                          \
  } while (0)

/* Bit i is set if letter i is an o. */
typedef struct Plain {
  int length;
  unsigned os;
} Plain;

static bool is_o(Plain word, int letter) { return word.os >> letter & 1; }
static Plain plain_mirror(Plain word) { return (Plain){word.length, word.os ^ ((1U << word.length) - 1)}; }
static Plain plain_add(Plain word, bool o) { return (Plain){word.length + 1, word.os | (unsigned)o << word.length}; }

/* Point i lies just under letter i. */
typedef struct Shape {
  int levels[LONGEST + 2], band;
  int peaks, first_peak, last_peak, last_trough, first_x, first_o;
  int x_idle, y_idle, end;
  bool x_saves, y_saves, y_has_top, has_spike;
} Shape;

static Shape shape_of(Plain word) {
  Shape shape = {.first_x = word.length, .first_o = word.length};
  for (int i = 0; i < word.length; i++) {
    shape.levels[i + 1] = shape.levels[i] + (is_o(word, i) ? -1 : 1);
    if (shape.levels[i + 1] > shape.x_idle) shape.x_idle = shape.levels[i + 1];
    if (-shape.levels[i + 1] > shape.y_idle) shape.y_idle = -shape.levels[i + 1];
    int *first = is_o(word, i) ? &shape.first_o : &shape.first_x;
    if (i < *first) *first = i;
  }
  shape.band = shape.x_idle + shape.y_idle;
  for (int i = 0; i <= word.length; i++) {
    shape.end = shape.levels[i] += shape.y_idle;
    if (shape.end == 0) shape.last_trough = i;
    if (shape.end != shape.band) continue;
    if (shape.peaks++ == 0) shape.first_peak = i;
    shape.last_peak = i;
  }
  shape.x_saves = shape.last_trough > shape.first_x;
  shape.y_saves = shape.last_peak > shape.first_o;
  shape.y_has_top = word.length && is_o(word, word.length - 1);
  shape.has_spike = shape.peaks == 1 && shape.last_trough > shape.last_peak;
  return shape;
}

/* So many leads, with halves for X if they are positive and for Y if negative. */
static Class worth(int leads, int halves) {
  return (Class){.leads = leads, .x_halves = halves > 0 ? halves : 0, .y_halves = halves < 0 ? -halves : 0};
}

static Class plain_class(Plain word) {
  Shape s = shape_of(word);
  int matched = s.end - s.x_idle;
  if (!word.length) return worth(0, 0);
  if (!s.y_has_top) return class_mirror(plain_class(plain_mirror(word)));
  if (!s.y_saves) return worth(matched, s.x_saves && s.x_idle ? 2 : 0);
  return s.y_idle ? worth(matched - 1, s.x_saves ? 2 : 1) : worth(matched, s.has_spike);
}

/* What X can be sure of at the end of a trick, in each context; the first is plain. */
typedef struct Result {
  int in[CONTEXTS];
  bool may_stop_y; /* X can end it with Y on lead and stopped, and no leads to spare */
} Result;

static Result result_of(Class class) {
  Result result = {0};
  for (int i = 0; i < CONTEXTS; i++)
    result.in[i] = (int)class.leads + class_bonus(class_add(class, (Class){.x_halves = i % 3, .y_halves = i / 3}));
  return result;
}

static Result result_choose(Result a, Result b, bool x_chooses) {
  for (int i = 0; i < CONTEXTS; i++)
    if ((b.in[i] > a.in[i]) == x_chooses) a.in[i] = b.in[i];
  a.may_stop_y |= b.may_stop_y;
  return a;
}

static bool at_most(Result result, Class bound) {
  Result limit = result_of(bound);
  for (int i = 0; i < CONTEXTS; i++)
    if (result.in[i] > limit.in[i]) return false;
  return true;
}

/* Y answers with its lowest group but `kept`, as long as the point `until` lies ahead. */
typedef struct Way {
  int kept, until;
  bool answers_if_bare; /* and also beyond it, if no o has been left so far */
} Way;

static const Way ALWAYS = {NO_LETTER, LONGEST + 1, false};

static Result trick_end(Plain word, int from, Plain left, bool y_leads) {
  for (int i = from; i < word.length; i++) left = plain_add(left, is_o(word, i));
  Class class = plain_class(left);
  class.leads -= y_leads;
  Result result = result_of(class);
  Shape s = shape_of(left);
  result.may_stop_y = y_leads && !s.x_idle && !s.y_saves && s.end == 0;
  return result;
}

/* Y follows from letter `from` in its way, and X then does as it likes. `left` is what stays below that letter. */
static Result trick_from(Plain word, int from, Plain left, Way way) {
  int reply = from;
  Plain kept = left;
  for (; reply < word.length && (!is_o(word, reply) || reply == way.kept); reply++)
    kept = plain_add(kept, is_o(word, reply));
  if (reply == word.length || (from >= way.until && !(way.answers_if_bare && !left.os)))
    return trick_end(word, from, left, false);
  Result result = trick_end(word, reply + 1, kept, true);
  for (int i = reply + 1; i < word.length; kept = plain_add(kept, is_o(word, i++)))
    if (!is_o(word, i)) result = result_choose(result, trick_from(word, i + 1, kept, way), true);
  return result;
}

static Result after_lead(Plain word, int lead, Way way) {
  return trick_from(word, lead + 1, (Plain){lead, word.os & ((1U << lead) - 1)}, way);
}

/* Case 5: Y has the top, saves and has no idle group, and the word has no spike. */
static Way way_without_spike(Plain word, const Shape *s) {
  if (s->band == 1) return ALWAYS;
  if (s->peaks > 1) return (Way){s->first_peak, s->last_trough, false};
  if (s->band == 2) return (Way){NO_LETTER, s->last_trough, true};
  int until = word.length;
  while (s->levels[until] > 1) until--;
  return (Way){NO_LETTER, until, false};
}

/* Lemma 6, case by case. Returns what Y holds X to. */
static Result defence_check(Plain word, int lead) {
  Shape s = shape_of(word);
  int d = s.end - s.x_idle;
  Result thrifty = after_lead(word, lead, (Way){NO_LETTER, s.last_trough, false});
  REQUIRE(at_most(thrifty, !s.x_idle ? worth(d, -1) : s.y_has_top ? worth(d, 2) : worth(d + 1, -1)));
  Result best = thrifty, in_plain_context = thrifty;
  if (s.y_saves) {
    bool opens = lead == 0 && s.first_o == 1 && !s.y_idle;
    Result keeping = after_lead(word, lead, (Way){s.first_o, opens ? ALWAYS.until : s.last_trough, false});
    REQUIRE(at_most(keeping, opens || !s.y_has_top ? worth(d + 1, -2) : s.y_idle ? worth(d - 1, 2) : worth(d, 1)));
    best = result_choose(best, keeping, false);
    if (s.x_idle) in_plain_context = keeping;
  }
  if (!s.x_saves) {
    Result always = in_plain_context = after_lead(word, lead, ALWAYS);
    REQUIRE(at_most(always, worth(d, s.y_saves && s.y_idle ? -2 : 0)));
    best = result_choose(best, always, false);
  } else if (s.y_has_top && s.y_saves && !s.y_idle && !s.has_spike) {
    best = after_lead(word, lead, way_without_spike(word, &s));
  }
  REQUIRE(at_most(best, plain_class(word)));
  if (result_of(plain_class(word)).in[0] < 0 && s.x_idle)
    REQUIRE(in_plain_context.in[0] < 0 && !in_plain_context.may_stop_y);
  return best;
}

/* Lemmas 7 and 8, from the other side: it is Y that leads here. */
static void attack_check(Plain word) {
  Plain mirror = plain_mirror(word);
  Shape s = shape_of(mirror);
  if (s.first_x == word.length) return;
  Class class = plain_class(word);
  class.leads--;
  Result best = trick_from(word, 0, (Plain){0}, ALWAYS);
  if (s.x_idle) best = result_choose(best, defence_check((Plain){word.length + 1, word.os << 1}, 0), false);

  bool is_cold = !s.x_idle || (s.x_idle == 1 && s.x_saves && !(s.y_has_top && s.y_saves));
  if (!is_cold) {
    REQUIRE(at_most(best, class));
    return;
  }
  Class cold = plain_class(mirror);
  bool is_debt = cold.leads == -1 && cold.x_halves == 2;
  REQUIRE(is_debt ? s.end == 0 : at_most(result_of(class_mirror(cold)), worth(0, 0)));
  REQUIRE(at_most(best, worth(s.end ? -1 : 0, 0)));
}

START_TEST(each_case_of_the_defence_and_the_attack_holds) {
  for (Plain word = {1, 0}; word.length < LONGEST; word.length++)
    for (word.os = 0; word.os < 1U << word.length; word.os++) {
      for (int lead = 0; lead < word.length; lead++)
        if (!is_o(word, lead)) defence_check(word, lead);
      attack_check(word);
    }
}
END_TEST

START_TEST(the_library_has_the_classes_of_the_table) {
  for (Plain plain = {0}; plain.length <= LONGEST; plain.length++)
    for (plain.os = 0; plain.os < 1U << plain.length; plain.os++) {
      uint8_t letters[LONGEST];
      for (int i = 0; i < plain.length; i++) letters[i] = is_o(plain, i) ? LETTER_O : LETTER_X;
      Word word = {letters, (size_t)plain.length};
      Class classes[BOUNDS], expected = plain_class(plain);
      word_classes(&RULE2_AUTOMATON, word, word_path(word), classes);
      for (const Class *class = classes; class < classes + BOUNDS; class ++)
        REQUIRE(class->leads == expected.leads && class->x_halves == expected.x_halves &&
                class->y_halves == expected.y_halves && class->nudge == 0);
    }
}
END_TEST

TCase *tricks_case(void) {
  TCase *tcase = tcase_create("tricks");
  tcase_add_test(tcase, each_case_of_the_defence_and_the_attack_holds);
  tcase_add_test(tcase, the_library_has_the_classes_of_the_table);
  return tcase;
}
