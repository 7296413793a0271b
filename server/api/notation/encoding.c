#include "api/notation/encoding.h"

#include "api/json/writer.h"

enum { SUITS = 4, SUITED_RANKS = 13, FIRST_JOKER_ID = 52 };

const char *const encoding_names[] = {"douzero", "botzone",      "openspiel", "sequential",
                                      "rlcard",  "douzero_text", "chinese",   NULL};

/* Of the encodings that number ranks and not cards. */
static const int rank_integers[][SHED_RANKS] = {
    [ENCODING_DOUZERO] = {3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 20, 30},
    [ENCODING_SEQUENTIAL] = {3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17},
};

static const char *const spellings[][SHED_RANKS] = {
    [ENCODING_RLCARD] = {"3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A", "2", "B", "R"},
    [ENCODING_DOUZERO_TEXT] = {"3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "X", "D"},
    [ENCODING_CHINESE] = {"3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "小王", "大王"},
};

int encoding_rules(Encoding encoding) {
  if (encoding == ENCODING_NONE) return -1;
  /* A tool's rule set has the name of its encoding. */
  const char *tool = encoding_names[(encoding == ENCODING_DOUZERO_TEXT ? ENCODING_DOUZERO : encoding) - 1];
  for (int i = 0; shed_rules_name(i); i++)
    if (strcmp(shed_rules_name(i), tool) == 0) return i;
  return -1;
}

const char *const *encoding_integers(Encoding encoding) {
  static const char *const ids[] = {"0-53", NULL}, *const douzero[] = {"3-14", "17", "20", "30", NULL},
                           *const sequential[] = {"3-17", NULL};
  if (encoding_is_suited(encoding)) return ids;
  return encoding == ENCODING_DOUZERO ? douzero : sequential;
}

int encoding_rank(Encoding encoding, int64_t integer) {
  if (encoding_has_integers(encoding) && !encoding_is_suited(encoding)) {
    for (int rank = 0; rank < SHED_RANKS; rank++)
      if (rank_integers[encoding][rank] == integer) return rank;
  }
  if (!encoding_is_suited(encoding) || integer < 0 || integer >= CARD_IDS) return -1;
  int id = (int)integer;
  if (id >= FIRST_JOKER_ID) return SUITED_RANKS + id - FIRST_JOKER_ID;
  return encoding == ENCODING_BOTZONE ? id / SUITS : id % SUITED_RANKS;
}

/* Moves ids from `held` to the result while `cards` still wants their rank. */
static CardIds ids_take(Encoding encoding, ShedCards *cards, CardIds candidates, CardIds *held) {
  CardIds taken = 0;
  for (CardIds rest = candidates & *held; rest && *cards; rest &= rest - 1) {
    int id = __builtin_ctzll(rest), rank = encoding_rank(encoding, id);
    if (rank < 0 || shed_cards_count(*cards, rank) == 0) continue;
    *cards -= shed_card(rank);
    taken |= (CardIds)1 << id;
  }
  *held &= ~taken;
  return taken;
}

CardIds encoding_take(Encoding encoding, ShedCards cards, CardIds preferred, CardIds *held) {
  if (!encoding_is_suited(encoding)) return 0;
  CardIds taken = ids_take(encoding, &cards, preferred, held);
  return taken | ids_take(encoding, &cards, *held, held);
}

static void spelling_write(Buffer *out, const char *key, Encoding encoding, ShedCards cards) {
  char text[SHED_CARDS_TEXT + sizeof "10101010小王大王"] = "pass", *end = text;
  for (int rank = 0; rank < SHED_RANKS; rank++)
    for (int count = shed_cards_count(cards, rank); count > 0; count--) end = stpcpy(end, spellings[encoding][rank]);
  json_put_name(out, key, text);
}

CardIds encoding_write(Buffer *out, const char *key, Encoding encoding, ShedCards cards, CardIds held) {
  if (!encoding_has_integers(encoding)) {
    spelling_write(out, key, encoding, cards);
    return held;
  }
  json_open_array(out, key);
  for (int rank = 0; rank < SHED_RANKS; rank++) {
    for (int count = shed_cards_count(cards, rank); count > 0; count--) {
      CardIds id = encoding_take(encoding, shed_card(rank), 0, &held);
      json_put_integer(out, NULL, id ? __builtin_ctzll(id) : rank_integers[encoding][rank]);
    }
  }
  json_close_array(out);
  return held;
}
