#include "advice/survey.h"

#include "advice/sure.h"
#include "advice/view.h"
#include "analysis/odds.h"
#include "game/generate.h"
#include "solver/solver.h"

#include <stdlib.h>

enum {
  BYTES_FOR_CHOICE = sizeof(Appraisal) + sizeof(ShedPlay) + sizeof(int16_t),
  STEPS_FOR_SURE_WINS = 20000,
  NODES_FOR_ENDGAME_PROOF = 100000, /* far more than one takes */

  MOST_CONTENDERS = 3,        /* for playouts, and in a larger position for proofs */
  MOST_HIDDEN_EXPLAINED = 20, /* with more hidden cards, the likelihood adds little */
  PLAYOUT_DEPTH = 4,
  LAYOUTS_FOR_PLAYOUT = 2,
  NODES_FOR_CONTENDERS = 6000
};

/* The actor and the critic err in different ways, so a mixture beats each of them. The actor's scores of bad choices
 * are rough, and so it moves a utility only so far. */
static const double SHARE_OF_ACTOR = 0.3, LARGEST_DISSENT = 0.05, SHARE_OF_PLAYOUTS = 0.5;

/* Each of these corrects the beliefs, and they overlap. The likelihood is the sharper, but leaves some turns out. */
static const double SHARE_OF_DISCRIMINATOR = 0.65, SHARE_OF_LIKELIHOOD = 0.4;

static const double GAP_FOR_PLAYOUTS = 0.025, CHANCE_FOR_PROOFS = 0.9, LEAST_CHANCE = 1e-10;

bool survey_open(Survey *survey, const ShedRules *rules, const ShedView *view, ShedSampling sampling) {
  *survey = (Survey){.rules = *rules, .view = *view, .sampling = sampling, .prover.rules = &survey->rules};
  survey->count = survey->contenders = shed_view_choices(rules, view);
  survey->weights = malloc(sampling.layouts * sizeof(double) + survey->count * BYTES_FOR_CHOICE);
  return survey->weights;
}

void survey_restart(Survey *survey, ShedObjective objective) {
  shed_solver_free(survey->prover.solver);
  layouts_close(&survey->layouts);
  *survey = (Survey){survey->rules,
                     survey->view,
                     survey->sampling,
                     objective,
                     .prover.rules = &survey->rules,
                     .count = survey->count,
                     .weights = survey->weights,
                     .contenders = survey->count};
}

void survey_close(Survey *survey) {
  shed_solver_free(survey->prover.solver);
  layouts_close(&survey->layouts);
  free(survey->weights);
}

static int view_cards(const ShedView *view) { return view_size(view, 0) + view_size(view, 1) + view_size(view, 2); }

/* A larger position gets far fewer nodes. */
static size_t table_bytes(const ShedView *view) {
  return view_cards(view) <= CARDS_OF_EXHAUSTIVE_ENDGAME ? 1 << 20 : 1 << 17;
}

size_t survey_memory(const ShedRules *rules, const ShedView *view) {
  return sizeof(Survey) + shed_view_choices(rules, view) * BYTES_FOR_CHOICE + layouts_memory(view) +
         SHED_MAX_LAYOUTS * sizeof(double) + table_bytes(view);
}

/* ---- What the seat on turn can tell from its own view ---- */

static void sure_wins_find(Survey *survey) {
  const ShedView *view = &survey->view;
  bool has_partner = view->position.seats == 3 && view->position.turn;
  int steps = STEPS_FOR_SURE_WINS;
  for (Appraisal *one = survey->appraisals; one < survey->appraisals + survey->count; one++) {
    one->doublings = sure_doublings(&survey->rules, view, one->move.play, false, &steps);
    one->unopposed = one->doublings != NOT_SURE &&
                     (!has_partner || sure_doublings(&survey->rules, view, one->move.play, true, &steps) != NOT_SURE);
  }
}

/* The other seats are taken to know each other's named cards, and none of those of the seat on turn. */
static void game_start(HiddenGame *game, const ShedRules *rules, const ShedView *view) {
  *game = (HiddenGame){*rules, view->position, .turns = view->history_length};
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++)
    game->shown[seat] = seat == view->position.turn ? 0 : view->position.hands[seat];
  view_read_history(rules, view, game->history);
}

