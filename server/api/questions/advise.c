/* The question "advise": what to play when other hands are hidden. */
#include "api/questions/advise.h"

#include "api/json/reader.h"
#include "api/notation/names.h"
#include "api/reply/position.h"

/* ---- The request ---- */

enum { LAYOUTS, SEED, OBJECTIVE };

static const char *const objective_names[] = {[SHED_FOR_WIN] = "win", [SHED_FOR_POINTS] = "points", NULL};

AdviseSettings advise_settings(const ApiRequest *request) {
  AdviseSettings settings;
  memcpy(&settings, request->settings, sizeof settings);
  if (!settings.sampling.layouts) settings.sampling.layouts = SHED_DEFAULT_LAYOUTS;
  return settings;
}

static bool advise_parse(const cJSON *const *values, ApiRequest *request, ApiError *error) {
  AdviseSettings settings = advise_settings(request);
  int64_t layouts = settings.sampling.layouts, seed = (int64_t)settings.sampling.seed;
  if (!json_read_count(values[LAYOUTS], "layouts", 1, API_MAX_INTEGER, &layouts, error)) return false;
  if (layouts > SHED_MAX_LAYOUTS)
    return api_fail(error, API_too_many_layouts, "layouts", api_number("limit", SHED_MAX_LAYOUTS));
  if (!json_read_seed(values[SEED], &seed, error) ||
      !json_read_choice(values[OBJECTIVE], "objective", objective_names, &settings.objective, error))
    return false;
  settings.sampling = (ShedSampling){(uint32_t)layouts, (uint64_t)seed};
  memcpy(request->settings, &settings, sizeof settings);
  return true;
}

static bool advise_check(const ApiRequest *request, ApiError *error) {
  ShedView view = api_view(request);
  ShedFault fault;
  if (advise_settings(request).objective == SHED_FOR_POINTS && shed_prospects_check(&request->rules, &fault) != SHED_OK)
    return api_fail_fault(error, &fault, "objective");
  return api_is_over(request) || shed_view_check_turn(&view, &fault) == SHED_OK || api_fail_part(error, &fault);
}

/* ---- The work. Its state is an adviser, or NULL if the game is over. ---- */

static size_t advise_bulk(const ApiRequest *request) {
  ShedView view = api_view(request);
  return shed_adviser_memory(&request->rules, &view);
}

static size_t advise_listed(const ApiRequest *request) {
  ShedView view = api_view(request);
  return shed_view_choices(&request->rules, &view);
}

static bool advise_run(ApiWork *work, const ShedLimits *limits, ApiError *error) {
  const ApiRequest *request = work->request;
  ShedAdviser *adviser = work->state;
  ShedFault fault;
  ShedStatus status = SHED_OK;
  if (!adviser) {
    ShedView view = api_view(request);
    AdviseSettings settings = advise_settings(request);
    status = shed_adviser_new(&request->rules, &view, &settings.sampling, &adviser, &fault);
    if (status == SHED_OK && settings.objective != SHED_FOR_WIN)
      status = shed_adviser_aim(adviser, (ShedObjective)settings.objective, &fault);
  }
  work->state = adviser;
  if (status == SHED_OK) status = shed_adviser_run(adviser, limits, &work->progress, &fault);
  return status == SHED_OK || api_fail_fault(error, &fault, NULL);
}

bool advise_read(const ApiWork *work, ShedAdvice *advice, ApiError *error) {
  ShedFault fault;
  *advice = (ShedAdvice){.complete = true};
  return !work->state || shed_adviser_read(work->state, advice, &fault) == SHED_OK ||
         api_fail_fault(error, &fault, NULL);
}

size_t advise_next(const ApiRequest *request, const ShedAdvice *advice, size_t index) {
  const char *tool = shed_rules_name(request->base);
  while (index < advice->move_count && shed_tool_forbids(tool, &request->position, advice->moves[index].play)) index++;
  return index;
}

static void move_put(Buffer *out, const ApiRequest *request, const ShedAdvisedMove *move,
                     const ShedProspect *prospect) {
  json_open_object(out, NULL);
  json_put_play_members(out, request, move->play.cards, request->card_ids[request->position.turn]);
  json_put_name(out, "kind", shed_kind_name((ShedKind)move->play.kind));
  json_put_prospect_members(out, prospect);
  json_put_chance(out, "chance", move->chance);
  json_put_integer(out, "wins", move->wins);
  json_put_integer(out, "losses", move->losses);
  json_put_integer(out, "estimated", move->estimated);
  json_close_object(out);
}

static bool advise_write(const ApiWork *work, Buffer *out, ApiError *error) {
  const ApiRequest *request = work->request;
  ShedAdvice advice;
  if (!advise_read(work, &advice, error)) return false;
  const ShedProspect *prospects = shed_advice_prospects(&advice);
  size_t best = advise_next(request, &advice, 0);
  json_put_best(out, request, best < advice.move_count ? &advice.moves[best].play : NULL);
  json_put_switch(out, "complete", advice.complete);
  json_put_integer(out, "layouts", advice.layouts);
  json_put_switch(out, "exhaustive", advice.exhaustive);
  json_put_integer(out, "seed", (int64_t)advise_settings(request).sampling.seed);
  json_open_array(out, "moves");
  for (size_t i = best; i < advice.move_count; i = advise_next(request, &advice, i + 1))
    move_put(out, request, &advice.moves[i], prospects ? &prospects[i] : NULL);
  json_close_array(out);
  json_put_position(out, "position", request);
  shed_advice_free(&advice);
  return true;
}

static void advise_free_state(void *state) { shed_adviser_free(state); }

const ApiQuestion advise_question = {
    .name = "advise",
    .has_deal = true,
    .has_hidden_cards = true,
    .fields = {[LAYOUTS] = {"layouts", API_NUMBER_FIELD, "N",
                            "Ways to fill in the ? to look at (default 200, at most 10000)",
                            API_SETTING(AdviseSettings, sampling.layouts)},
               [SEED] = {"seed", API_NUMBER_FIELD, "N", "For drawing the layouts (default 0)",
                         API_SETTING(AdviseSettings, sampling.seed)},
               [OBJECTIVE] = {"objective", API_TEXT_FIELD, "AIM",
                              "What the advice aims at: win (the default) or points",
                              API_SETTING(AdviseSettings, objective), objective_names}},
    .parse = advise_parse,
    .check = advise_check,
    .bulk = advise_bulk,
    .listed = advise_listed,
    .run = advise_run,
    .write = advise_write,
    .free_state = advise_free_state,
};
