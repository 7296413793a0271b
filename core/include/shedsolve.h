/* shedsolve: an exact solver for open-hand shedding card games.
 *
 * The library never prints, exits or opens a file, and has no mutable globals. Every function may be
 * called from any thread, and any number of threads may share one ShedSolver. */
#ifndef SHEDSOLVE_H
#define SHEDSOLVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#define SHED_API __attribute__((visibility("default")))
#else
#define SHED_API
#endif

/* The library's version, such as "2.1.0". */
SHED_API const char *shed_version(void);

/* ---- Faults ---- */

typedef enum ShedStatus {
  SHED_OK,
  SHED_BAD_CARD,     /* text that names no card */
  SHED_BAD_RULES,    /* an unknown rule set, or a ban that it cannot take */
  SHED_BAD_DEAL,     /* a position that no game reaches */
  SHED_ILLEGAL_PLAY, /* cards that are no play, are not held, or do not beat the table */
  SHED_NO_MEMORY
} ShedStatus;

/* The part of a position that a fault is about. */
typedef enum ShedPart {
  SHED_PART_NONE,
  SHED_PART_RULES,
  SHED_PART_HANDS,
  SHED_PART_HAND_A,
  SHED_PART_HAND_B,
  SHED_PART_HAND_C,
  SHED_PART_TURN,
  SHED_PART_LAST_PLAY,
  SHED_PART_LAST_BY,
  SHED_PART_UNSEEN,
  SHED_PART_HISTORY
} ShedPart;

typedef enum ShedValueType { SHED_VALUE_TEXT, SHED_VALUE_NUMBER, SHED_VALUE_LIST } ShedValueType;

/* Something that a message names, such as a rank or a count. It is in no language. */
typedef struct ShedValue {
  const char *name;
  ShedValueType type;
  int64_t number;
  char text[256]; /* the items of a list have a space between each two */
} ShedValue;

enum { SHED_MAX_VALUES = 5 };

/* Why a call failed, in the game's terms. Wherever a function takes one, NULL is allowed. */
typedef struct ShedFault {
  ShedPart part;
  char message[380];  /* in English, made from the reason and the values alone */
  const char *reason; /* a name that never changes, such as "too_many_of_rank" */
  size_t value_count;
  ShedValue values[SHED_MAX_VALUES];
} ShedFault;

typedef struct ShedReason {
  const char *name;
  ShedStatus status;
  const char *wording; /* of its message */
} ShedReason;

/* The catalogue of the library's reasons, with NULL past the last. Numbers may change between releases. */
SHED_API const ShedReason *shed_reason(int index);

/* Sets the fault's message to `wording`, with a value in place of each {name}, and its values to those that were used.
 * {name:style} gives a value in English words. To translate a fault, pass its own values and a wording of yours. */
SHED_API void shed_fault_word(ShedFault *fault, const char *wording, const ShedValue *values, size_t count);

/* ---- Cards ---- */

enum {
  SHED_RANKS = 15, /* 3456789TJQKA2rR, numbered from 0 */
  SHED_MAX_SEATS = 3,
  SHED_MAX_HAND = 27,
  SHED_MAX_PLAY = 20,
  SHED_MAX_TURNS = 200, /* more than any game has, passes included */
  SHED_CARDS_TEXT = 64  /* room for a whole deck as text */
};

/* A set of cards: a 4-bit count for each rank. Sets are joined with + and taken apart with -.
 *
 *   bits 63-60  59-56  55-52  51-48  47-44 ... 7-4  3-0
 *          0      R      r      2      A   ...  4    3      */
typedef uint64_t ShedCards;

static inline ShedCards shed_card(int rank) { return (ShedCards)1 << (4 * rank); }
static inline int shed_cards_count(ShedCards cards, int rank) { return (int)(cards >> (4 * rank) & 15); }
SHED_API int shed_cards_size(ShedCards cards);

/* Reads 3456789TJQKA2rR in any order, with 10, either case for TJQKA, commas and spaces.
 * Refuses more cards of a rank than a deck has. */
