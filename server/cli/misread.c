#include "cli/misread.h"

#include "api/notation/encoding.h"

#include <ctype.h>

/* Ranks with only spaces between them have always meant the same. */
static bool entry_is_plain(const Entry *entry) {
  return entry->kind == ENTRY_LINE && strspn(entry->text.data, "3456789TJQKA2rR ") == entry->text.size;
}

/* That release took the signs around cards wrongly, and saw jokers where there were none, but it never made up a card
 * of another rank. */
static bool entry_names(const Entry *entry, ShedCards cards) {
  static const char ranks[] = "3456789TJQKA2";
  for (int rank = 0; ranks[rank]; rank++) {
    int count = 0;
    for (size_t i = 0; i < entry->text.size; i++) {
      int character = toupper((unsigned char)entry->text.data[i]);
      count += character == ranks[rank] || (character == '0' && ranks[rank] == 'T');
    }
    if (count < shed_cards_count(cards, rank)) return false;
  }
  return true;
}

static bool entry_is_json(const Entry *entry) { return entry->kind == ENTRY_LINE && strchr(entry->text.data, '{'); }

/* An encoding did not bring its tool's rules, and a line's own rules dropped those of the flags. */
static bool rules_have_changed(const StoredReply *reply, const Entry *entry, const ApiRequest *request) {
  return (request->encoding != ENCODING_NONE && stored_has_standard_base(reply)) ||
         (entry_is_json(entry) && strstr(entry->text.data, "\"rules\""));
}

/* Integers were misread only where a tab parts hands that hold spaces. */
static bool deal_has_changed(const StoredReply *reply, const Entry *entry, const ApiRequest *request) {
  if (request && encoding_has_integers(request->encoding) && entry->kind == ENTRY_LINE)
    return !entry_is_json(entry) && strchr(entry->text.data, '\t');
  return !entry_is_plain(entry) && entry_names(entry, stored_cards(reply));
}

bool misread_explains(const StoredReply *reply, const Entry *entry, const ApiRequest *request) {
  if (!reply->first_release) return false;
  if (!request) return deal_has_changed(reply, entry, NULL);
  unsigned differences = stored_differences(reply, request);
  if (differences & STORED_QUESTION) return false;
  /* It had no tables, and took every cell for a hand. */
  if (entry->kind == ENTRY_ROW && (differences & STORED_DEAL))
    return !stored_has_id(reply) && deal_has_changed(reply, entry, request);
  return !(differences & STORED_ID) && (!(differences & STORED_RULES) || rules_have_changed(reply, entry, request)) &&
         (!(differences & STORED_DEAL) || deal_has_changed(reply, entry, request));
}

bool misread_header(const StoredReply *reply) {
  ShedCards two = 0, three = 0, cards = stored_cards(reply);
  shed_cards_parse("Ar", &two, NULL);
  shed_cards_parse("ArR", &three, NULL);
  return reply->first_release && (cards == two || cards == three);
}
