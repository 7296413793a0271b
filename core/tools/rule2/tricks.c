#include "tricks.h"

#include "tools/solvers.h"
#include "tools/support/numbering.h"

enum { NO_STATION = -1 };

/* A course's two ways on, as numbers of courses at the next station. */
typedef struct Fork {
  int leave, play;
} Fork;

typedef struct Table {
  uint16_t class, end; /* of the whole word: its number in the automaton, and its last level */
  uint16_t has_ties;   /* in the upper part */
  Outcome outcomes[];
} Table;

/* The first letter of a shortest upper part that has this table, and the table above it. */
typedef struct Origin {
  int symbol, table;
} Origin;

typedef struct Station {
  int level, state;
  int next[SYMBOLS];
  Numbering courses, tables;
  Fork (*forks)[SYMBOLS];
  Origin *origins;
  int courses_done;
  int tables_done[SYMBOLS]; /* those of the next station that have been brought down */
} Station;

/* All words of one band. A trick moves each edge by at most one level. So in the band that is two wider than the
 * automaton's widest, the middle level is far from the edges whatever happens, and can stand for any number of levels.
 */
typedef struct Band {
  const Automaton *automaton;
  int band;
  bool is_stretched;
  Numbering names; /* a level and a state for each station */
  Station *stations;
} Band;

/* ---- Upwards: the stations and their courses ---- */

static int band_station(Band *band, int level, int state) {
  int known = band->names.count, number = numbering_add(&band->names, (int[]){level, state});
  if (number < known) return number;
  band->stations = array_resize(band->stations, (size_t)band->names.capacity, sizeof(Station));
  band->stations[number] = (Station){.level = level, .state = state, .courses.size = sizeof(Course)};
  return number;
}

/* A letter that stays in the stretched level is read as if the band were wider still, so that it has room there. */
static Cursor band_cursor(const Band *band, int level, int symbol) {
  bool stays = symbol >= LETTER_STAYS;
  return (Cursor){band->automaton, band->band + 2 * stays, level + stays};
}

/* Station number n is the start at level n. */
static void band_find_stations(Band *band) {
  for (int level = 0; level <= band->band; level++)
    band_station(band, level, automaton_start(band->automaton, band->band, level));
  for (int from = 0; from < band->names.count; from++)
    for (int symbol = 0; symbol < SYMBOLS; symbol++) {
      int level = band->stations[from].level, letter = symbol % LETTERS;
      bool stays = symbol >= LETTER_STAYS;
      Cursor cursor = band_cursor(band, level, symbol);
      int state = STATE_DEAD;
      if (!stays || (band->is_stretched && 2 * level == band->band))
        state = automaton_read(band->automaton, band->stations[from].state, cursor.band, cursor.level, letter);
      int next =
          state == STATE_DEAD ? NO_STATION : band_station(band, level + (stays ? 0 : letter_rise(letter)), state);
      band->stations[from].next[symbol] = next;
    }
}

static void station_follow_course(Band *band, Station *station, int number) {
  Course course = *(const Course *)numbering_at(&station->courses, number);
  station->forks = array_resize(station->forks, (size_t)station->courses.capacity, sizeof *station->forks);
  for (int symbol = 0; symbol < SYMBOLS; symbol++) {
    if (station->next[symbol] == NO_STATION) continue;
    int letter = symbol % LETTERS;
    Cursor cursor = band_cursor(band, station->level, symbol);
    Course leave = course_leave(course, cursor, letter);
    Course play = course_may_play(course, letter) ? course_play(course, cursor, letter) : leave;
    Numbering *courses = &band->stations[station->next[symbol]].courses;
    station->forks[number][symbol].leave = numbering_add(courses, &leave);
    station->forks[number][symbol].play = numbering_add(courses, &play);
  }
}

/* Course number 0 of a start is the one in which X is to lead. */
static void band_find_courses(Band *band) {
  for (int level = 0; level <= band->band; level++) {
    Course course = course_start(band_cursor(band, level, LETTER_X), TURN_LEADER);
    numbering_add(&band->stations[level].courses, &course);
  }
  for (bool found = true; found;) {
    found = false;
    for (Station *station = band->stations; station < band->stations + band->names.count; station++)
      for (; station->courses_done < station->courses.count; found = true)
        station_follow_course(band, station, station->courses_done++);
  }
}

/* ---- Downwards: the tables ---- */

static void station_add_table(Station *station, const Table *table, Origin origin) {
  int known = station->tables.count;
  if (numbering_add(&station->tables, table) < known) return;
  station->origins = array_resize(station->origins, (size_t)station->tables.capacity, sizeof(Origin));
  station->origins[known] = origin;
}

