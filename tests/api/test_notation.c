/* Cards as people and other tools write them. */
#include "api/ask.h"
#include "api/cases.h"

#include <stdio.h>

static const struct {
  const char *written, *cards;
} spellings[] = {
    {"'2AKQJT9876543'", "3456789TJQKA2"},
    {"'t,10,0,T'", "TTTT"},
    {"'9100j'", "9TTJ"},
    {"'j q\\tk\\r\\na'", "JQKA"},
    {"'333-4+5、6，7'", "3334567"},
    {"'３４１０Ｊｑ　Ａ'", "34TJQA"},
    {"'3\u00A04\u200B5–6'", "3456"},
    {"'♠3♥3 10♦ ♣️A♡2'", "33TA2"},
    {"'大王3小王'", "3rR"},
    {"'王炸 2'", "2rR"},
    {"'Rr'", "rR"},
    {"'BR'", "rR"},
    {"'rb'", "rR"},
    {"'dx'", "rR"},
    {"'3,SJ,bj'", "3rR"},
    {"'34(BWJ)(CJ)'", "34rR"},
    {"'3 RJ'", "3R"},
    {"'3RJ'", "3JR"},
    {"'rJ'", "Jr"},
    {"'♠R♥J'", "JR"},
    {"'30'", "3T"},
    {"'大小王 A A 5。'", "5AArR"},
    {"'双王9.9.K'", "99KrR"},
    {"'大鬼3小鬼'", "3rR"},
    {"'3 dw'", "3R"},
    {"'3XW'", "3r"},
    {"'[`4`, `10`, `Z`]'", "4TR"},
    {"'红桃3 4❤'", "34"},
    {"'S4 H10 D9 SJ CJ'", "49TJJ"},
    {"'4s-9d CJ'", "49R"},
    {"'4s4h9d大王'", "449R"},
    {"'3D 4D'", "34"},
    {"'3D'", "3R"},
    {"'3 4 D'", "34R"},
    {"'C3 CJ (BWJ) (CJ)'", "3JrR"},
    {"'3-4'", "34"},
    {"'3-7-9'", "379"},
    {"'333-7'", "3337"},
    {"'34567-9TJQK'", "345679TJQK"},
    {"'5,X,2'", "52r"},
    {"'A2X'", "A2r"},
    {"'X22'", "22r"},
    {"'(3)(4)(5)'", "345"},
    {"'K 5 X 4 8'", "458Kr"},
    {"'2 X 2 D'", "22rR"},
    {"'4；4'", "44"},
    {"'10; 小王; 3;'", "3Tr"},
    {"'[2, `A`]'", "A2"},
    {"'3h'", "3"},
    {"['RJ']", "R"},
    {"['3','10','j','44']", "344TJ"},
};

START_TEST(a_hand_reads_the_same_however_it_is_typed) {
  char body[256], text[SHED_CARDS_TEXT];
  snprintf(body, sizeof body, "{'hands':{'A':%s,'B':'8'}}", spellings[_i].written);
  ck_assert_str_eq(shed_cards_format(request_from(body).position.hands[0], text), spellings[_i].cards);
}

static const char *const joker_pairs[][2] = {{"r", "R"},   {"小王", "大王"}, {"B", "R"},    {"b", "r"},   {"B", "r"},
                                             {"X", "D"},   {"x", "d"},       {"Y", "Z"},    {"X", "Y"},   {"x", "y"},
                                             {"w", "W"},   {"SJ", "BJ"},     {"sj", "bj"},  {"BJ", "RJ"}, {"BJ", "CJ"},
                                             {"Ｘ", "Ｄ"}, {"小王", "B"},    {"r", "大王"}, {"Y", "R"},   {"x", "X"},
                                             {"xw", "dw"}, {"小鬼", "大鬼"}};

START_TEST(a_pair_of_jokers_fixes_their_order_across_the_request) {
  const char *small = joker_pairs[_i][0], *big = joker_pairs[_i][1];
  char body[256];
  snprintf(body, sizeof body, "{'hands':{'A':'3 %s','B':'4 %s'}}", big, small);
  assert_member(ask(body), "position.hands", "{'A':'3R','B':'4r'}");
  snprintf(body, sizeof body, "{'hands':{'A':'3 %s','B':'4'},'last':{'play':'%s'}}", small, big);
  assert_member(ask(body), "position",
                "{'rules':'standard','hands':{'A':'3r','B':'4'},'turn':'A','last':{'play':'R','by':'B'}}");
  snprintf(body, sizeof body, "{'hands':{'A':'3 %s %s','B':'4'},'plays':['%s']}", big, small, small);
  assert_member(ask(body), "position.hands.A", "'3R'");
}