static bool survey_start(Survey *survey) {
  const ShedView *view = &survey->view;
  const ShedPosition *at = &view->position;
  survey->appraisals = (Appraisal *)(survey->weights + survey->sampling.layouts);
  survey->plays = (ShedPlay *)(survey->appraisals + survey->count);
  survey->odds = (int16_t *)(survey->plays + survey->count);
  survey->plays[survey->count - 1] = PLAY_PASS; /* unless it is on lead, and the plays fill the list */
  generate_plays(&survey->rules, at->hands[at->turn], at->last, 0, survey->plays, survey->count);
  game_start(&survey->game, &survey->rules, view);
  Observation seen = {&survey->rules,
                      survey->objective,
                      view->position,
                      view->unseen,
                      {view_size(view, 0), view_size(view, 1), view_size(view, 2)},
                      survey->game.history,
                      view->history_length};
  Actor actor;
  NetChoice choice;
  actor_read(&actor, &actor_net, &seen);
  for (size_t i = 0; i < survey->count; i++)
    survey->appraisals[i] =
        (Appraisal){.move.play = survey->plays[i], .score = actor_score(&actor, survey->plays[i], &choice)};
  sure_wins_find(survey);

  discriminator_read(&survey->discriminator, &discriminator_net, &seen);
  actor_believe(&actor, &survey->beliefs);
  return layouts_open(&survey->layouts, &survey->rules, view, view->history_length ? &survey->beliefs : NULL,
                      survey->sampling.layouts, survey->sampling.seed);
}

/* ---- Estimates ---- */

/* Counts the odds of a choice in one layout, or with a `sign` of -1 takes them back. */
static void odds_count(const Survey *survey, Appraisal *appraisal, const Layout *layout, int odds, int sign) {
  double weight = sign * layout->weight;
  if (odds == ODDS_CERTAIN) {
    appraisal->move.wins += (uint32_t)sign;
    appraisal->move.chance += weight;
  } else if (odds == -ODDS_CERTAIN) {
    appraisal->move.losses += (uint32_t)sign;
  } else {
    const Correction *correction = correction_for(ESTIMATE_IN_LAYOUT, &survey->rules, layout->position.seats);
    appraisal->move.estimated += (uint32_t)sign;
    appraisal->guessed += weight * chance_of_odds(correction, layout->position.turn, odds);
  }
}

double survey_chance(const Survey *survey, const Appraisal *appraisal) {
  const ShedAdvisedMove *move = &appraisal->move;
  if (!move->estimated && !(move->wins && move->losses)) return move->wins > 0;
  /* Taking layouts back leaves crumbs of rounding, which must not blur what is proved. */
  double sum = move->chance + (move->estimated ? appraisal->guessed : 0);
  return clamped(sum / survey->weight, LEAST_CHANCE, 1 - LEAST_CHANCE);
}

/* Takes up the next layout of the pass. */
static Layout layout_take(Survey *survey) {
  Layout layout = layouts_get(&survey->layouts, survey->done);
  HiddenGame *game = &survey->game;
  game->truth = layout.position;
  game->undealt = survey->view.unseen;
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++)
    game->undealt -= game->truth.hands[seat] - survey->view.position.hands[seat];
  if (survey->done < survey->estimated) layout.weight = survey->weights[survey->done];
  survey->prover.nodes++;
  return layout;
}

/* The logarithm of how much likelier than the beliefs say the present layout is, if the others play like the actor. */
static double layout_explain(Survey *survey) {
  const ShedView *view = &survey->view;
  double sum = 0;
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++)
    if (view->hidden[seat]) sum += likelihood_find(&survey->likelihoods, &survey->game, survey->objective, seat);
  return sum - logarithm(belief_in(&survey->beliefs, view, &survey->game.truth));
}

/* What the history makes of the weight that the beliefs gave the present layout. */
static double layout_reweigh(Survey *survey) {
  const ShedView *view = &survey->view;
  if (!view->history_length) return 1;
  NetChoice choice;
  double score = discriminator_score(&survey->discriminator, &survey->rules, &survey->game.truth, &choice);
  if (view->hidden[0] + view->hidden[1] + view->hidden[2] > MOST_HIDDEN_EXPLAINED) return exponential(score);
  return exponential(SHARE_OF_DISCRIMINATOR * score + SHARE_OF_LIKELIHOOD * layout_explain(survey));
}

static int odds_known(const Survey *survey, size_t choice) {
  return survey->appraisals[choice].doublings == NOT_SURE ? survey->odds[choice] : ODDS_CERTAIN;
}

static void layout_estimate(Survey *survey) {
  Layout layout = layout_take(survey);
  layout.weight *= layout_reweigh(survey);
  survey->weight += survey->weights[survey->estimated++] = layout.weight;
  odds_of_choices(&survey->rules, &layout.position, survey->plays, survey->count, survey->odds);
  Critic critic;
  NetChoice choice;
  critic_read(&critic, &critic_net, &survey->rules, &layout.position, survey->objective);
  for (size_t i = 0; i < survey->count; i++) {
    Appraisal *appraisal = &survey->appraisals[i];
    odds_count(survey, appraisal, &layout, odds_known(survey, i), 1);
    Value value = critic_value(&critic, survey->plays[i], survey->odds[i], &choice);
    value = value_among_advisers(value, survey->objective, layout.position.seats, layout.position.turn);
    appraisal->value = value_add(appraisal->value, value, layout.weight);
  }
}