/* The table of the empty upper part, if a word can end here. */
static void station_start_tables(const Band *band, Station *station, Bound bound, Table *table) {
  station->tables.size = sizeof(Table) + (size_t)station->courses.count * sizeof(Outcome);
  memset(station->tables_done, 0, sizeof station->tables_done);
  *table = (Table){band->automaton->states[station->state].class[bound], station -> level, false};
  if (table->class == CLASS_NONE) return;
  for (int i = 0; i < station->courses.count; i++) {
    Course course = *(const Course *)numbering_at(&station->courses, i);
    table->outcomes[i] = outcome_at_end(course_class(course, band->automaton, bound), course_turn(course));
  }
  station_add_table(station, table, (Origin){.symbol = SYMBOLS});
}

static void station_bring_down(Station *station, const Station *next, Origin origin, Table *table) {
  const Table *above = numbering_at(&next->tables, origin.table);
  const Course *courses = numbering_at(&station->courses, 0);
  *table = (Table){above->class, above->end, above->has_ties || origin.symbol == LETTER_TIE};
  for (int i = 0; i < station->courses.count; i++) {
    Fork fork = station->forks[i][origin.symbol];
    table->outcomes[i] =
        outcome_choose(above->outcomes[fork.leave], above->outcomes[fork.play], course_turn(courses[i]));
  }
  station_add_table(station, table, origin);
}

static void band_find_tables(Band *band, Bound bound, int most_courses) {
  Table *table = array_resize(NULL, 1, sizeof(Table) + (size_t)most_courses * sizeof(Outcome));
  Station *stations = band->stations, *end = stations + band->names.count;
  for (Station *station = stations; station < end; station++) station_start_tables(band, station, bound, table);
  for (bool found = true; found;) {
    found = false;
    for (Station *station = stations; station < end; station++)
      for (int symbol = 0; symbol < SYMBOLS; symbol++) {
        if (station->next[symbol] == NO_STATION) continue;
        const Station *next = &stations[station->next[symbol]];
        for (int known = next->tables.count; station->tables_done[symbol] < known; found = true)
          station_bring_down(station, next, (Origin){symbol, station->tables_done[symbol]++}, table);
      }
  }
  free(table);
}

/* ---- The behaviours ---- */

/* X and O are letters that stay in the stretched level. */
static void band_write_example(const Band *band, const Station *station, int table, char text[EXAMPLE_TEXT]) {
  int length = 0;
  for (Origin origin = station->origins[table]; origin.symbol < SYMBOLS && length < EXAMPLE_TEXT - 1;) {
    text[length++] = "xo=XO"[origin.symbol];
    station = &band->stations[station->next[origin.symbol]];
    origin = station->origins[origin.table];
  }
  text[length] = '\0';
}

static void band_add_behaviours(const Band *band, Behaviours *behaviours) {
  for (int start = 0; start <= band->band; start++) {
    const Station *station = &band->stations[start];
    for (int number = 0; number < station->tables.count; number++) {
      const Table *table = numbering_at(&station->tables, number);
      Class class = band->automaton->classes[table->class];
      int leads = (int)(class.leads + path_matched_leads((Path){band->band, start, table->end}));
      Behaviour behaviour = {class, outcome_raise(table->outcomes[0], (int)class.leads), table->has_ties, leads, leads,
                             ""};
      behaviour.class.leads = 0;
      /* Stretching adds leads if both ends may lie above the stretch, and takes some away if both may lie below it. */
      if (band->is_stretched && 2 * start >= band->band && 2 * table->end >= band->band)
        behaviour.most_leads = LEADS_UNBOUNDED;
      if (band->is_stretched && 2 * start <= band->band && 2 * table->end <= band->band)
        behaviour.fewest_leads = -LEADS_UNBOUNDED;
      band_write_example(band, station, number, behaviour.example);
      behaviours_add(behaviours, &behaviour);
    }
  }
}

static void band_solve(Band *band, Behaviours behaviours[BOUNDS], TrickCounts *counts) {
  band_find_stations(band);
  band_find_courses(band);
  Station *end = band->stations + band->names.count;
  for (const Station *station = band->stations; station < end; station++)
    if (station->courses.count > counts->most_courses) counts->most_courses = station->courses.count;
  for (int bound = 0; bound < BOUNDS; bound++) {
    band_find_tables(band, bound, counts->most_courses);
    band_add_behaviours(band, &behaviours[bound]);
    for (Station *station = band->stations; station < end; station++) {
      counts->tables += station->tables.count;
      numbering_free(&station->tables);
    }
  }
  for (Station *station = band->stations; station < end; station++) {
    numbering_free(&station->courses);
    free(station->forks);
    free(station->origins);
  }
  free(band->stations);
  numbering_free(&band->names);
}

TrickCounts tricks_find_behaviours(const Automaton *automaton, Behaviours behaviours[BOUNDS]) {
  TrickCounts counts = {0};
  int widest = 2 * automaton->margin + 2;
  for (int band = 0; band <= widest; band++)
    band_solve(&(Band){automaton, band, band == widest, .names.size = 2 * sizeof(int)}, behaviours, &counts);
  return counts;
}
