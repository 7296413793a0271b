#include "advice/cases.h"
#include "advice/sure.h"
#include "game/cards.h"

static Dealt dealt;

static const struct {
  const char *rules, *hands, *unseen, *last; /* that of the seat before */
  int turn;
  const char *best;
  double points; /* 0 where a partner could still spoil it */
} SURE_WINS[] = {
    {"standard", "34567rR ?????????? ??????????", NULL, "2", 0, "rR", 2},
    {"standard", "3456789TJQKA2rR ????????????????? ?????????????????", NULL, NULL, 0, NULL, 2},
    {"standard", "8999JrR ????? ?????", NULL, NULL, 0, NULL, 2},
    {"douzero", "2222rR ??? ???", NULL, NULL, 0, NULL, 4},
    {"standard", "33334 ?? ???", "56789T", NULL, 0, NULL, 2},
    {"standard", "? 338Jr ?????", "45677QQ2", NULL, 1, "33", 0},
};

START_TEST(a_sure_win_is_taken_with_its_free_doubles) {
  ShedRules rules = rules_from(SURE_WINS[_i].rules);
  ShedView view = view_from(SURE_WINS[_i].hands, SURE_WINS[_i].unseen);
  view.position.turn = (uint8_t)SURE_WINS[_i].turn;
  if (SURE_WINS[_i].last) {
    ck_assert_int_eq(shed_play_read(&rules, cards_from(SURE_WINS[_i].last), &view.position.last, NULL), SHED_OK);
    view.position.by = (uint8_t)((view.position.turn + 2) % 3);
    view.unseen -= view.position.last.cards;
  }
  ShedAdvice advice = advised(&rules, &view, (ShedSampling){.layouts = 30}, (ShedLimits){0});
  ShedProspect prospect = shed_advice_prospects(&advice)[0];
  if (SURE_WINS[_i].best) ck_assert(advice.moves[0].play.cards == cards_from(SURE_WINS[_i].best));
  if (SURE_WINS[_i].points > 0) {
    ck_assert(advice.moves[0].chance == 1 && advice.moves[0].estimated == 0 && prospect.table_chance == 1);
    ck_assert_double_eq(prospect.points, SURE_WINS[_i].points);
  }
  shed_advice_free(&advice);
}
END_TEST

START_TEST(of_equally_sure_wins_going_out_comes_first) {
  ShedRules rules = rules_from(_i ? "standard" : "3");
  ShedView view = view_from("222 ?? ??", "3456");
  ShedAdvice advice = advised(&rules, &view, (ShedSampling){0}, (ShedLimits){0});
  ck_assert(advice.moves[0].play.cards == cards_from("222") && advice.moves[1].chance == 1);
  shed_advice_free(&advice);
}
END_TEST

enum { MOST_CHOICES = 256, MOST_LAYOUTS = 48 };

/* Whether `me` wins in all these layouts with one way of playing, knowing only the turns, while all others oppose it or
 * a partner passes. The layouts differ only in the others' hands. */
static bool wins_blind(const ShedRules *rules, const ShedPosition *layouts, size_t count, int me,
                       bool partner_is_rival) {
  ShedPosition next[MOST_LAYOUTS] = {0};
  if (!layouts->hands[me]) return true;
  for (int seat = 0; seat < layouts->seats; seat++)
    if (!layouts->hands[seat]) return false;
  int turn = layouts->turn;
  bool passive = turn != me && !partner_is_rival && shed_side_of(turn) == shed_side_of(me);
  for (size_t source = 0; source < (turn == me ? 1 : count); source++) {
    ShedPlay plays[MOST_CHOICES];
    size_t choices = naive_legal_plays(rules, &layouts[source], plays, MOST_CHOICES);
    for (size_t i = 0; i < choices; i++) {
      if (passive && plays[i].cards && layouts->last.cards) continue;
      size_t kept = 0, first = count;
      for (size_t j = 0; j < count; j++) {
        ShedPosition after = layouts[j];
        if (shed_position_play(rules, &after, plays[i].cards, NULL, NULL) != SHED_OK) continue;
        if (!kept) first = j;
        next[kept++] = after;
      }
      if (first == source && wins_blind(rules, next, kept, me, partner_is_rival) == (turn == me)) return turn == me;
    }
  }
  return turn != me;
}

START_TEST(sure_wins_hold_in_every_layout_for_a_seat_that_sees_none) {
  Random random = {7};
  int sure = 0, retaken = 0;
  for (int round = 0; round < 1500; round++) {
    ShedRules rules = random_rules(&random);
    ShedPosition position = random_position(&random, &rules, rules.three_hands ? 3 : 2 + round % 2, 5);
    ShedCards stock = CARDS_DECK - position.hands[0] - position.hands[1] - position.hands[2] - position.last.cards;
    static const char *const GIFTS[] = {"rR", "2222", "3333", "22"};
    ShedCards cards = cards_from(GIFTS[round % 4]);
    if (!cards_beyond(cards, stock)) position.hands[position.turn] += cards;
    ShedView view = view_hiding(&random, &position, 2);
    dealt_find(&dealt, &view);
    ShedPlay plays[MOST_CHOICES];
    size_t choices = naive_legal_plays(&rules, &position, plays, MOST_CHOICES);
    ShedPlay play = plays[random_below(&random, (int)choices)];
    bool partner_is_rival = round % 3 == 0;
    int steps = 1000;
    if (dealt.count > MOST_LAYOUTS || sure_doublings(&rules, &view, play, partner_is_rival, &steps) == NOT_SURE)
      continue;
    for (size_t i = 0; i < dealt.count; i++) dealt.layouts[i] = naive_after(&dealt.layouts[i], play);
    ck_assert_msg(wins_blind(&rules, dealt.layouts, dealt.count, position.turn, partner_is_rival), "round %d", round);
    sure++;
    retaken += dealt.layouts->hands[position.turn] && naive_legal_plays(&rules, dealt.layouts, NULL, 0) > 1;
  }
  ck_assert_msg(sure > 150 && retaken > 20, "%d sure, %d of which can be beaten", sure, retaken);
}
END_TEST

TCase *sure_case(void) {
  TCase *tests = tcase_create("sure");
  tcase_add_loop_test(tests, a_sure_win_is_taken_with_its_free_doubles, 0, sizeof SURE_WINS / sizeof *SURE_WINS);
  tcase_add_loop_test(tests, of_equally_sure_wins_going_out_comes_first, 0, 2);
  tcase_add_test(tests, sure_wins_hold_in_every_layout_for_a_seat_that_sees_none);
  return tests;
}