SHED_API ShedStatus shed_cards_parse(const char *text, ShedCards *cards, ShedFault *fault);

/* Writes the cards in rising order, and returns `text`. */
SHED_API char *shed_cards_format(ShedCards cards, char text[SHED_CARDS_TEXT]);

/* ---- Rules ---- */

typedef enum ShedKind {
  SHED_PASS,
  SHED_SOLO,
  SHED_PAIR,
  SHED_TRIO,
  SHED_FOUR,
  SHED_TRIO_SOLO,
  SHED_TRIO_PAIR,
  SHED_FOUR_SOLOS,
  SHED_FOUR_PAIRS,
  SHED_SOLO_CHAIN,
  SHED_PAIR_CHAIN,
  SHED_TRIO_CHAIN,
  SHED_PLANE_SOLOS,
  SHED_PLANE_PAIRS,
  SHED_BOMB,
  SHED_ROCKET,
  SHED_KINDS
} ShedKind;

/* "pass", "solo", "trio_pair" and so on; NULL for no kind. */
SHED_API const char *shed_kind_name(ShedKind kind);

/* Start from shed_rules_named. The two kicker switches may then be set freely. */
typedef struct ShedRules {
  uint32_t kinds;        /* bit k is set if ShedKind k may be played */
  bool split;            /* a play may take part of the cards of a rank */
  bool both_jokers;      /* r and R may be kickers together */
  bool repeated_kickers; /* solo kickers may repeat a rank */
  bool three_hands;      /* hand C is required */
} ShedRules;

/* The name of a rule set, or NULL past the last: "1" to "6", "standard", and then those of other games and tools. */
SHED_API const char *shed_rules_name(int index);

SHED_API ShedStatus shed_rules_named(const char *name, ShedRules *rules, ShedFault *fault);

/* Removes one kind. Refuses `solo`, and rules that do not allow splitting. */
SHED_API ShedStatus shed_rules_ban(ShedRules *rules, ShedKind kind, ShedFault *fault);

/* ---- Plays and positions ---- */

/* All zeros is a pass. */
typedef struct ShedPlay {
  ShedCards cards;
  uint8_t kind;   /* a ShedKind */
  uint8_t rank;   /* the lowest rank of the body; that of r for the rocket */
  uint8_t length; /* ranks in the body: 1 but for chains and planes */
} ShedPlay;

/* Seats are numbered from 0: A, B, C. */
typedef struct ShedPosition {
  ShedCards hands[SHED_MAX_SEATS]; /* 0 for a seat not in the game */
  ShedPlay last;                   /* the play to beat; a pass when `turn` leads */
  uint8_t seats;                   /* 2 or 3 */
  uint8_t turn;
  uint8_t by; /* the seat that played `last`; 0 when `turn` leads */
} ShedPosition;

typedef enum ShedSide {
  SHED_UNKNOWN, /* not proved within the limits */
  SHED_SIDE_A,
  SHED_SIDE_B /* B, or the team of B and C */
} ShedSide;

static inline ShedSide shed_side_of(int seat) { return seat == 0 ? SHED_SIDE_A : SHED_SIDE_B; }

/* The one reading of some cards as a play, or why they have none. */
SHED_API ShedStatus shed_play_read(const ShedRules *rules, ShedCards cards, ShedPlay *play, ShedFault *fault);

/* Checks the rules, and that the position is one of an unfinished game with one deck. */
SHED_API ShedStatus shed_position_check(const ShedRules *rules, const ShedPosition *position, ShedFault *fault);

/* Writes up to `capacity` choices of the seat on turn, a pass last, and returns how many there are. */
SHED_API size_t shed_legal_plays(const ShedRules *rules, const ShedPosition *position, ShedPlay *plays,
                                 size_t capacity);

/* Plays `cards`, or passes if they are 0. An illegal play leaves the position as it was. `play` may be NULL. */
SHED_API ShedStatus shed_position_play(const ShedRules *rules, ShedPosition *position, ShedCards cards, ShedPlay *play,
                                       ShedFault *fault);