START_TEST(a_play_from_a_reply_can_be_sent_back_with_another_tools_hands) {
  assert_member(ask("{'hands':{'A':'3B','B':'4R'},'plays':['r','R']}"), "position.hands", "{'A':'3','B':'4'}");
  assert_member(ask("{'hands':{'A':'3B','B':'4R'},'plays':['b','r']}"), "position.hands", "{'A':'3','B':'4'}");
  assert_member(ask("{'hands':{'A':'3BR','B':'4'},'plays':['rR']}"), "position.last.play", "'rR'");
  assert_member(ask("{'hands':{'A':'3XD','B':'4'},'plays':['r']}"), "position.hands.A", "'3R'");
}

START_TEST(a_hand_with_only_diamonds_follows_the_rest_of_the_deal) {
  assert_member(ask("{'hands':{'A':'3D','B':'4S'}}"), "position.hands", "{'A':'3','B':'4'}");
  assert_member(ask("{'hands':{'A':'3D','B':'4D'}}"), "position.hands", "{'A':'3','B':'4'}");
  assert_member(ask("{'hands':{'A':'3D','B':'5X'}}"), "position.hands", "{'A':'3R','B':'5r'}");
  assert_member(ask("{'hands':{'A':'D3 S5','B':'SJ H4'},'plays':['D3','SJ']}"), "position.hands", "{'A':'5','B':'4'}");
}

START_TEST(a_play_may_set_its_kickers_or_its_cards_apart) {
  static const char *const plays[][2] = {{"333444555-777", "'333444555777'"},
                                         {"333-444-555-666", "'333444555666'"},
                                         {"3-3-3-3", "'3333'"},
                                         {"333带7", "'3337'"},
                                         {"333-444", "'333444'"}};
  for (int i = 0; i < COUNT(plays); i++) {
    char body[256];
    snprintf(body, sizeof body, "{'hands':{'A':'9','B':'8'},'last':{'play':'%s'}}", plays[i][0]);
    assert_member(ask(body), "position.last.play", plays[i][1]);
  }
}

static const char *const passes[] = {"'pass'", "' PASS '", "'ｐａｓｓ'", "'过'",   "'不出'",
                                     "'不要'", "'要不起'", "[]",         "'p'",    "'[]'",
                                     "''",     "' '",      "[1,'pass']", "[1,[]]", "'(1, ``)'"};

START_TEST(every_word_for_a_pass_passes) {
  char body[256];
  snprintf(body, sizeof body, "{'hands':{'A':'34','B':'5'},'plays':['3',%s]}", passes[_i]);
  assert_member(ask(body), "position", "{'rules':'standard','hands':{'A':'4','B':'5'},'turn':'A','last':null}");
}

/* Each leaves A with 9K on turn, to beat the 5 of C. */
static const char *const tricks[] = {"'3,,5'",
                                     "'3, , 5'",
                                     "'3;;5'",
                                     "'3；不要；5；'",
                                     "'3,pass,5,'",
                                     "'| 3 | | 5 |'",
                                     "'A: 3 B: C: 5'",
                                     "'A: 3, B: pass, C: 5,'",
                                     "['3','','5']",
                                     "'[`3`, ``, `5`]'",
                                     "[[0,'3'],[1,'pass'],[2,'5']]",
                                     "[['landlord',['3']],['landlord_down',[]],['C',['5']]]",
                                     "'[(0, `3`), (1, `pass`), (2, `5`)]'",
                                     "'(0,`3`),(1,``),(2,`5`)'",
                                     "'[(`landlord`, [3]), (`landlord_down`, []), (`landlord_up`, [5])]'",
                                     "'Landlord: 3; Peasant 1: pass; Peasant 2: 5'"};

