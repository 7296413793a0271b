#include "advice/actor.h"

#include "analysis/heuristics.h"

enum { STANCE_LEAD, STANCE_ON_OPPONENT, STANCE_ON_PARTNER, NEARLY_OUT = 3 /* cards */ };

static int shape_of(ShedPlay play) { return play_is_bomb_or_rocket(play) ? SHAPES - 1 : width_class(play); }

static int shape_and_rank(ShedPlay play) { return shape_of(play) * SHED_RANKS + play.rank; }

static int stance_of(const ShedPosition *trick) {
  if (position_on_lead(trick)) return STANCE_LEAD;
  return trick->by && trick->turn ? STANCE_ON_PARTNER : STANCE_ON_OPPONENT;
}

static Ranks kickers_of(ShedPlay play) {
  return KIND_SHAPES[play.kind].kickers ? ranks_at_least(play.cards, 1) & ~ranks_run(play.rank, play.length) : 0;
}

static int other_of(const ShedPosition *at, int seat) { return seat != other_seat(at, 0); }

static void rows_add_groups(Rows *rows, int first, const Actor *actor, const Hand *hand) {
  EACH_RANK(rank, hand->at_least[1]) {
    int size = shed_cards_count(hand->cards, rank);
    int over = at_most(ranks_count(actor->others[size] & ranks_above(rank)), 7);
    int own = at_most(ranks_count(hand_exactly(hand, size) & ranks_above(rank)), 3);
    rows_add(rows, first + (((size - 1) * 3 + chain_part(hand, rank)) * 8 + over) * 4 + own);
  }
}

static void rows_add_counts(Rows *rows, int first, ShedCards cards) {
  EACH_RANK(rank, ranks_at_least(cards, 1)) rows_add(rows, first + rank * 4 + shed_cards_count(cards, rank) - 1);
}

/* ---- The history ---- */

/* What the turns of another seat have shown so far. */
typedef struct Shown {
  ShedCards played;
  int latest_play, latest_pass; /* rows, or 0 */
} Shown;

static void rows_add_turn(Rows *rows, int first, const ShedPosition *trick, ShedPlay play, bool nearly_out,
                          Shown *shown) {
  int stance = stance_of(trick), on_partner = stance == STANCE_ON_PARTNER;
  if (!play.cards) {
    int last = shape_and_rank(trick->last);
    rows_add(rows, first + OTHER_PASS + (on_partner * 2 + nearly_out) * SHAPES * SHED_RANKS + last);
    if (!on_partner) shown->latest_pass = first + OTHER_LATEST_PASS + last;
    return;
  }
  shown->played += play.cards;
  shown->latest_play = first + OTHER_LATEST_PLAY + (stance == STANCE_LEAD) * SHAPES * SHED_RANKS + shape_and_rank(play);
  rows_add(rows, first + OTHER_PLAY + stance * SHAPES * SHED_RANKS + shape_and_rank(play));
  if (stance != STANCE_LEAD && shape_of(play) < 2)
    rows_add(rows, first + OTHER_BEAT + (on_partner * 2 + shape_of(play)) * SHED_RANKS + trick->last.rank);
  if (play.length > 1) rows_add(rows, first + OTHER_CHAIN_END + play.rank + play.length - 1);
  EACH_RANK(rank, kickers_of(play))
    rows_add(rows, first + OTHER_KICKER + (KIND_SHAPES[play.kind].kicker_width - 1) * SHED_RANKS + rank);
}