/* The position after a play that is known to be legal. */
SHED_API ShedPosition shed_position_after(const ShedPosition *position, ShedPlay play);

/* The side that has gone out, or SHED_UNKNOWN while the game goes on. */
SHED_API ShedSide shed_position_finished(const ShedPosition *position);

/* The tools that some rule sets are named after differ from them in a few rare plays, which docs/rules.md lists. In
 * these two, `name` is that of the rule set that `rules` started from, and the position is valid.
 *
 * Refuses a position in which such a play may come up. For any other, what is proved holds in the tool too. */
SHED_API ShedStatus shed_tool_check(const char *name, const ShedRules *rules, const ShedPosition *position,
                                    ShedFault *fault);

/* True if the tool does not allow this legal choice of the seat on turn. Only that seat's hand is looked at. */
SHED_API bool shed_tool_forbids(const char *name, const ShedPosition *position, ShedPlay play);

/* ---- Who wins ---- */

typedef struct ShedSolver ShedSolver;

enum { SHED_DEFAULT_MEMORY_MB = 512 };

/* Zero means the default for each field. */
typedef struct ShedOptions {
  /* Bytes for all tables together. A full table evicts: less memory costs time, never truth. */
  size_t memory;
  /* While fewer calls than this are running, the solver's own threads make up the number on a hard
   * deal, and they step back as other calls arrive. The default is 1: no threads of its own. */
  unsigned threads;
  /* Bit i switches off shed_shortcut_name(i). The verdicts stay the same. */
  uint32_t without;
} ShedOptions;

/* The name of a technique that can be switched off, or NULL past the last. Numbers may change between releases. */
SHED_API const char *shed_shortcut_name(int index);

/* NULL if memory ran out. `options` may be NULL. Proofs are kept from call to call, under any rules. */
SHED_API ShedSolver *shed_solver_new(const ShedOptions *options);

/* No call may be running. NULL is allowed. */
SHED_API void shed_solver_free(ShedSolver *solver);

/* Nanoseconds on the monotonic clock that deadlines use. */
SHED_API int64_t shed_now_ns(void);

/* When to give up. Zero means no limit. What was proved until then is kept, so a second call goes on from there. */
typedef struct ShedLimits {
  int64_t deadline_ns;
  uint64_t nodes;
  bool (*cancelled)(void *context); /* asked on the calling thread, about once a millisecond */
  void *context;
} ShedLimits;

typedef enum ShedMethod { SHED_BY_SEARCH, SHED_BY_FORMULA } ShedMethod;

typedef struct ShedVerdict {
  ShedSide winner;
  ShedMethod method;
  ShedPlay play; /* if the side on turn wins: a winning play, perhaps a pass. shed_analyse picks a sensible one */
  uint64_t nodes;
} ShedVerdict;

/* Proves who wins. Reaching a limit is no fault: the winner is then SHED_UNKNOWN. `limits` may be NULL. */
SHED_API ShedStatus shed_solve(ShedSolver *solver, const ShedRules *rules, const ShedPosition *position,
                               const ShedLimits *limits, ShedVerdict *verdict, ShedFault *fault);

/* ---- How it is won ---- */

enum { SHED_NO_DISTANCE = -1, SHED_DEFAULT_TREE_NODES = 2000 };

/* What to find besides the winner and the best play. */
typedef struct ShedQuestion {
  bool line;
  bool moves;
  bool distance;
  unsigned tree_depth; /* turns below the root, passes included; 0 for no tree */
  size_t tree_nodes;   /* the most nodes in the tree; 0 for the default */
} ShedQuestion;

typedef struct ShedMove {
  ShedPlay play;
  ShedSide winner;
  int distance; /* counts this play if it is the winner's */
} ShedMove;

typedef struct ShedStep {
  ShedPlay play;
  uint8_t by;
} ShedStep;

