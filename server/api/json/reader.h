/* Bytes to a cJSON tree, and checked values out of it. Each reader leaves its result alone if the value is NULL. */
#ifndef API_JSON_READER_H
#define API_JSON_READER_H

#include "api/api.h"
#include "api/text/span.h"

#include <cJSON.h>

/* Reads UTF-8 or UTF-16, with or without a byte-order mark. NULL on a fault; otherwise give it to cJSON_Delete. */
cJSON *json_parse(const char *body, size_t size, ApiError *error);

/* Reads JSON that this program wrote, which is not held to the limits of a request. NULL unless it is one whole value.
 */
cJSON *json_parse_own(const char *text, size_t size);

/* json_parse_own for what was just written to `text`. Frees that. */
cJSON *json_parse_written(Buffer *text);

/* NULL if the object is NULL or has no such member. */
static inline const cJSON *json_member(const cJSON *object, const char *key) {
  return cJSON_GetObjectItemCaseSensitive(object, key);
}

/* The same for a field of a request, where null is as good as absent. Most lookups fail, at the first byte. */
static inline const cJSON *json_field(const cJSON *object, const char *key) {
  const cJSON *member = object->child;
  while (member && (*member->string != *key || strcmp(member->string, key) != 0)) member = member->next;
  return member && member->type != cJSON_NULL ? member : NULL;
}

/* Empty if the member is no string. */
static inline const char *json_member_text(const cJSON *object, const char *key) {
  const cJSON *value = json_member(object, key);
  return cJSON_IsString(value) ? value->valuestring : "";
}

/* Sets values[i] to the member named keys[i], or NULL if it is absent or null; `keys` ends with NULL. Refuses other
 * and repeated keys. `path` is "" for the request itself. */
bool json_members(const cJSON *object, const char *path, const char *const *keys, const cJSON **values,
                  ApiError *error);

/* True if the value is a whole number within API_MAX_INTEGER of zero. */
bool json_is_integer(const cJSON *value, int64_t *integer);

bool json_read_switch(const cJSON *value, const char *path, bool *on, ApiError *error);

/* A whole number of at least `min`. One above `cap` is lowered to that. */
bool json_read_count(const cJSON *value, const char *path, int64_t min, int64_t cap, int64_t *count, ApiError *error);

/* A whole number from 0 to API_MAX_INTEGER. A larger one is refused: lowered or rounded, it would be another seed. */
bool json_read_seed(const cJSON *value, int64_t *seed, ApiError *error);

/* One of `names`, as span_is compares them and between any spaces; the list ends with NULL. */
bool json_read_choice(const cJSON *value, const char *path, const char *const *names, uint8_t *choice, ApiError *error);

/* The refusals of json_members and json_read_choice, for readers that know further names. Both return false. */
bool json_refuse_key(const char *path, const char *key, const char *const *keys, bool repeated, ApiError *error);
bool json_refuse_choice(const cJSON *value, const char *path, const char *const *names, ApiError *error);

/* A new string, or NULL if memory ran out. */
cJSON *json_string(Span text);

/* Gives `item` to an object, or to an array if `key` is NULL. `key` must outlive it. An `item` that is NULL stands for
 * a failed allocation. */
bool json_add(cJSON *parent, const char *key, cJSON *item, ApiError *error);

#endif
