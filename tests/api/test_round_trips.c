/* Random deals and games, written in every accepted notation by code that shares no table with the reader. */
#include "api/ask.h"
#include "api/cases.h"
#include "api/request/texts.h"
#include "game/random.h"

#include <ctype.h>
#include <stdio.h>

enum { DEALS = 4000, GAMES = 600, TEN = 7, SMALL = 13, BIG = 14, MOST_PLAYS = 512 };

#define PICK(random, array) ((array)[random_below(random, COUNT(array))])

static const char *const jokers[][2] = {{"r", "R"},   {"小王", "大王"}, {"小鬼", "大鬼"}, {"xw", "dw"}, {"B", "R"},
                                        {"X", "D"},   {"x", "X"},       {"Y", "Z"},       {"X", "Y"},   {"w", "W"},
                                        {"SJ", "BJ"}, {"BJ", "RJ"},     {"BJ", "CJ"},     {"BWJ", "CJ"}};
static const char *const joints[] = {"", " ", ",", ", ", "，", "、", "-", "+", ".", "\u3000", "', '"};
static const char *const suits[][4] = {{"", "", "", ""},     {"", "", "", ""},     {"♠", "♥", "♦", "♣"},
                                       {"S", "H", "D", "C"}, {"s", "h", "d", "c"}, {"黑桃", "红桃", "方块", "梅花"}};
static const char *const tens[] = {"T", "10", "0"};
static const char *const encodings[] = {"douzero", "sequential", "botzone", "openspiel"};

/* What stands before each hand, and after the last. */
static const struct {
  const char *before[SHED_MAX_SEATS], *end;
  bool labelled, json;
} layouts[] = {
    {{"", "\t", "\t"}, "", false, false},
    {{"", " / ", " / "}, " # a comment", false, false},
    {{"| ", " | ", " | "}, " |", false, false},
    {{"7) ", "; ", "; "}, "", false, false},
    {{"", " vs ", " vs "}, "", false, false},
    {{"[", "] [", "], ["}, "]", false, false},
    {{" A: ", " B: ", " C: "}, "", true, false},
    {{" 地主：", " 下家：", " 上家："}, "", true, false},
    {{" landlord ", " landlord_down ", " landlord_up "}, "", true, false},
    {{"{\"hands\": [\"", "\", \"", "\", \""}, "\"]}", false, true},
    {{"{\"hands\": {\"landlord\": \"", "\", \"B\": \"", "\", \"landlord_up\": \""}, "\"}}", false, true},
};

typedef struct {
  const char *const *jokers, *const *suits;
  const char *joint, *ten;
  bool suit_first, lower_case, falling, full_width;
  int encoding; /* or -1 */
} Style;

static void text_add(Buffer *out, const Style *style, const char *text) {
  for (; *text; text++) {
    int wide = 0xFF00 + *text - ' ';
    if (style->full_width && isalnum((unsigned char)*text))
      buffer_add(out, (char[]){(char)0xEF, (char)(0x80 | (wide >> 6 & 0x3F)), (char)(0x80 | (wide & 0x3F))}, 3);
    else
      buffer_add_char(out, *text);
  }
}

static int integer_of(int encoding, int rank, int suit) {
  if (encoding == 0) return rank < 12 ? rank + 3 : (int[]){17, 20, 30}[rank - 12];
  if (encoding == 1) return rank + 3;
  if (rank >= SMALL) return 52 + rank - SMALL;
  return encoding == 2 ? 4 * rank + suit : 13 * suit + rank;
}

static void card_add(Buffer *out, const Style *style, int rank, int suit) {
  if (style->encoding >= 0) {
    buffer_add_number(out, integer_of(style->encoding, rank, suit));
  } else if (rank >= SMALL) {
    text_add(out, style, style->jokers[rank - SMALL]);
  } else {
    char letter[] = {(style->lower_case ? "3456789tjqka2" : "3456789TJQKA2")[rank], '\0'};
    if (style->suit_first) text_add(out, style, style->suits[suit]);
    text_add(out, style, rank == TEN ? style->ten : letter);
    if (!style->suit_first) text_add(out, style, style->suits[suit]);
  }
}