/* A node's children stand together in ShedAnalysis.tree: one where the winning side moves, and every legal
 * choice where the losing side does. A node has all of its children or none. */
typedef struct ShedNode {
  ShedPosition position;
  ShedPlay play; /* the play that led here; a pass at the root */
  uint32_t first_child;
  uint32_t children;
} ShedNode;

typedef enum ShedBasis {
  SHED_BASIS_ESTIMATE,  /* nothing is proved: the likeliest play */
  SHED_BASIS_WIN,       /* the side on turn is proved to win by this play */
  SHED_BASIS_RESISTANCE /* it is proved to lose: the try that is hardest to answer */
} ShedBasis;

/* What to play, whatever the verdict. */
typedef struct ShedSuggestion {
  ShedPlay play;
  ShedBasis basis;
  double chance; /* that the side on turn has a win: 1 or 0 if proved, and otherwise an estimate from 0.01 to 0.99 */
} ShedSuggestion;

typedef struct ShedAnalysis {
  ShedSide winner;
  ShedMethod method;
  bool complete; /* everything asked for was finished; otherwise values are unknown and lists stop early */
  bool has_best;
  ShedPlay best;
  int distance; /* plays that the winning side still makes, when it hurries and the other side delays */
  size_t legal_plays;
  uint64_t nodes;
  ShedMove *moves; /* every legal choice, winning ones first */
  size_t move_count;
  ShedStep *line; /* a whole game in which the winner plays right and the loser tries hard */
  size_t line_length;
  ShedNode *tree; /* the root is tree[0] */
  size_t tree_size;
  bool tree_truncated;
  ShedSuggestion suggestion;
} ShedAnalysis;

/* Proves the winner first, then the rest as far as the limits allow. `question` and `limits` may be NULL.
 * After SHED_OK, the analysis must be given to shed_analysis_free. */
SHED_API ShedStatus shed_analyse(ShedSolver *solver, const ShedRules *rules, const ShedPosition *position,
                                 const ShedQuestion *question, const ShedLimits *limits, ShedAnalysis *analysis,
                                 ShedFault *fault);

SHED_API void shed_analysis_free(ShedAnalysis *analysis);

/* An estimate without any search, for a caller that has no time left. It takes some microseconds. */
SHED_API ShedStatus shed_suggest(const ShedRules *rules, const ShedPosition *position, ShedSuggestion *suggestion,
                                 ShedFault *fault);

/* shed_analyse in several runs, each of which goes on from where the last one stopped. What is known only grows.
 * It is for one thread at a time, and is freed before its solver. */
typedef struct ShedAnalyser ShedAnalyser;

/* Of all the runs so far. */
typedef struct ShedProgress {
  bool complete;
  uint64_t nodes;
} ShedProgress;

SHED_API ShedStatus shed_analyser_new(ShedSolver *solver, const ShedRules *rules, const ShedPosition *position,
                                      const ShedQuestion *question, ShedAnalyser **analyser, ShedFault *fault);

/* The limits are for this run alone. A failure loses nothing. `limits` and `progress` may be NULL. */
SHED_API ShedStatus shed_analyser_run(ShedAnalyser *analyser, const ShedLimits *limits, ShedProgress *progress,
                                      ShedFault *fault);

/* Copies what the runs have found. After SHED_OK, the analysis must be given to shed_analysis_free. */
SHED_API ShedStatus shed_analyser_read(const ShedAnalyser *analyser, ShedAnalysis *analysis, ShedFault *fault);

/* NULL is allowed. */
SHED_API void shed_analyser_free(ShedAnalyser *analyser);

/* ---- Whole strategies ----
 *
 * The winner's play in every position that the loser can bring about, as the text that shedsolve-verify checks.
 * docs/strategies.md has the format. */

/* Where the text goes, and the room for making it. */
typedef struct ShedStrategyOutput {
  /* Takes the next whole lines, which end with no NUL. False ends the work for good. */
  bool (*write)(void *context, const char *text, size_t size);
  void *context;
  size_t memory; /* the most bytes for the positions met so far, besides the solver's; 0 for SHED_DEFAULT_MEMORY_MB */
} ShedStrategyOutput;

