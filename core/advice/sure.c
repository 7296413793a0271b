#include "advice/sure.h"

#include "advice/critic.h"
#include "advice/view.h"
#include "game/generate.h"

/* A hand with more leads has planes with many kickers. To leave some out only misses a proof. */
enum { MOST_PLAYS = 128 };

typedef struct Rival {
  ShedCards named, possible;
  int hidden, size;
} Rival;

typedef struct SureSearch {
  const ShedRules *rules;
  Rival rivals[SHED_MAX_SEATS - 1];
  int rival_count;
  int *steps;
} SureSearch;

/* How a way to go out stands. A rival that may have answered is taken to have kept its cards for beating others, and to
 * have shed them for going out. */
typedef struct Plan {
  ShedCards hand;
  int shed[SHED_MAX_SEATS - 1]; /* the most cards that each rival may have played */
  bool has_last;                /* a play has been set aside for the end */
} Plan;

static bool rival_may_hold(const Rival *rival, ShedCards cards) {
  return !cards_less(cards, rival->possible) && cards_size(cards_less(cards, rival->named)) <= rival->hidden;
}

/* The highest body over `last`, or any, that a rival may hold for a play of this kind and length; or else a pass. It is
 * taken to have kickers if it has cards enough. */
static ShedPlay rival_highest(const Rival *rival, ShedKind kind, int length, Ranks over) {
  KindShape shape = KIND_SHAPES[kind];
  Ranks bodies = ranks_at_least(rival->possible, shape.width);
  bodies =
      rival->size < length * shape_stride(shape) ? 0 : over & (length > 1 ? ranks_run_starts(bodies, length) : bodies);
  for (; bodies; bodies &= ~ranks_only(ranks_highest(bodies))) {
    int rank = ranks_highest(bodies);
    ShedPlay answer = {cards_run(rank, length, shape.width), (uint8_t)kind, (uint8_t)rank, (uint8_t)length};
    if (rival_may_hold(rival, answer.cards)) return answer;
  }
  return PLAY_PASS;
}

/* The strongest answer that any rival may have to a play, or a pass. Whatever beats it beats every other answer too.
 * If a rival may go out, it is the rocket, which nothing beats. */
static ShedPlay answer_strongest(const SureSearch *search, ShedPlay play, Plan *plan) {
  ShedPlay strongest = PLAY_PASS;
  for (int i = 0; i < search->rival_count && play.kind != SHED_ROCKET; i++) {
    const Rival *rival = &search->rivals[i];
    if (rules_allow(search->rules, SHED_ROCKET) && rival_may_hold(rival, CARDS_JOKERS)) return PLAY_ROCKET;
    ShedPlay answer = rival_highest(rival, (ShedKind)play.kind, play.length, ranks_above(play.rank));
    int longest = answer.cards ? cards_size(play.cards) : 0;
    if (play.kind != SHED_BOMB && rules_allow(search->rules, SHED_BOMB)) {
      ShedPlay bomb = rival_highest(rival, SHED_BOMB, 1, RANKS_ALL);
      if (bomb.cards) answer = bomb;
      if (bomb.cards && longest < cards_size(bomb.cards)) longest = cards_size(bomb.cards);
    }
    plan->shed[i] += longest;
    if (plan->shed[i] >= rival->size) return PLAY_ROCKET;
    if (answer.cards && (!strongest.cards || play_beats(answer, strongest))) strongest = answer;
  }
  return strongest;
}

static int doublings_with(ShedPlay play, int later) {
  return later == NOT_SURE ? NOT_SURE : later + play_is_bomb_or_rocket(play);
}

static int doublings_facing(const SureSearch *search, Plan plan, ShedPlay last);

/* Each of these returns the doublings of the best way on, or NOT_SURE. */
static int doublings_by(const SureSearch *search, Plan plan, ShedPlay play) {
  plan.hand -= play.cards;
  if (!plan.hand && !plan.has_last) return doublings_with(play, 0);
  ShedPlay answer = answer_strongest(search, play, &plan);
  return doublings_with(play, doublings_facing(search, plan, answer));
}

/* The order of the leads is free, so only those with the lowest card are tried, now or as the last play. A bomb may be
 * needed to beat an answer, and so is not counted as low. */
static int doublings_facing(const SureSearch *search, Plan plan, ShedPlay last) {
  if (!plan.hand) return last.cards ? NOT_SURE : 0;
  if (--*search->steps < 0) return NOT_SURE;
  Hand hand = hand_of(search->rules, plan.hand);
  ShedPlay plays[MOST_PLAYS];
  int count = at_most((int)generate_plays(search->rules, plan.hand, last, ~hand.pinned, plays, MOST_PLAYS), MOST_PLAYS);
  Ranks low = hand.at_least[1] & ~hand_bombs(search->rules, &hand);
  int lowest = ranks_lowest(low ? low : hand.at_least[1]), most = hand_doublings(search->rules, plan.hand),
      best = NOT_SURE;
  for (const ShedPlay *play = plays + count; play-- > plays && best < most;) {
    if (!last.cards && !shed_cards_count(play->cards, lowest)) continue;
    int doublings = doublings_by(search, plan, *play);
    if (doublings > best) best = doublings;
    if (last.cards || plan.has_last || best == most) continue;
    Plan rest = plan;
    rest.hand -= play->cards;
    rest.has_last = true;
    doublings = doublings_with(*play, doublings_facing(search, rest, PLAY_PASS));
    if (doublings > best) best = doublings;
  }
  return best;
}

int sure_doublings(const ShedRules *rules, const ShedView *view, ShedPlay choice, bool partner_is_rival, int *steps) {
  const ShedPosition *at = &view->position;
  SureSearch search = {.rules = rules};
  search.steps = steps;
  for (int seat = 0; seat < at->seats; seat++) {
    if (seat == at->turn || (!partner_is_rival && shed_side_of(seat) == shed_side_of(at->turn))) continue;
    search.rivals[search.rival_count++] =
        (Rival){at->hands[seat], at->hands[seat] + view->unseen, view->hidden[seat], view_size(view, seat)};
  }
  return choice.cards ? doublings_by(&search, (Plan){.hand = at->hands[at->turn]}, choice) : NOT_SURE;
}