START_TEST(a_trick_reads_the_same_in_every_log) {
  char body[256];
  for (int integers = 0; integers < 2; integers++) {
    snprintf(body, sizeof body, "{'rules':3,'hands':['39K','5Q','58'],'plays':%s,'encoding':%s}", tricks[_i],
             integers ? "'douzero'" : "null");
    assert_member(ask(body), "position",
                  "{'rules':3,'hands':{'A':'9K','B':'5Q','C':'8'},'turn':'A','last':{'play':'5','by':'C'}}");
  }
}

START_TEST(empty_slots_at_either_end_are_passes) {
  const char *after = "{'rules':'standard','hands':{'A':'3','B':'4','C':'6'},'turn':'A','last':null}";
  assert_member(ask("{'hands':['35','4','6'],'plays':'5,,'}"), "position", after);
  assert_member(ask("{'hands':['3','4','6'],'turn':'B','last':{'play':'5'},'plays':','}"), "position", after);
  assert_member(ask("{'hands':['355','4','6'],'plays':'5,5,,','encoding':'sequential','rules':'standard'}"), "position",
                after);
}

START_TEST(the_seat_of_a_pair_is_no_kicker) {
  static const char *const pairs[] = {"'(2, `555`)'", "'[2, `555`]'", "[2,'555']", "['landlord_up','555']"};
  for (int i = 0; i < COUNT(pairs); i++) {
    char body[256];
    snprintf(body, sizeof body, "{'hands':['666','4','7'],'last':{'play':%s}}", pairs[i]);
    assert_member(ask(body), "position.last", "{'play':'555','by':'C'}");
  }
  assert_member(ask("{'hands':['3AA','4'],'plays':[['A','A']]}"), "position.last.play", "'AA'");
  assert_member(ask("{'hands':['322','4'],'plays':['[`2`, `2`]']}"), "position.last.play", "'22'");
}

static const char *const seat_labels[][SHED_MAX_SEATS] = {{"lord", "farmer1", "farmer2"},
                                                          {"Landlord", "Peasant 1", "Peasant 2"},
                                                          {"You, Landlord", "landlord down", "Landlord-Up"},
                                                          {"me", "You, Peasant 1", "farmer_up"},
                                                          {"地主", "下家农民", "上家农民"},
                                                          {"我（地主）", "农民 1", "我（上家农民）"},
                                                          {"You", "Opponent", "C"},
                                                          {"我方", "对手", "上家"}};

START_TEST(a_seats_name_is_a_key_and_a_label) {
  const char *const *names = seat_labels[_i];
  char body[256];
  snprintf(body, sizeof body, "{'hands':{'%s':'6','%s':'5','%s':'34'}}", names[2], names[1], names[0]);
  assert_member(ask(body), "position.hands", "{'A':'34','B':'5','C':'6'}");
  snprintf(body, sizeof body, "{'hands':['%s: 34','59','67'],'plays':'%s：3 %s: 5 %s = 6'}", names[0], names[0],
           names[1], names[2]);
  assert_member(ask(body), "position.hands", "{'A':'4','B':'9','C':'7'}");
}

static const struct {
  const char *encoding, *written;
} one_of_each_rank[] = {
    {"douzero", "[3,4,5,6,7,8,9,10,11,12,13,14,17,20,30]"},
    {"botzone", "[0,5,10,15,16,21,26,31,32,37,42,47,48,52,53]"},
    {"openspiel", "[0,14,28,42,4,18,32,46,8,22,36,50,12,52,53]"},
};

START_TEST(each_integer_has_its_tools_rank) {
  cJSON *integers = cJSON_Parse(one_of_each_rank[_i].written);
  for (int rank = 0; rank < SHED_RANKS; rank++) {
    char body[256], encoded[16];
    snprintf(encoded, sizeof encoded, "[%d]", cJSON_GetArrayItem(integers, rank)->valueint);
    snprintf(body, sizeof body, "{'encoding':'%s','hands':{'A':%s,'B':'3'}}", one_of_each_rank[_i].encoding, encoded);
    ck_assert_uint_eq(request_from(body).position.hands[0], shed_card(rank));
    assert_member(ask(body), "best_encoded", encoded);
  }
  cJSON_Delete(integers);
}