/* Only a complete text has the last line, without which no verifier accepts it. */
typedef enum ShedStrategyState {
  SHED_STRATEGY_UNFINISHED, /* one of the ShedLimits was reached */
  SHED_STRATEGY_COMPLETE,
  SHED_STRATEGY_OVER_MEMORY, /* the positions need more than ShedStrategyOutput.memory */
  SHED_STRATEGY_NOT_WRITTEN  /* `write` returned false */
} ShedStrategyState;

typedef struct ShedStrategyProgress {
  ShedStrategyState state;
  ShedSide winner; /* nothing is written until it is known */
  uint64_t lines;  /* that give a play */
  uint64_t nodes;
} ShedStrategyProgress;

/* `name` is that of the rule set that `rules` started from. As the text bears it, what shed_tool_check refuses is
 * refused here too. `limits` may be NULL. `progress` is kept up to date, so their `cancelled` can show it. */
SHED_API ShedStatus shed_prove(ShedSolver *solver, const char *name, const ShedRules *rules,
                               const ShedPosition *position, const ShedStrategyOutput *output, const ShedLimits *limits,
                               ShedStrategyProgress *progress, ShedFault *fault);

/* shed_prove in several runs, as a ShedAnalyser is shed_analyse, but `progress` may not be NULL. Only an unfinished
 * strategy gains by another run. */
typedef struct ShedStrategyWriter ShedStrategyWriter;

SHED_API ShedStatus shed_strategy_writer_new(ShedSolver *solver, const char *name, const ShedRules *rules,
                                             const ShedPosition *position, const ShedStrategyOutput *output,
                                             ShedStrategyWriter **writer, ShedFault *fault);
SHED_API ShedStatus shed_strategy_writer_run(ShedStrategyWriter *writer, const ShedLimits *limits,
                                             ShedStrategyProgress *progress, ShedFault *fault);
SHED_API void shed_strategy_writer_free(ShedStrategyWriter *writer);

/* ---- Reviews ---- */

typedef enum ShedJudgement {
  SHED_UNJUDGED, /* a limit was reached */
  SHED_SOUND,
  SHED_THREW_WIN /* the player's side had a win before the play, and has none after */
} ShedJudgement;

typedef struct ShedTurn {
  ShedPosition position; /* before the play */
  ShedPlay play;
  ShedSide winner; /* after it */
  ShedJudgement judgement;
  ShedPlay *winning; /* if it threw the win away: the plays that are proved to have kept it */
  size_t winning_count;
} ShedTurn;

typedef struct ShedReview {
  ShedSide winner; /* at the start */
  bool complete;
  ShedTurn *turns;
  size_t turn_count;
  uint64_t nodes;
} ShedReview;

/* Judges each play of a game; 0 is a pass. The limits are for the whole review, and may be NULL. After SHED_OK, the
 * review must be given to shed_review_free. */
SHED_API ShedStatus shed_review(ShedSolver *solver, const ShedRules *rules, const ShedPosition *start,
                                const ShedCards *plays, size_t play_count, const ShedLimits *limits, ShedReview *review,
                                ShedFault *fault);

SHED_API void shed_review_free(ShedReview *review);

/* shed_review in several runs, as a ShedAnalyser is shed_analyse. */
typedef struct ShedReviewer ShedReviewer;

SHED_API ShedStatus shed_reviewer_new(ShedSolver *solver, const ShedRules *rules, const ShedPosition *start,
                                      const ShedCards *plays, size_t play_count, ShedReviewer **reviewer,
                                      ShedFault *fault);
SHED_API ShedStatus shed_reviewer_run(ShedReviewer *reviewer, const ShedLimits *limits, ShedProgress *progress,
                                      ShedFault *fault);
