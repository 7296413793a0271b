/* Positions and plays as members of a reply. Keys are as in api/json/writer.h. */
#ifndef API_POSITION_H
#define API_POSITION_H

#include "api/api.h"
#include "api/json/writer.h"
#include "api/notation/encoding.h"

/* The cards in rising order, or "pass" for none. */
void json_put_play(Buffer *out, const char *key, ShedCards cards);

/* `play`, and `encoded` if the request has an encoding. Returns `held` without the ids that were played. */
CardIds json_put_play_members(Buffer *out, const ApiRequest *request, ShedCards cards, CardIds held);

/* `best`, and `best_encoded` if the request has an encoding. Both are null if `best` is NULL. */
void json_put_best(Buffer *out, const ApiRequest *request, const ShedPlay *best);

/* The member `hands`. */
void json_put_hands(Buffer *out, const ShedPosition *position);

/* The request's position, as a request. */
void json_put_position(Buffer *out, const char *key, const ApiRequest *request);

/* The same after a legal play; null if that ends the game. */
void json_put_position_after(Buffer *out, const char *key, const ApiRequest *request, ShedPlay play);

/* The member `line`: a game from the request's position. */
void json_put_line(Buffer *out, const ApiRequest *request, const ShedStep *line, size_t length);

/* `table_chance` and `points`, which are null if `prospect` is NULL. */
void json_put_prospect_members(Buffer *out, const ShedProspect *prospect);

#endif