START_TEST(replies_name_the_very_cards_that_were_dealt) {
  /* A holds the threes 1, 2 and 3, and has played number 2. */
  const cJSON *reply = ask("{'rules':1,'encoding':'botzone','hands':{'A':[3,1,2],'B':[0]},'plays':[[2],[]],"
                           "'detail':'moves','tree_depth':3}");
  assert_member(reply, "best_encoded", "[1]");
  assert_member(reply, "moves.0.encoded", "[1]");
  assert_member(reply, "tree.line",
                "[{'by':'A','play':'3','encoded':[1]},{'by':'B','play':'pass','encoded':[]},"
                "{'by':'A','play':'3','encoded':[3]}]");
  assert_member(reply, "tree.root.children.0.children.0.children.0.encoded", "[3]");
  assert_member(ask("{'encoding':'openspiel','hands':{'A':'33','B':[0]}}"), "best_encoded", "[13,26]");
}

START_TEST(replies_spell_plays_as_the_encoding_does) {
  assert_member(ask("{'encoding':'rlcard','hands':{'A':'BR','B':'3'}}"), "best_encoded", "'BR'");
  assert_member(ask("{'encoding':'douzero_text','hands':{'A':'TTTr','B':'3'}}"), "best_encoded", "'101010X'");
  assert_member(ask("{'encoding':'chinese','hands':{'A':'rR','B':'3'}}"), "best_encoded", "'小王大王'");
  assert_member(ask("{'encoding':'rlcard','hands':{'A':'34','B':'5'}}"), "best_encoded", "null");
  assert_member(ask("{'hands':{'A':'3','B':'5'}}"), "best_encoded", "absent");
}

