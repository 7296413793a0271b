/* The search's own winning play is a good one to take, as its guide has learned which proofs are small. But a file pays
 * for each of the loser's choices, where a proof covers many at once. So a few kinds of play come before it. */
#include "strategy/pick.h"

#include "analysis/choices.h"
#include "analysis/heuristics.h"
#include "analysis/runout.h"
#include "game/generate.h"
#include "game/position.h"

enum {
  /* A play must open this many times fewer positions than the search's. The count sees only one turn ahead, so a lower
   * bar makes larger files. */
  NARROWER = 16,
  MOST_TRIES = 3,
  NODES_FOR_A_TRY = 500
};

bool position_skip_forced(const ShedRules *rules, ShedSide winner, ShedPosition *position) {
  for (;;) {
    ShedPlay out, play = PLAY_PASS;
    if (position_goes_out(rules, position, &out)) return shed_side_of(position->turn) != winner;
    size_t plays = generate_plays(rules, position->hands[position->turn], position->last, 0, &play, 1);
    if (plays + !position_on_lead(position) > 1) return true;
    *position = position_after(position, play);
  }
}

/* Makes a play, and the forced ones after it. False if that ends the game, or comes to a position that is reached. */
static bool play_opens(const Prover *prover, const Reached *reached, ShedSide winner, ShedPosition *position,
                       ShedPlay play) {
  *position = position_after(position, play);
  return position_skip_forced(prover->rules, winner, position) && !reached_has(reached, position);
}

/* About how many new positions the loser's answers to a play open, counted no further than one past `most`. */
static int answers_count(const Prover *prover, const Reached *reached, ShedPosition position, ShedPlay play, int most) {
  ShedSide winner = shed_side_of(position.turn);
  position = position_after(&position, play);
  if (!position_skip_forced(prover->rules, winner, &position)) return 0;
  if (shed_side_of(position.turn) == winner) return 1;
  Choices answers;
  choices_list_few(&answers, prover->rules, &position, 0);
  int count = 0;
  for (size_t i = 0; i < answers.count && count <= most; i++) {
    if (answers.plays[i].cards == position.hands[position.turn]) return most + 1;
    ShedPosition next = position;
    count += play_opens(prover, reached, winner, &next, answers.plays[i]);
  }
  return count;
}

/* A winning play that leaves the loser far fewer new answers than the proved one does, or else that one. */
static ShedPlay play_narrow(Prover *prover, const Reached *reached, const ShedPosition *position, Choices *choices,
                            ShedPlay proved) {
  int answers = answers_count(prover, reached, *position, proved, CHOICES_FEW), most = answers / NARROWER;
  if (answers == 0) return proved;
  for (size_t i = 0; i < choices->count; i++)
    choices->costs[i] = answers_count(prover, reached, *position, choices->plays[i], most);
  ShedPlay best = proved;
  for (int tries = 0, cost = 0; tries < MOST_TRIES && choices->count; tries++) {
    ShedPlay play = choices_take_priced(choices, &cost);
    if (cost > most) break;
    prover_allow(prover, NODES_FOR_A_TRY);
    if (prover_winner_after(prover, position, play) != shed_side_of(position->turn)) continue;
    best = play;
    break;
  }
  prover_allow(prover, PROVER_UNLIMITED);
  return best;
}

static bool choices_pick(Prover *prover, const Reached *reached, const ShedPosition *position, Choices *choices,
                         ShedPlay *play) {
  /* A play that opens nothing is free, and wins: by force, or because all that is reached is won. */
  for (size_t i = 0; i < choices->count; i++) {
    ShedPosition next = *position;
    *play = choices->plays[i];
    if (!play_opens(prover, reached, shed_side_of(position->turn), &next, *play)) return true;
  }
  /* A run-out leaves the loser no choice at all. */
  Runout runout = runout_find(prover, position);
  *play = runout.first;
  if (runout.plays) return true;

  ShedVerdict verdict = prover_decide(prover, position);
  if (verdict.winner == SHED_UNKNOWN) return false;
  assert(verdict.winner == shed_side_of(position->turn));
  *play = play_narrow(prover, reached, position, choices, verdict.play);
  return true;
}

bool pick_play(Prover *prover, const Reached *reached, const ShedPosition *position, ShedPlay *play) {
  Choices choices;
  choices_list(&choices, prover, position, 0);
  bool picked = choices_pick(prover, reached, position, &choices, play);
  choices_free(&choices);
  return picked;
}