/* Replays the history, which starts as if on lead. Returns the cards that were played in it. */
static int rows_add_history(Rows *rows, int first, const Observation *seen) {
  if (!seen->history_length) return 0;
  int sizes[SHED_MAX_SEATS] = {seen->sizes[0], seen->sizes[1], seen->sizes[2]}, played = 0;
  for (const ShedStep *step = seen->history; step < seen->history + seen->history_length; step++) {
    sizes[step->by] += cards_size(step->play.cards);
    played += cards_size(step->play.cards);
  }
  Shown shown[OTHERS] = {0};
  ShedPosition trick = {.seats = seen->at.seats, .turn = seen->history[0].by};
  for (const ShedStep *step = seen->history; step < seen->history + seen->history_length; step++) {
    int other = other_of(&seen->at, step->by), stance = stance_of(&trick);
    if (step->by != seen->at.turn)
      rows_add_turn(rows, first + SEEN_OTHERS + other * OTHER_ROWS, &trick, step->play, sizes[trick.by] <= NEARLY_OUT,
                    &shown[other]);
    else if (stance == STANCE_LEAD)
      rows_add(rows, first + SEEN_OWN_LEAD + shape_of(step->play));
    else if (stance == STANCE_ON_OPPONENT && !step->play.cards)
      rows_add(rows, first + SEEN_OWN_PASS + shape_of(trick.last));
    sizes[step->by] -= cards_size(step->play.cards);
    trick = position_after(&trick, step->play);
  }
  for (int other = 0; other < OTHERS; other++) {
    rows_add_counts(rows, first + SEEN_OTHERS + other * OTHER_ROWS + OTHER_PLAYED, shown[other].played);
    if (shown[other].latest_play) rows_add(rows, shown[other].latest_play);
    if (shown[other].latest_pass) rows_add(rows, shown[other].latest_pass);
  }
  return played;
}

/* ---- The position ---- */

/* Numbers the 15 ways to share at most four cards between two heaps. */
static int share_class(int first, int second) { return (first + second) * (first + second + 1) / 2 + first; }

void actor_read(Actor *actor, const Net *net, const Observation *seen) {
  const ShedRules *rules = seen->rules;
  const ShedPosition *at = &seen->at;
  Hand hand = hand_of(rules, at->hands[at->turn]);
  ShedCards others = at->hands[0] + at->hands[1] + at->hands[2] - hand.cards + seen->unseen;
  actor->net = net;
  actor->seen = seen;
  for (int size = 1; size <= LARGEST_GROUP; size++) actor->others[size] = ranks_at_least(others, size);

  Rows *rows = &actor->position.rows;
  rows->count = 0;
  int first = actor_role(at) * SEEN_ROWS, played = rows_add_history(rows, first, seen);
  int dealt = seen->sizes[0] + seen->sizes[1] + seen->sizes[2], left = cards_size(others) + hand.size;
  int record = played ? 1 + (left + played == cards_size(CARDS_DECK)) : 0;
  rows_add(rows, first + SEEN_GAME + game_class(rules, at->seats, seen->objective));
  rows_add(rows, first + SEEN_RECORD + record * 2 + (left > dealt));
  EACH_RANK(rank, hand.at_least[1] | actor->others[1])
    rows_add(rows, first + SEEN_RANK + rank * 15 +
                       share_class(shed_cards_count(hand.cards, rank), shed_cards_count(others, rank)));
  rows_add_groups(rows, first + SEEN_GROUP, actor, &hand);
  rows_add(rows, first + SEEN_SIZE + at_most(hand.size, 20));
  rows_add(rows, first + SEEN_TURNS + at_most(hand_turns(rules, hand.cards), 11));
  rows_add(rows, first + SEEN_BOMBS + ((int)seen->objective * 4 + at_most(hand_doublings(rules, hand.cards), 3)) * 6 +
                     at_most(hand_doublings(rules, others), 5));
  for (int other = 0; other < at->seats - 1; other++) {
    int seat = other_seat(at, other), block = first + SEEN_OTHERS + other * OTHER_ROWS;
    rows_add(rows, block + OTHER_SIZE + at_most(seen->sizes[seat], 20));
    rows_add_counts(rows, block + OTHER_NAMED, at->hands[seat]);
  }
  if (!position_on_lead(at)) {
    rows_add(rows, first + SEEN_KIND + other_of(at, at->by) * SHED_KINDS + at->last.kind);
    rows_add(rows, first + SEEN_LAST + other_of(at, at->by) * SHAPES * SHED_RANKS + shape_and_rank(at->last));
  }
  net_read_position(net, &actor->position);
}

/* ---- A choice ---- */

/* The bodies with which the others may beat a play in kind. */
static int answers_to(const Actor *actor, ShedPlay play) {
  if (play.kind == SHED_ROCKET) return 0;
  Ranks bodies = actor->others[KIND_SHAPES[play.kind].width] & ranks_above(play.rank);
  return ranks_count(play.length > 1 ? ranks_run_starts(bodies, play.length) : bodies);
}

/* Too few cards to follow, just enough to go out, one more, a few more, or many more. */
static int size_against(int size, ShedPlay play) {
  int spare = size - cards_size(play.cards);
  return spare < 2 ? within(spare + 1, 0, 2) : 3 + (spare > 4);
}