SHED_API ShedStatus shed_reviewer_read(const ShedReviewer *reviewer, ShedReview *review, ShedFault *fault);
SHED_API void shed_reviewer_free(ShedReviewer *reviewer);

/* ---- Puzzles ----
 *
 * In a puzzle A is on turn, cannot go out at once, and wins with exactly one of several choices. Within one release, an
 * order gives the same puzzle on any machine. */

typedef enum ShedGrade { SHED_EASY, SHED_MEDIUM, SHED_HARD, SHED_GRADES } ShedGrade;

enum { SHED_DEFAULT_ATTEMPTS = 1000000 };

/* Zero means the default, or no condition, for all but the sizes. */
typedef struct ShedPuzzleOrder {
  uint64_t seed;
  uint64_t number;           /* which of the seed's puzzles */
  uint64_t attempts;         /* the most deals to try. By default it also gives up on a grade that is out of reach */
  int sizes[SHED_MAX_SEATS]; /* cards in each hand, 0 for no C. The last hand gets no more than the deck has left */
  uint32_t grades;           /* bit g allows ShedGrade g */
  uint32_t solution_kinds;   /* bit k allows a solution of ShedKind k */
  int min_distance, max_distance;
  bool one_way;       /* A has one winning choice at every turn of the main line, until it can go out */
  bool with_bomb;     /* some hand holds a bomb or the rocket */
  bool mid_trick;     /* A starts by answering a play of the seat before it */
  bool allow_obvious; /* the solution may be the longest play, lowest first, or the guide's first choice */
} ShedPuzzleOrder;

typedef struct ShedPuzzle {
  ShedPosition position;
  ShedStep line[SHED_MAX_TURNS]; /* the main line; its first play is the solution */
  size_t line_length;            /* 0 if no puzzle was found */
  size_t choices;                /* legal first plays */
  int distance;
  int difficulty; /* how many tempting plays lose, over A's turns of the main line: see docs/puzzles.md */
  ShedGrade grade;
  uint64_t deals; /* that were tried */
} ShedPuzzle;

/* Tries deals until one is a puzzle, the attempts are used up, or a limit is reached. It needs no solver: its proofs go
 * into a table of its own. It looks at the limits, which may be NULL, after every thousand nodes or so. */
SHED_API ShedStatus shed_compose(const ShedRules *rules, const ShedPuzzleOrder *order, const ShedLimits *limits,
                                 ShedPuzzle *puzzle, ShedFault *fault);

/* shed_compose in several runs, as a ShedAnalyser is shed_analyse. The puzzle is the same as from one run. */
typedef struct ShedComposer ShedComposer;

SHED_API ShedStatus shed_composer_new(const ShedRules *rules, const ShedPuzzleOrder *order, ShedComposer **composer,
                                      ShedFault *fault);
SHED_API ShedStatus shed_composer_run(ShedComposer *composer, const ShedLimits *limits, ShedProgress *progress,
                                      ShedFault *fault);
SHED_API void shed_composer_read(const ShedComposer *composer, ShedPuzzle *puzzle);
SHED_API void shed_composer_free(ShedComposer *composer);

/* The most bytes that the tables of a composer take. */
SHED_API size_t shed_composer_memory(const ShedPuzzleOrder *order);

/* ---- Hidden hands ---- */

enum { SHED_DEFAULT_LAYOUTS = 200, SHED_MAX_LAYOUTS = 10000 };

/* A position in which some cards are not seen. A layout is one way to fill them in. */
typedef struct ShedView {
  ShedPosition position;          /* its hands have the named cards only, and so may be empty */
  ShedCards unseen;               /* what the hidden cards are drawn from; there may be more */
  uint8_t hidden[SHED_MAX_SEATS]; /* how many cards each seat holds besides */
  uint8_t history_length;
  /* The latest turns, oldest first and 0 for a pass, up to that of the seat before `turn`. It may be empty. Layouts
   * count for more the better they explain it. */
  ShedCards history[SHED_MAX_TURNS];
} ShedView;