static double critic_utility(const Survey *survey, const Appraisal *appraisal) {
  return value_utility(appraisal->value, survey->objective) / survey->weight;
}

/* Scores mean something only beside each other, so the actor is taken to agree with the critic on its own favourite. */
static void actor_nudge(Survey *survey) {
  Appraisal *first = survey->appraisals, *end = first + survey->count, *favourite = first;
  for (Appraisal *one = first; one < end; one++)
    if (one->score > favourite->score) favourite = one;
  double offset = favourite->score - critic_utility(survey, favourite);
  for (Appraisal *one = first; one < end; one++)
    one->nudge =
        SHARE_OF_ACTOR * clamped(one->score - offset - critic_utility(survey, one), -LARGEST_DISSENT, LARGEST_DISSENT);
}

ShedProspect survey_prospect(const Survey *survey, const Appraisal *appraisal) {
  Value value = value_add((Value){0}, appraisal->value, 1 / survey->weight);
  if (appraisal->unopposed) return (ShedProspect){1, 1 << appraisal->doublings};
  double chance = clamped(value.chance, LEAST_CHANCE, 1 - LEAST_CHANCE), points = value_points(value);
  if (survey->objective == SHED_FOR_POINTS) return (ShedProspect){chance, points + appraisal->nudge / UTILITY_OF_POINT};
  /* A nudge counts in full for a chance that has room for it. */
  double nudged = logistic(logit(chance) + appraisal->nudge / clamped(chance * (1 - chance), 0.05, 1));
  return (ShedProspect){clamped(nudged, LEAST_CHANCE, 1 - LEAST_CHANCE), points + 2 * (nudged - chance)};
}

/* ---- Contenders ---- */

static void choices_swap(Survey *survey, size_t a, size_t b) {
  Appraisal appraisal = survey->appraisals[a];
  survey->appraisals[a] = survey->appraisals[b];
  survey->appraisals[b] = appraisal;
  survey->plays[a] = survey->appraisals[a].move.play;
  survey->plays[b] = survey->appraisals[b].move.play;
}

static double nudged_utility(const Survey *survey, size_t choice) {
  return critic_utility(survey, &survey->appraisals[choice]) + survey->appraisals[choice].nudge;
}

/* Puts the best few choices first, in order, and makes them the contenders. */
static void contenders_choose(Survey *survey) {
  survey->contenders = survey->count < MOST_CONTENDERS ? survey->count : MOST_CONTENDERS;
  for (size_t place = 0; place < survey->contenders; place++)
    for (size_t i = place + 1; i < survey->count; i++)
      if (nudged_utility(survey, i) > nudged_utility(survey, place)) choices_swap(survey, place, i);
}

static void contender_drop(Survey *survey, size_t choice) { choices_swap(survey, choice, --survey->contenders); }

/* ---- Playouts ---- */

static void playouts_start(Survey *survey) {
  contenders_choose(survey);
  while (nudged_utility(survey, survey->contenders - 1) < nudged_utility(survey, 0) - GAP_FOR_PLAYOUTS)
    survey->contenders--;
  if (survey->contenders == 1 || (survey->appraisals[0].unopposed && survey->objective == SHED_FOR_WIN))
    survey->contenders = 0;
}

/* Playouts are dear, so light layouts are pooled, and one of them stands for all. */
static void layout_play_out(Survey *survey) {
  double weight = layout_take(survey).weight, least = survey->weight * LAYOUTS_FOR_PLAYOUT / survey->sampling.layouts;
  if (weight < least) {
    survey->unplayed += weight;
    if (survey->unplayed < least / 2) return;
    survey->unplayed -= weight = least;
  }
  for (Appraisal *one = survey->appraisals; one < survey->appraisals + survey->contenders; one++) {
    Value deep = playout_value(&survey->game, survey->objective, one->move.play, PLAYOUT_DEPTH);
    Value at_once = hidden_game_value(&survey->game, survey->objective, one->move.play);
    one->surprise += weight * value_utility(value_add(deep, at_once, -1), survey->objective);
  }
}

/* The contenders keep their mean, and so their place among the choices that had no playouts. */
static void playouts_nudge(Survey *survey) {
  Appraisal *first = survey->appraisals, *end = first + survey->contenders;
  double mean = 0;
  for (Appraisal *one = first; one < end; one++) mean += one->surprise / (double)survey->contenders;
  for (Appraisal *one = first; one < end; one++)
    one->nudge += SHARE_OF_PLAYOUTS * (one->surprise - mean) / survey->weight;
}

