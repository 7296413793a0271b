/* A turn as everyone at the table sees it, in the coarse terms that the two learned tables are indexed by. */
#ifndef SHED_SITUATION_H
#define SHED_SITUATION_H

#include "game/kinds.h"

/* Who is on turn, and whose play is to be beaten. */
enum { ROLES = SHED_MAX_SEATS * SHED_MAX_SEATS };

typedef enum Stance { STANCE_LEAD, STANCE_ON_OPPONENT, STANCE_ON_PARTNER, STANCES } Stance;

typedef enum Shape { SHAPE_SOLO, SHAPE_PAIR, SHAPE_TRIO, SHAPE_LONG, SHAPE_BOMB, SHAPES } Shape;

enum { SIZE_CLASSES = 5, HEIGHTS = 5 };

typedef struct Situation {
  ShedPlay last;
  int role;
  Stance stance;
  int own, opponent, partner; /* size classes: of the seat on turn, its shortest opponent, and its partner if any */
} Situation;

static inline int capped(int value, int most) { return value < most ? value : most; }

static inline int size_class(int cards) {
  return cards <= 2 ? cards - (cards > 0) : cards <= 5 ? 2 : cards <= 10 ? 3 : 4;
}

/* 3 to 6, 7 to 10, J to K, A, and the 2 and the jokers. */
static inline int height_of(int rank) { return rank < RANK_ACE ? rank / 4 : rank == RANK_ACE ? 3 : 4; }

static inline Shape shape_of(ShedPlay play) {
  if (play_is_bomb_or_rocket(play)) return SHAPE_BOMB;
  int width = KIND_SHAPES[play.kind].width;
  assert(width);
  return play.length > 1 || width > 3 ? SHAPE_LONG : (Shape)(width - 1);
}

/* Of `trick`, the hands are not read. Each of two hands plays alone, and so takes the role of A. */
static inline Situation situation_of(const ShedPosition *trick, const int sizes[SHED_MAX_SEATS]) {
  int turn = trick->turn, by = trick->last.cards ? trick->by : turn;
  Stance stance = by == turn ? STANCE_LEAD : by && turn ? STANCE_ON_PARTNER : STANCE_ON_OPPONENT;
  Situation situation = {
      trick->last,     turn * SHED_MAX_SEATS + by, stance, size_class(sizes[turn]), size_class(sizes[!turn]),
      SIZE_CLASSES - 1};
  if (trick->seats == 2)
    situation.role = by == turn ? 0 : 2;
  else if (turn)
    situation.partner = size_class(sizes[3 - turn]);
  else if (sizes[2] < sizes[1])
    situation.opponent = size_class(sizes[2]);
  return situation;
}

#endif