/* The deck, less the cards that the view names in its hands, its last play and its history. */
SHED_API ShedCards shed_view_rest(const ShedView *view);

/* Checks the rules, and that the view is one of an unfinished game with one deck. */
SHED_API ShedStatus shed_view_check(const ShedRules *rules, const ShedView *view, ShedFault *fault);

/* Checks that the seat on turn has no hidden cards, as advice needs. */
SHED_API ShedStatus shed_view_check_turn(const ShedView *view, ShedFault *fault);

/* How many choices the seat on turn has, a pass included. The view is valid, and that seat has no hidden cards. */
SHED_API size_t shed_view_choices(const ShedRules *rules, const ShedView *view);

/* Like shed_position_play, and adds to the history. A seat uses its named cards first, and then its hidden ones. */
SHED_API ShedStatus shed_view_play(const ShedRules *rules, ShedView *view, ShedCards cards, ShedFault *fault);

/* The side that has gone out, or SHED_UNKNOWN while the game goes on. */
SHED_API ShedSide shed_view_finished(const ShedView *view);

/* What the advice aims at. A game is worth its stake, which each bomb or rocket doubles. */
typedef enum ShedObjective { SHED_FOR_WIN, SHED_FOR_POINTS } ShedObjective;

typedef struct ShedSampling {
  uint32_t layouts; /* the most to look at: 0 for the default, and lowered to SHED_MAX_LAYOUTS */
  uint64_t seed;
} ShedSampling;

typedef struct ShedAdvisedMove {
  ShedPlay play;
  double chance;                    /* that it wins if all hands are then open; exact if `estimated` is 0 */
  uint32_t wins, losses, estimated; /* layouts proved either way, and the rest */
} ShedAdvisedMove;

typedef struct ShedAdvice {
  ShedAdvisedMove *moves; /* every legal choice, the best first */
  size_t move_count;
  uint32_t layouts; /* looked at: at least one, whatever the limits */
  bool exhaustive;  /* every distinct layout was looked at, once */
  bool complete;    /* no limit was reached, and so the advice depends on the arguments alone */
  uint64_t nodes;   /* each look at a layout counts as one */
} ShedAdvice;

/* An estimate for the game at the table, where hands stay hidden and every seat is as good as the advice. */
typedef struct ShedProspect {
  double table_chance; /* to win; 1 only if that is proved however the hidden cards lie */
  double points;       /* the expected result, in units of the stake so far */
} ShedProspect;

/* Refuses rules for which there are no prospects: any but those of Dou Dizhu. */
SHED_API ShedStatus shed_prospects_check(const ShedRules *rules, ShedFault *fault);

/* One prospect for each of the moves, as the library listed them; NULL if the rules have none. They are freed with the
 * advice, whose `moves` and `move_count` must be unchanged. */
SHED_API const ShedProspect *shed_advice_prospects(const ShedAdvice *advice);

/* Advises the seat on turn, which may have no hidden cards, to win. It needs no solver: its proofs go into a table of
 * its own, of at most 1 MB. `sampling` and `limits` may be NULL. After SHED_OK, the advice must be given to
 * shed_advice_free. */
SHED_API ShedStatus shed_advise(const ShedRules *rules, const ShedView *view, const ShedSampling *sampling,
                                const ShedLimits *limits, ShedAdvice *advice, ShedFault *fault);

SHED_API void shed_advice_free(ShedAdvice *advice);

/* shed_advise in several runs, as a ShedAnalyser is shed_analyse. The complete advice is the same as from one run. */
typedef struct ShedAdviser ShedAdviser;

SHED_API ShedStatus shed_adviser_new(const ShedRules *rules, const ShedView *view, const ShedSampling *sampling,
                                     ShedAdviser **adviser, ShedFault *fault);

/* Sets the objective, which is SHED_FOR_WIN at first, and forgets any earlier runs. Points need prospects. */
SHED_API ShedStatus shed_adviser_aim(ShedAdviser *adviser, ShedObjective objective, ShedFault *fault);

