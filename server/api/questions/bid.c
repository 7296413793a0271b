/* The question "bid": whether a hand should bid to be the landlord. Nothing is searched or drawn. */
#include "api/questions/bid.h"

#include "api/json/reader.h"
#include "api/reply/position.h"

enum { HIGHEST, SEED };

/* A seed is taken so that a program can send the same settings as to "advise". */
static bool bid_parse(const cJSON *const *values, ApiRequest *request, ApiError *error) {
  int64_t highest = bid_highest(request);
  if (!json_read_count(values[HIGHEST], "highest", 0, API_MAX_INTEGER, &highest, error)) return false;
  if (highest > SHED_MAX_BID)
    return api_fail(error, API_no_such_bid, "highest", api_number("number", highest),
                    api_number("limit", SHED_MAX_BID));
  request->settings[0] = (unsigned char)highest;
  return json_read_seed(values[SEED], &(int64_t){0}, error);
}

bool bid_read(const ApiRequest *request, ShedBid *bid, ApiError *error) {
  ShedFault fault;
  return shed_bid(&request->rules, request->position.hands[0], bid_highest(request), bid, &fault) == SHED_OK ||
         api_fail_fault(error, &fault, fault.part == SHED_PART_RULES ? "rules" : "hand");
}

static bool bid_check(const ApiRequest *request, ApiError *error) { return bid_read(request, &(ShedBid){0}, error); }

static bool bid_is_trivial(const ApiRequest *request) {
  (void)request;
  return true;
}

static void role_put(Buffer *out, const char *role, const ShedProspect *prospect) {
  json_open_object(out, role);
  json_put_prospect_members(out, prospect);
  json_close_object(out);
}

static bool bid_write(const ApiWork *work, Buffer *out, ApiError *error) {
  ShedBid bid;
  if (!bid_read(work->request, &bid, error)) return false;
  json_put_integer(out, "bid", bid.bid);
  role_put(out, "landlord", &bid.landlord);
  role_put(out, "peasant", &bid.peasant);
  json_put_switch(out, "complete", true);
  json_put_position(out, "position", work->request);
  return true;
}

const ApiQuestion bid_question = {
    .name = "bid",
    .has_hand = true,
    .fields = {[HIGHEST] = {"highest", API_NUMBER_FIELD, "N",
                            "The highest bid so far: 1 to 3, or 0 for none (the default)", .size = 1},
               [SEED] = {"seed", API_NUMBER_FIELD, "N", "Taken as by advise, and changes nothing", .size = 0}},
    .parse = bid_parse,
    .check = bid_check,
    .is_trivial = bid_is_trivial,
    .write = bid_write,
};