/* ---- Proofs ---- */

static bool survey_proves_all(const Survey *survey) {
  return view_cards(&survey->view) <=
         (survey->layouts.exhaustive ? CARDS_OF_EXHAUSTIVE_ENDGAME : CARDS_OF_SMALL_ENDGAME);
}

/* In a larger position, they are for choices that may win in every layout. */
static void proofs_start(Survey *survey) {
  survey->contenders = survey->count;
  if (survey_proves_all(survey)) return;
  contenders_choose(survey);
  for (size_t i = survey->contenders; i-- > 0;) {
    const Appraisal *one = &survey->appraisals[i];
    bool likely = survey->estimated == 1 || survey_chance(survey, one) >= CHANCE_FOR_PROOFS;
    if (!likely || !one->move.estimated || one->move.losses) contender_drop(survey, i);
  }
}

/* The winner, if that many nodes prove it. A node limit reaches further on a warm table, so a table that others share
 * would make the advice depend on them. A proof that runs out of memory is just not found. */
static ShedSide survey_prove(Survey *survey, const ShedPosition *position, uint64_t nodes) {
  Prover *prover = &survey->prover;
  ShedVerdict verdict = {.winner = position_finished(position)};
  if (verdict.winner != SHED_UNKNOWN) return verdict.winner;
  ShedStatus status = solver_decide(prover->solver, prover->rules, position, &(ShedLimits){.nodes = nodes}, &verdict);
  prover->nodes += verdict.nodes;
  survey->nodes_of_proofs += verdict.nodes;
  return status == SHED_OK ? verdict.winner : SHED_UNKNOWN;
}

static void layout_prove(Survey *survey) {
  Layout layout = layout_take(survey);
  odds_of_choices(&survey->rules, &layout.position, survey->plays, survey->count, survey->odds);
  bool all = survey_proves_all(survey);
  /* One proof may take ten times its share, since the table then helps with the others. */
  uint64_t nodes = all ? NODES_FOR_ENDGAME_PROOF : NODES_FOR_CONTENDERS / (survey->estimated / 10 + MOST_CONTENDERS);
  /* One proof of a loss covers every choice. */
  ShedSide mover = shed_side_of(layout.position.turn),
           at_best = all ? survey_prove(survey, &layout.position, nodes) : SHED_UNKNOWN;

  for (size_t i = survey->contenders; i-- > 0;) {
    int odds = odds_known(survey, i);
    if (odds_are_certain(odds)) continue;
    ShedPosition next = position_after(&layout.position, survey->plays[i]);
    ShedSide winner = at_best == SHED_UNKNOWN || at_best == mover ? survey_prove(survey, &next, nodes) : at_best;
    if (winner != SHED_UNKNOWN) {
      odds_count(survey, &survey->appraisals[i], &layout, odds, -1);
      odds_count(survey, &survey->appraisals[i], &layout, winner == mover ? ODDS_CERTAIN : -ODDS_CERTAIN, 1);
    }
    if (!all && winner != mover) contender_drop(survey, i);
  }
  if (!all && survey->nodes_of_proofs >= NODES_FOR_CONTENDERS) survey->contenders = 0;
}

/* ---- The passes in turn ---- */

static void pass_end(Survey *survey) {
  if (survey->pass == PASS_OF_ESTIMATES) {
    actor_nudge(survey);
    playouts_start(survey);
  } else if (survey->pass == PASS_OF_PLAYOUTS) {
    playouts_nudge(survey);
    proofs_start(survey);
  }
  survey->pass++;
  survey->done = 0;
}

ShedStatus survey_run(Survey *survey, const ShedLimits *limits) {
  Prover *prover = &survey->prover;
  prover_resume(prover, limits);
  if (!survey->estimated && !survey_start(survey)) return SHED_NO_MEMORY;
  while (survey->pass != SURVEY_COMPLETE && (!survey->estimated || prover_poll(prover))) {
    if (survey->pass == PASS_OF_PROOFS && !prover->solver) {
      prover->solver = shed_solver_new(&(ShedOptions){.memory = table_bytes(&survey->view)});
      if (!prover->solver) return SHED_NO_MEMORY;
    }
    static void (*const STEPS[])(Survey *) = {layout_estimate, layout_play_out, layout_prove};
    STEPS[survey->pass](survey);
    survey->done++;
    while (survey->pass != SURVEY_COMPLETE && (survey->done == survey->layouts.count || !survey->contenders))
      pass_end(survey);
  }
  return SHED_OK;
}