static void hand_add(Buffer *out, const Style *style, ShedCards hand, int dealt[SHED_RANKS]) {
  bool quoted = strchr(style->joint, '\''), first = true;
  if (quoted) buffer_add_text(out, "['");
  for (int i = 0; i < SHED_RANKS; i++) {
    int rank = style->falling ? BIG - i : i;
    for (int left = shed_cards_count(hand, rank); left > 0; left--, first = false) {
      if (!first) buffer_add_text(out, style->joint);
      card_add(out, style, rank, dealt[rank]++);
    }
  }
  if (quoted) buffer_add_text(out, "']");
}

static Style style_pick(Random *random, bool json) {
  Style style = {.jokers = PICK(random, jokers), .suits = PICK(random, suits), .joint = PICK(random, joints)};
  style.ten = PICK(random, tens);
  style.suit_first = random_below(random, 2);
  style.lower_case = random_below(random, 2);
  style.falling = random_below(random, 2);
  style.full_width = random_below(random, 4) == 0;
  style.encoding = json || random_below(random, 5) ? -1 : random_below(random, COUNT(encodings));
  /* What follows keeps to the documented limits of each notation. */
  bool letters = isalpha((unsigned char)style.suits[0][0]), long_names = strchr(style.jokers[0], 'J');
  if (letters) style.jokers = long_names && !style.suit_first ? style.jokers : jokers[random_below(random, 3)];
  if (long_names && !*style.joint) style.joint = " ";
  if (*style.joint == '.') style.ten = "T";
  if (style.encoding >= 0) style.joint = joints[1 + random_below(random, 3)];
  return style;
}

/* Both jokers are dealt, since one alone may have either rank. A hand of two cards could be a range. */
static ShedPosition deal_pick(Random *random) {
  ShedCards deck = CARDS_DECK - shed_card(SMALL) - shed_card(BIG);
  ShedPosition deal = {.seats = (uint8_t)(2 + random_below(random, 2))};
  for (int seat = 0; seat < deal.seats; seat++)
    deal.hands[seat] = random_draw(random, &deck, 3 + random_below(random, 15));
  for (int rank = SMALL; rank <= BIG; rank++) deal.hands[random_below(random, deal.seats)] += shed_card(rank);
  return deal;
}

START_TEST(a_deal_reads_back_from_every_notation) {
  Random random = {(uint64_t)_i + 1};
  Buffer line = {0};
  for (int round = 0; round < DEALS / COUNT(layouts); round++) {
    ShedPosition deal = deal_pick(&random);
    Style style = style_pick(&random, layouts[_i].json);
    int dealt[SHED_RANKS] = {0}, first = layouts[_i].labelled ? random_below(&random, deal.seats) : 0;
    buffer_clear(&line);
    for (int i = 0; i < deal.seats; i++) {
      int seat = (first + i) % deal.seats;
      buffer_add_text(&line, layouts[_i].before[seat]);
      hand_add(&line, &style, deal.hands[seat], dealt);
    }
    buffer_add_text(&line, layouts[_i].end);
    buffer_add_char(&line, '\0');
    ApiRequest defaults, request;
    ApiError error;
    ApiText flags[] = {{"encoding", style.encoding < 0 ? NULL : encodings[style.encoding]}, {"rules", "standard"}};
    ck_assert(api_parse_defaults(flags, COUNT(flags), NULL, &defaults, &error));
    if (!api_parse_line(line.data, line.size - 1, &(ApiParsing){.defaults = &defaults}, &request, &error))
      ck_abort_msg("%s: %s", line.data, error.fault.message);
    if (memcmp(request.position.hands, deal.hands, sizeof deal.hands) != 0) ck_abort_msg("%s is misread", line.data);
  }
  buffer_free(&line);
}

/* Only the lists that put commas between plays, or seats with no colon, may have a second legal reading. */
static const struct {
  const char *between_plays, *between_cards, *after_seat;
  bool certain;
} lists[] = {{" ", "", NULL, false}, {"; ", " ", NULL, true},  {" / ", ",", NULL, true}, {", ", "", ": ", true},
             {",", "", NULL, false}, {", ", " ", NULL, false}, {" ", ",", NULL, false},  {", ", "", " ", false}};