static const Refusal refusals[] = {
    {"{'hands':{'A':'3331','B':'4'}}", "bad_card", "hands.A", "an ace, a ten or a three"},
    {"{'hands':{'A':'1 0','B':'4'}}", "bad_card", "hands.A", "\"1\""},
    {"{'hands':{'A':'3','B':'4E'}}", "bad_card", "hands.B", "\"E\""},
    {"{'hands':{'A':'3','B':'4\\u001b'}}", "bad_card", "hands.B", "U+001B"},
    {"{'hands':{'A':'3S 4','B':'4'}}", "bad_card", "hands.A", "give every card a letter"},
    {"{'hands':{'A':'3S H4','B':'4'}}", "bad_card", "hands.A", "on the same side"},
    {"{'hands':{'A':'D3 4','B':'4'}}", "bad_card", "hands.A", "diamonds or the big joker"},
    {"{'hands':{'A':['4','3d'],'B':'4'}}", "bad_card", "hands.A", "diamonds or the big joker"},
    {"{'hands':{'A':'S3 SJ','B':'H4 BJ'}}", "bad_card", "hands.A", "a jack with its suit or the other joker"},
    {"{'hands':{'A':'3-7','B':'4'}}", "bad_card", "hands.A", "34567 or just 37"},
    {"{'hands':{'A':'99 3 – 7 K','B':'4'}}", "bad_card", "hands.A", "34567 or just 37"},
    {"{'hands':{'A':'3-799','B':'4'}}", "bad_card", "hands.A", "34567 or just 37"},
    {"{'hands':{'A':'A-10','B':'4'}}", "bad_card", "hands.A", "TJQKA or just TA"},
    {"{'hands':{'A':'33-55','B':'4'}}", "bad_card", "hands.A", "334455 or just 3355"},
    {"{'hands':{'A':'3~7','B':'4'}}", "bad_card", "hands.A", "each card of a range"},
    {"{'hands':{'A':'3到7','B':'4'}}", "bad_card", "hands.A", "each card of a range"},
    {"{'hands':{'A':'3..7','B':'4'}}", "bad_card", "hands.A", "more cards or for none"},
    {"{'hands':{'A':'345...','B':'4'}}", "bad_card", "hands.A", "more cards or for none"},
    {"{'hands':{'A':'5x2','B':'4'}}", "bad_card", "hands.A", "\"times\" or a joker"},
    {"{'hands':{'A':'9 3XK','B':'4'}}", "bad_card", "hands.A", "\"3XK\""},
    {"{'hands':{'A':'5 x 2','B':'4'}}", "bad_card", "hands.A", "\"times\" or a joker"},
    {"{'hands':{'A':'5*2','B':'4'}}", "bad_card", "hands.A", "as often as it is there"},
    {"{'hands':{'A':'5×2','B':'4'}}", "bad_card", "hands.A", "as often as it is there"},
    {"{'hands':{'A':'5(2)','B':'4'}}", "bad_card", "hands.A", "a count or a card"},
    {"{'hands':{'A':'445R （4）','B':'3'}}", "bad_card", "hands.A", "a count or a card"},
    {"{'hands':{'A':'445.0','B':'3'}}", "bad_card", "hands.A", "a ten or the end of a number"},
    {"{'hands':{'A':'2) 445R','B':'3'}}", "bad_card", "hands.A", "a number in a list or cards"},
    {"{'hands':{'A':'7','B':'8'},'last':{'play':'333444555-666'}}", "illegal_play", "last.play",
     "333444555 with kickers"},
    {"{'hands':{'A':'7','B':'8'},'last':{'play':'333-444-555+6-6-6'}}", "illegal_play", "last.play", "chain of trios"},
    {"{'hands':{'A':'7','B':'8'},'last':{'play':'333 444555666'}}", "illegal_play", "last.play", "444555666 with"},
    {"{'hands':{'A':'33337','B':'8'},'plays':['333带3']}", "illegal_play", "plays[0]", "only ever a bomb"},
    {"{'hands':{'A':'3王','B':'4'}}", "bad_card", "hands.A", "小王 or 大王"},
    {"{'hands':{'A':'3小','B':'4'}}", "bad_card", "hands.A", "\"小\""},
    {"{'hands':{'A':'3SJ','B':'4'}}", "bad_card", "hands.A", "\"S\""},
    {"{'hands':{'A':'RJ','B':'4'}}", "bad_card", "hands.A", "a joker and a jack"},
    {"{'hands':{'A':'3B','B':'4X'}}", "bad_card", "hands", "either could be the big one"},
    {"{'hands':{'A':'3r','B':'4Y'}}", "bad_card", "hands", "either could be the big one"},
    {"{'hands':{'A':'3BR','B':'4'},'plays':['r']}", "bad_card", "plays[0]", "either joker"},
    {"{'hands':{'A':'3,20,30','B':'4'}}", "bad_card", "hands.A", "DouZero"},
    {"{'hands':{'A':'pass','B':'4'}}", "bad_card", "hands.A", "no card"},
    {"{'hands':{'A':'34','B':'5'},'plays':['3 pass']}", "bad_card", "plays[0]", "stand alone"},
    {"{'hands':['3s','4x']}", "bad_card", "hands.A", "give every card a letter"},
    {"{'hands':['44','S3']}", "bad_card", "hands.B", "give every card a letter"},
    {"{'hands':['5 X 4','3']}", "bad_card", "hands.A", "\"times\" or a joker"},
    {"{'hands':['9 5 x 2','3']}", "bad_card", "hands.A", "\"times\" or a joker"},
    {"{'hands':['3','445;678']}", "bad_card", "hands.B", "spaces or commas between cards"},
    {"{'hands':['44','3'],'plays':['4;4']}", "bad_card", "plays[0]", "spaces or commas between cards"},
    {"{'hands':['庄家：44','3']}", "bad_card", "hands.A", "\"庄家：\" in hands.A is no card and no known label"},
    {"{'hands':['44','2: 3']}", "bad_card", "hands.B", "\"2:\" in hands.B is no card and no known label"},
    {"{'hands':['north 44','3']}", "bad_card", "hands.A", "\"north\" in hands.A is no card and no known label"},
    {"{'hands':['44','3'],'plays':'P0: 4; P1: pass'}", "bad_card", "plays[0]", "no known format for plays"},
    {"{'hands':['44','3'],'plays':'Player 0 played 4'}", "bad_card", "plays[0]", "no known format for plays"},
    {"{'hands':['44','3'],'plays':[['player_0','4']]}", "bad_card", "plays[0]", "no known format for plays"},
    {"{'hands':['44','3'],'plays':[[1,'4']]}", "illegal_play", "plays[0]", "is by B, but it is A"},
    {"{'hands':['44','3'],'plays':'(2, `4`)'}", "illegal_play", "plays[0]", "is by C, but it is A"},
    {"{'hands':['6','4','7'],'last':{'play':'(0, `555`)'}}", "bad_field", "last.play", "label of another seat"},
    {"{'hands':['6','4','7'],'last':{'play':'(2, 555)'}}", "bad_card", "last.play", "a seat or a card"},
    {"{'hands':['34','5','6'],'plays':'3,'}", "bad_field", "plays", "\"3\" or \"3; pass\""},
    {"{'hands':['34','5','6'],'plays':'3;;'}", "bad_field", "plays", "\"3; pass\" or \"3; pass; pass\""},
    {"{'hands':['34','5'],'plays':','}", "illegal_play", "plays[0]", "may not pass"},
    {"{'encoding':'botzone','hands':['A0,3,5,7','4']}", "bad_card", "hands.A", "a seat or a card"},
    {"{'encoding':'douzero','hands':['3','B 4,5,6']}", "bad_card", "hands.B", "a seat or a card"},
    {"{'hands':{'A':'99999','B':'4'}}", "bad_deal", "hands.A", "five 9s"},
    {"{'hands':{'A':'33333333333333333','B':'4'}}", "bad_deal", "hands.A", "too many 3s"},
    {"{'hands':{'A':'RR','B':'4'}}", "bad_deal", "hands.A", "two big jokers"},
    {"{'hands':{'A':'X','B':'X'}}", "bad_deal", "hands", "joker"},
    {"{'hands':{'A':'r','B':'小王'}}", "bad_deal", "hands", "joker"},
    {"{'hands':{'A':'XY','B':'Z'}}", "bad_deal", "hands.A", "joker"},
    {"{'hands':{'A':[3,17],'B':[4]}}", "bad_card", "hands.A", "set encoding"},
    {"{'encoding':'rlcard','hands':{'A':[3],'B':[4]}}", "bad_card", "hands.A", "set encoding"},
    {"{'encoding':'douzero','hands':{'A':[15],'B':[4]}}", "bad_card", "hands.A", "3-14, 17, 20 or 30"},
    {"{'encoding':'botzone','hands':{'A':[54],'B':[4]}}", "bad_card", "hands.A", "0-53"},
    {"{'encoding':'openspiel','hands':{'A':[-1],'B':[4]}}", "bad_card", "hands.A", "0-53"},
    {"{'encoding':'botzone','hands':{'A':[3.5],'B':[4]}}", "bad_field", "hands.A", "whole number"},
    {"{'encoding':'botzone','hands':{'A':[3,3],'B':[4]}}", "bad_deal", "hands.A", "card 3 twice"},
    {"{'encoding':'botzone','hands':{'A':[3],'B':[3]}}", "bad_deal", "hands.B", "card 3 twice"},
    {"{'encoding':'botzone','hands':{'A':'0,4,22','B':[3]}}", "bad_card", "hands.A", "ranks or card ids"},
    {"{'encoding':'botzone','hands':{'A':['0','4'],'B':[3]}}", "bad_card", "hands.A", "ranks or card ids"},
};