SHED_API ShedStatus shed_adviser_run(ShedAdviser *adviser, const ShedLimits *limits, ShedProgress *progress,
                                     ShedFault *fault);
SHED_API ShedStatus shed_adviser_read(ShedAdviser *adviser, ShedAdvice *advice, ShedFault *fault);
SHED_API void shed_adviser_free(ShedAdviser *adviser);

/* The most bytes that an adviser holds between runs. The view is valid. */
SHED_API size_t shed_adviser_memory(const ShedRules *rules, const ShedView *view);

/* ---- Bidding ---- */

enum { SHED_BID_CARDS = 17, SHED_MAX_BID = 3 };

typedef struct ShedBid {
  int bid;               /* 0 to pass */
  ShedProspect landlord; /* if this hand takes the three last cards now */
  ShedProspect peasant;  /* if it passes, and another seat wins the bidding */
} ShedBid;

/* Advises a hand of 17 cards, after `highest` was bid, or 0 for no bid yet. It takes some microseconds. */
SHED_API ShedStatus shed_bid(const ShedRules *rules, ShedCards hand, int highest, ShedBid *bid, ShedFault *fault);

/* ---- Bp values, and Rules 1 and 2 at any size ---- */

/* The cards of a hand that beat equally many of the opposing side's cards as solos. */
typedef struct ShedBlock {
  ShedCards cards;
  int bp;
} ShedBlock;

/* Writes the blocks of one seat, lowest first, and returns how many there are. */
SHED_API size_t shed_blocks(const ShedPosition *position, int seat, ShedBlock blocks[SHED_RANKS]);

/* The target that stands for an empty table. It is below every rank. */
enum { SHED_EMPTY_TABLE = -1 };

/* As many targets as one hand can take, each with a higher card of its own, the hunter. */
typedef struct ShedMatching {
  size_t count;
  int8_t hunters[SHED_MAX_HAND], targets[SHED_MAX_HAND]; /* ranks, in rising order */
  ShedCards missed;                                      /* the targets that are left */
} ShedMatching;

/* Where two hands play only solos, writes the matching of each seat, as in Theorem 1 of docs/theory.md: the seat on
 * turn wins if its count is the greater. False for any other position, and for one that is not valid. */
SHED_API bool shed_matchings(const ShedRules *rules, const ShedPosition *position, ShedMatching matchings[2]);

/* Any number of cards over any ranks, in rising order. */
typedef struct ShedSolos {
  const uint32_t *ranks;
  size_t size;
} ShedSolos;

typedef struct ShedSolosVerdict {
  bool mover_wins;
  size_t play; /* if so: the index of a winning card, or the hand's size for a pass */
} ShedSolosVerdict;

/* Decides Rule 1 for two hands in time linear in their sizes. `table` is the rank to beat, or NULL on lead.
 * Refuses a hand that is empty or out of order; a fault calls the mover A. */
SHED_API ShedStatus shed_solve_solos(ShedSolos mover, ShedSolos other, const uint32_t *table, ShedSolosVerdict *verdict,
                                     ShedFault *fault);

/* All of a hand's cards of one rank. A size of 0 is a pass. */
typedef struct ShedGroup {
  uint32_t rank;
  uint32_t size;
} ShedGroup;

typedef struct ShedGroupsVerdict {
  ShedSide winner; /* A is the mover. SHED_UNKNOWN in a rare case that docs/theory.md names, never within one deck */
  ShedGroup play;  /* if the mover wins: a winning play */
} ShedGroupsVerdict;

/* Decides Rule 2 for two hands in time and memory linear in their sizes. `table` is the group to beat, or NULL on lead.
 * Refuses a hand that is empty or out of order, and more than four cards of a rank in both hands together. */
SHED_API ShedStatus shed_solve_groups(ShedSolos mover, ShedSolos other, const ShedGroup *table,
                                      ShedGroupsVerdict *verdict, ShedFault *fault);

#ifdef __cplusplus
}
#endif

#endif