/* Plays some turns at random, and writes them down. */
static void game_add(Buffer *out, Random *random, int list, const ShedRules *rules, ShedPosition *position) {
  static const char *const passes[] = {"pass", "p", "过", "不要"};
  Style style = {jokers[0], suits[0], lists[list].between_cards, "T", .encoding = -1};
  for (int turns = 2 + random_below(random, 12); turns > 0 && !shed_position_finished(position); turns--) {
    ShedPlay plays[MOST_PLAYS];
    size_t count = shed_legal_plays(rules, position, plays, MOST_PLAYS);
    ShedCards cards = plays[random_below(random, count < MOST_PLAYS ? (int)count : MOST_PLAYS)].cards;
    if (out->size > 0) buffer_add_text(out, lists[list].between_plays);
    if (lists[list].after_seat) {
      buffer_add_char(out, (char)('A' + position->turn));
      buffer_add_text(out, lists[list].after_seat);
    }
    hand_add(out, &style, cards, (int[SHED_RANKS]){0});
    if (!cards) buffer_add_text(out, PICK(random, passes));
    ck_assert_int_eq(shed_position_play(rules, position, cards, NULL, NULL), SHED_OK);
  }
  buffer_add_char(out, '\0');
}

START_TEST(a_game_reads_back_or_is_refused_as_ambiguous) {
  Random random = {(uint64_t)_i + 100};
  ShedRules rules;
  shed_rules_named("standard", &rules, NULL);
  Buffer plays = {0};
  int refused = 0;
  for (int round = 0; round < GAMES; round++) {
    ShedPosition position = deal_pick(&random);
    char hands[SHED_MAX_SEATS][SHED_CARDS_TEXT];
    for (int seat = 0; seat < SHED_MAX_SEATS; seat++) shed_cards_format(position.hands[seat], hands[seat]);
    buffer_clear(&plays);
    game_add(&plays, &random, _i, &rules, &position);
    const ApiText texts[] = {{"A", hands[0]}, {"B", hands[1]}, {"C", hands[2]}, {"plays", plays.data}};
    ApiRequest request;
    ApiError error;
    if (api_parse_texts(texts, COUNT(texts), &(ApiParsing){0}, &request, &error)) {
      bool same = memcmp(request.position.hands, position.hands, sizeof position.hands) == 0;
      ck_assert_msg(same && request.position.turn == position.turn, "%s is misread", plays.data);
    } else {
      ck_assert_msg(!lists[_i].certain && strstr(error.fault.message, "could mean"), "%s: %s", plays.data,
                    error.fault.message);
      refused++;
    }
  }
  ck_assert_int_lt(refused, GAMES / 20);
  buffer_free(&plays);
}

START_TEST(the_line_of_a_reply_plays_the_game_out) {
  Random random = {7};
  for (int round = 0; round < 40; round++) {
    ShedPosition deal = random_deal(&random, (int[]){5, 4, round % 2 * 3});
    char hands[SHED_MAX_SEATS][SHED_CARDS_TEXT], start[256], body[2560], winner[8];
    for (int seat = 0; seat < SHED_MAX_SEATS; seat++) shed_cards_format(deal.hands[seat], hands[seat]);
    snprintf(start, sizeof start, "{'encoding':'botzone','hands':[['%s'],['%s']%s%s%s]", hands[0], hands[1],
             round % 2 ? ",['" : "", hands[2], round % 2 ? "']" : "");
    snprintf(body, sizeof body, "%s}", start);
    const cJSON *reply = ask(body);
    snprintf(winner, sizeof winner, "'%s'", member(reply, "winner")->valuestring);
    snprintf(body, sizeof body, "%s,'plays':%s}", start, member_text(reply, "tree.line"));
    reply = ask(body);
    assert_member(reply, "game_over", "true");
    assert_member(reply, "winner", winner);
  }
}

void round_trip_tests_add(TCase *tests) {
  tcase_add_loop_test(tests, a_deal_reads_back_from_every_notation, 0, COUNT(layouts));
  tcase_add_loop_test(tests, a_game_reads_back_or_is_refused_as_ambiguous, 0, COUNT(lists));
  tcase_add_test(tests, the_line_of_a_reply_plays_the_game_out);
}
