/* The one way to write JSON: straight into a buffer, since building a cJSON tree would cost several times as much as
 * all the rest of an easy request.
 *
 * Each function adds a member to the open object, or with a NULL key an item to the open array, and puts the comma
 * before it. Keys and names are our own, so they need no escapes. */
#ifndef API_JSON_WRITER_H
#define API_JSON_WRITER_H

#include "api/text/buffer.h"

/* Writes the comma and the key, and returns where the `size` bytes of the value go; NULL if memory ran out. The last
 * byte of the buffer shows whether another value came before. */
static inline char *json_make_room(Buffer *out, const char *key, size_t size) {
  size_t key_size = key ? strlen(key) : 0, most = sizeof ",\"\":" + key_size + size;
  if ((!out->data || most > out->capacity - out->size) && !buffer_grow(out, most)) return NULL;
  char *at = out->data + out->size;
  if (out->size && at[-1] != '{' && at[-1] != '[' && at[-1] != ',') *at++ = ',';
  if (key) {
    *at++ = '"';
    at = mempcpy(at, key, key_size);
    *at++ = '"';
    *at++ = ':';
  }
  out->size = (size_t)(at - out->data) + size;
  return at;
}

/* Starts a value, for a caller that has its JSON ready. */
static inline void json_put_key(Buffer *out, const char *key) { json_make_room(out, key, 0); }

static inline void json_open_object(Buffer *out, const char *key) {
  char *at = json_make_room(out, key, 1);
  if (at) *at = '{';
}

static inline void json_open_array(Buffer *out, const char *key) {
  char *at = json_make_room(out, key, 1);
  if (at) *at = '[';
}

static inline void json_close_object(Buffer *out) { buffer_add_char(out, '}'); }
static inline void json_close_array(Buffer *out) { buffer_add_char(out, ']'); }

/* Closes the outermost object, and ends the line. */
static inline void json_close_line(Buffer *out) { buffer_add_text(out, "}\n"); }

static inline void json_put_null(Buffer *out, const char *key) {
  json_put_key(out, key);
  buffer_add_text(out, "null");
}

static inline void json_put_switch(Buffer *out, const char *key, bool on) {
  json_put_key(out, key);
  buffer_add_text(out, on ? "true" : "false");
}

static inline void json_put_integer(Buffer *out, const char *key, int64_t integer) {
  json_put_key(out, key);
  buffer_add_number(out, integer);
}

/* A string of our own, such as a seat or cards. NULL is null. */
static inline void json_put_name(Buffer *out, const char *key, const char *name) {
  if (!name) {
    json_put_null(out, key);
    return;
  }
  size_t size = strlen(name);
  char *at = json_make_room(out, key, size + 2);
  if (!at) return;
  *at++ = '"';
  at = mempcpy(at, name, size);
  *at = '"';
}

/* Keeps a chance that is not certain at least `step` away from 0 and 1, so that rounding does not make it look so. */
static inline double chance_to_show(double chance, double step) {
  if (chance <= 0 || chance >= 1) return chance >= 1;
  if (chance < step) return step;
  return chance > 1 - step ? 1 - step : chance;
}

/* To four places, and 0 or 1 only if it is just that. */
void json_put_chance(Buffer *out, const char *key, double chance);

/* To four places. It is finite, and may be negative. */
void json_put_decimal(Buffer *out, const char *key, double number);

/* Any string. Bytes that are not UTF-8 become U+FFFD. NULL is null. */
void json_put_text(Buffer *out, const char *key, const char *text);

#endif