START_TEST(what_is_wrong_or_ambiguous_is_refused_with_the_reason) { assert_refused(&refusals[_i]); }

void notation_tests_add(TCase *tests) {
  tcase_add_loop_test(tests, a_hand_reads_the_same_however_it_is_typed, 0, COUNT(spellings));
  tcase_add_loop_test(tests, a_pair_of_jokers_fixes_their_order_across_the_request, 0, COUNT(joker_pairs));
  tcase_add_test(tests, a_play_from_a_reply_can_be_sent_back_with_another_tools_hands);
  tcase_add_test(tests, a_hand_with_only_diamonds_follows_the_rest_of_the_deal);
  tcase_add_test(tests, a_play_may_set_its_kickers_or_its_cards_apart);
  tcase_add_loop_test(tests, every_word_for_a_pass_passes, 0, COUNT(passes));
  tcase_add_loop_test(tests, a_trick_reads_the_same_in_every_log, 0, COUNT(tricks));
  tcase_add_test(tests, empty_slots_at_either_end_are_passes);
  tcase_add_test(tests, the_seat_of_a_pair_is_no_kicker);
  tcase_add_loop_test(tests, a_seats_name_is_a_key_and_a_label, 0, COUNT(seat_labels));
  tcase_add_loop_test(tests, each_integer_has_its_tools_rank, 0, COUNT(one_of_each_rank));
  tcase_add_test(tests, replies_name_the_very_cards_that_were_dealt);
  tcase_add_test(tests, replies_spell_plays_as_the_encoding_does);
  tcase_add_loop_test(tests, what_is_wrong_or_ambiguous_is_refused_with_the_reason, 0, COUNT(refusals));
}