static void rows_add_play(Rows *rows, int first, const Actor *actor, ShedPlay play, const Hand *rest) {
  const Observation *seen = actor->seen;
  const ShedPosition *at = &seen->at;
  int stance = stance_of(at), answers = answers_to(actor, play), shape = shape_of(play);
  rows_add(rows, first + CHOICE_RANK + stance * SHAPES * SHED_RANKS + shape_and_rank(play));
  Ranks kickers = kickers_of(play);
  EACH_RANK(rank, ranks_at_least(play.cards, 1))
    rows_add(rows, first + CHOICE_TAKEN + (ranks_has(kickers, rank) * SHED_RANKS + rank) * 10 +
                       share_class(shed_cards_count(play.cards, rank) - 1, shed_cards_count(rest->cards, rank)));

  Ranks below = hand_loose(rest, within(KIND_SHAPES[play.kind].width, 1, LARGEST_GROUP)) & ranks_below(play.rank);
  if (stance != STANCE_LEAD) below &= ranks_above(at->last.rank);
  int place = ((shape * 2 + (stance == STANCE_LEAD)) * 8 + at_most(answers, 7)) * 3 +
              at_most(ranks_count(hand_bodies_over(seen->rules, rest, play)), 2);
  rows_add(rows, first + CHOICE_PLACE + place * 3 + at_most(ranks_count(below), 2));
  int sizes = shape * 2 + (answers > 0);
  for (int other = 0; other < OTHERS; other++)
    sizes = sizes * 5 + size_against(seen->sizes[other_seat(at, other)], play);
  rows_add(rows, first + CHOICE_SIZES + sizes);
}

static void rows_add_rest(Rows *rows, int first, const Actor *actor, ShedPlay play, const Hand *rest) {
  const Observation *seen = actor->seen;
  rows_add_groups(rows, first + CHOICE_REST, actor, rest);
  int turns = hand_turns(seen->rules, rest->cards), bombs = hand_doublings(seen->rules, rest->cards), strong = bombs;
  for (int size = 1; size < LARGEST_GROUP; size++)
    strong += ranks_count(hand_loose(rest, size) & ~ranks_below(ranks_highest(actor->others[size] | 1)));
  bool beatable = !play.cards || answers_to(actor, play);
  rows_add(rows, first + CHOICE_TURNS + stance_of(&seen->at) * 12 + at_most(turns, 11));
  rows_add(rows, first + CHOICE_WEAK + (beatable * 8 + within(turns - strong, 0, 7)) * 5 + at_most(strong, 4));
  rows_add(rows, first + CHOICE_LEFT + at_most(rest->size, 20));
  rows_add(rows,
           first + CHOICE_BOMBS + ((int)seen->objective * 2 + play_is_bomb_or_rocket(play)) * 4 + at_most(bombs, 3));
}

double actor_score(const Actor *actor, ShedPlay play, NetChoice *choice) {
  const ShedPosition *at = &actor->seen->at;
  Hand rest = hand_of(actor->seen->rules, at->hands[at->turn] - play.cards);
  int first = actor_role(at) * CHOICE_ROWS;
  Rows *rows = &choice->rows;
  rows->count = 0;
  rows_add(rows, first + CHOICE_KIND + stance_of(at) * SHED_KINDS + play.kind);
  if (play.cards) rows_add_play(rows, first, actor, play, &rest);
  rows_add_rest(rows, first, actor, play, &rest);
  net_read_choice(actor->net, &actor->position, choice);
  return SCORE_UNIT * net_output(choice, 0);
}

/* ---- Beliefs ---- */

void actor_believe(const Actor *actor, Beliefs *beliefs) {
  enum { COUNT = OTHERS * SHED_RANKS * GROUP_SIZES };
  _Static_assert((int)COUNT <= NET_BELIEFS, "an output for each");
  /* People play otherwise than the actor, so no one rank may all but rule a layout out. */
  const double STRONGEST = 4;
  int16_t outputs[NET_BELIEFS];
  net_read_beliefs(actor->net, &actor->position, outputs);
  double *factors = (double *)beliefs->of;
  for (int i = 0; i < COUNT; i++)
    factors[i] = exponential(clamped(outputs[i] * (1. / UNIT_ONE), -STRONGEST, STRONGEST));
}
