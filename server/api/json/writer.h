/* The one way to write JSON: straight into a buffer, since building a cJSON tree would cost several times as much as
 * all the rest of an easy request.
 *
 * Each function adds a member to the open object, or with a NULL key an item to the open array, and puts the comma
 * before it. Keys and names are our own, so they need no escapes. */
#ifndef API_JSON_WRITER_H
#define API_JSON_WRITER_H

#include "api/text/buffer.h"

/* Starts a value, for a caller that has its JSON ready. The last byte shows whether another value came before. */
static inline void json_put_key(Buffer *out, const char *key) {
  int last = out->size ? out->data[out->size - 1] : ',';
  if (last != '{' && last != '[' && last != ',') buffer_add_char(out, ',');
  if (!key) return;
  buffer_add_char(out, '"');
  buffer_add_text(out, key);
  buffer_add_text(out, "\":");
}

static inline void json_open_object(Buffer *out, const char *key) {
  json_put_key(out, key);
  buffer_add_char(out, '{');
}

static inline void json_open_array(Buffer *out, const char *key) {
  json_put_key(out, key);
  buffer_add_char(out, '[');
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
  json_put_key(out, key);
  buffer_add_text(out, name ? "\"" : "null");
  if (!name) return;
  buffer_add_text(out, name);
  buffer_add_char(out, '"');
}

/* To four places, and 0 or 1 only if it is just that. */
void json_put_chance(Buffer *out, const char *key, double chance);

/* Any string. Bytes that are not UTF-8 become U+FFFD. NULL is null. */
void json_put_text(Buffer *out, const char *key, const char *text);

#endif
