#include "formula.h"

enum { PEAKS_WIDE = 3 };

/* Where the other player has had near peaks, from this player's last peak on. */
enum { SINCE_NONE, SINCE_ONLY_THERE, SINCE_LATER };

/* Since the other's last peak: only this player's letters, or those and then one tie. */
enum { CLIMB_NONE, CLIMB_STRAIGHT, CLIMB_TO_A_TIE };

static int other_of(int player) { return 1 - player; }
static int at_most(int value, int limit) { return value < limit ? value : limit; }

/* ---- The scan ---- */

static int scan_depth(const Scan *scan, int player) {
  return player == PLAYER_X ? scan->band - scan->level : scan->level;
}

static bool scan_follows_race(const Scan *scan, int player) {
  return scan->players[player].idle == 1 && !scan->is_widest;
}

static void race_note_point(Player *own, int depth, int other_depth, bool is_tie) {
  if (other_depth == 0) own->early_depth = own->deepest;
  if (other_depth <= 1)
    own->late_depth = depth + (is_tie && own->other_was_near);
  else
    own->late_depth = at_most(own->late_depth, depth);
  if ((depth <= 1) != (other_depth <= 1)) own->other_was_near = other_depth <= 1;
}

static void scan_note_point(Scan *scan, bool is_tie) {
  int peak_of = 0;
  for (int player = 0; player < PLAYERS; player++) {
    Player *own = &scan->players[player];
    int depth = scan_depth(scan, player) - is_tie, other_depth = scan_depth(scan, other_of(player)) - is_tie;
    if (depth == 0) {
      peak_of |= 1 << player;
      own->peaks = own->fell ? PEAKS_WIDE : at_most(own->peaks + 1, PEAKS_WIDE);
      own->since_peak = other_depth <= 1 ? SINCE_ONLY_THERE : SINCE_NONE;
    } else if (other_depth <= 1) {
      own->since_peak = SINCE_LATER;
    }
    if (other_depth == 0) own->saves = own->holds;
    if (other_depth == 0 && scan->band == 3) own->climb = CLIMB_STRAIGHT;
    if (scan_follows_race(scan, player)) race_note_point(own, depth, other_depth, is_tie);
  }
  if (peak_of) scan->last_peak = peak_of;
  if (peak_of && peak_of != BOTH_PLAYERS) scan->last_sole_peak = peak_of;
}

Scan scan_start(int band, int level, bool is_widest) {
  Scan scan = {.band = band, .level = level, .is_widest = is_widest};
  for (int player = 0; player < PLAYERS; player++) scan.players[player].idle = at_most(scan_depth(&scan, player), 2);
  scan_note_point(&scan, false);
  return scan;
}

bool scan_read(Scan *scan, int symbol) {
  int letter = symbol % LETTERS;
  bool stays = symbol >= LETTER_STAYS;
  if (stays && !(scan->is_widest && 2 * scan->level == scan->band)) return false;
  for (int player = 0; player < PLAYERS; player++) {
    Player *own = &scan->players[player];
    if (letter == other_of(player)) {
      own->fell = own->peaks > 0;
      own->climb = CLIMB_NONE;
    } else if (scan_depth(scan, player) == 0) {
      return false;
    } else if (letter == LETTER_TIE || own->climb == CLIMB_TO_A_TIE) {
      own->climb = own->climb == CLIMB_STRAIGHT ? CLIMB_TO_A_TIE : CLIMB_NONE;
    }
  }
  if (letter == LETTER_TIE) scan_note_point(scan, true);

  /* The groups are noted after the tie's own point, which is not above them. */
  for (int player = 0; player < PLAYERS; player++) {
    Player *own = &scan->players[player];
    if (letter == other_of(player)) continue;
    own->holds = true;
    int depth = scan_depth(scan, player) - 1 + scan->after_tie;
    if (scan_follows_race(scan, player) && depth > own->deepest) own->deepest = depth;
  }
  scan->after_tie = letter == LETTER_TIE;
  if (!stays) scan->level += letter_rise(letter);
  scan_note_point(scan, false);
  scan->odd = !scan->last_sole_peak && scan->band == 2 && !scan->odd;
  return true;
}

bool scan_is_complete(const Scan *scan) { return scan->players[PLAYER_X].peaks && scan->players[PLAYER_Y].peaks; }

/* ---- The class ---- */

/* What one player has from a word. */
typedef struct Share {
  int leads, halves, nudge;
} Share;

static bool is_narrow(const Player *player) { return player->peaks != PEAKS_WIDE; }

static void shares_with_sole_top(const Scan *scan, int owner, Share shares[PLAYERS]) {
  const Player *own = &scan->players[owner], *other = &scan->players[other_of(owner)];
  int *halves = &shares[other_of(owner)].halves;
  if (!own->saves) {
    *halves = other->saves && other->idle ? WHOLE_LEAD : 0;
  } else if (own->idle) {
    shares[owner].leads = 1;
    *halves = other->saves ? WHOLE_LEAD : 1;
  } else {
    *halves = is_narrow(other) && scan->last_peak & 1 << owner;
  }
}

/* A word with a tied top, from one player's side. Peaks are counted without the top, and savings with it. */
typedef struct Tied {
  const Scan *below;
  const Player *own, *other;
  int player;
  bool saves, other_saves;
} Tied;

static Tied tied_for(const Scan *scan, const Scan *below, int player) {
  int other = other_of(player);
  return (Tied){below,  &below->players[player],     &below->players[other],
                player, scan->players[player].saves, scan->players[other].saves};
}

static bool tied_peaks_last(Tied tied) { return tied.below->last_peak == 1 << tied.player; }
static bool tied_other_peaks_last(Tied tied) { return tied.below->last_peak == 1 << other_of(tied.player); }

/* Whether the other has to give up the top first, so that the player gains a lead as if the top were its own. */
static bool tied_wins_top(Tied tied) {
  if (!tied.saves || !tied.own->idle) return false;
  if (tied.below->last_peak == BOTH_PLAYERS) return !tied.other->idle && !tied.other->saves; /* the word x== */
  return tied_other_peaks_last(tied) && is_narrow(tied.own) &&
         (!is_narrow(tied.other) || tied.other->since_peak == SINCE_NONE);
}

/* Whether keeping the weakest group back raises the matched leads, when the other does so too. */
static bool tied_gains(Tied tied) { return tied.saves && (tied.own->idle || tied.other_saves); }

static bool tied_has_nudge(Tied tied, Tied other) {
  if (!tied.own->saves || !is_narrow(tied.other)) return false;
  if (tied_other_peaks_last(tied)) return tied.own->idle && is_narrow(tied.own) && !tied_wins_top(tied);
  return tied_peaks_last(tied) && tied_wins_top(other);
}

/* Whether the player has a half, in a word where nobody has two. `in_doubt` is the answer to a race that the scan
 * could not follow. */
static bool tied_has_half(Tied tied, bool in_doubt) {
  const Scan *below = tied.below;
  const Player *own = tied.own;
  if (!tied.other_saves) return false;
  if (!tied.saves) return tied.other->idle;
  if (!own->idle) return false;
  if (tied_other_peaks_last(tied)) return true;
  if (below->last_peak == BOTH_PLAYERS)
    return is_narrow(own) || (below->last_sole_peak ? below->last_sole_peak != 1 << tied.player : !below->odd);

  if (!is_narrow(own) || own->since_peak == SINCE_NONE) return false;
  if (below->band == 3 && own->since_peak == SINCE_ONLY_THERE && own->climb != CLIMB_TO_A_TIE) return false;
  bool is_race = own->idle == 1 && is_narrow(tied.other) && scan_depth(below, other_of(tied.player)) > 1;
  if (!is_race) return true;
  return below->is_widest ? in_doubt : own->early_depth + own->late_depth >= below->band;
}

static Share share_with_tied_top(const Scan *scan, const Scan *below, int player, bool in_doubt) {
  Tied tied = tied_for(scan, below, player), other = tied_for(scan, below, other_of(player));
  Share share = {.leads = tied_wins_top(tied), .nudge = tied_has_nudge(tied, other)};
  int unpaid = (tied_gains(tied) - share.leads) - (tied_gains(other) - tied_wins_top(other));
  share.halves = unpaid > 0 ? WHOLE_LEAD : unpaid == 0 && tied_has_half(tied, in_doubt);
  return share;
}

Class scan_class(const Scan *scan, const Scan *below, int top, Bound bound) {
  Share shares[PLAYERS] = {0};
  if (top == LETTER_TIE)
    for (int player = 0; player < PLAYERS; player++)
      shares[player] = share_with_tied_top(scan, below, player, (player == PLAYER_X) == (bound == BOUND_UPPER));
  else
    shares_with_sole_top(scan, top, shares);

  const Player *x = &scan->players[PLAYER_X], *y = &scan->players[PLAYER_Y];
  return (Class){.leads = shares[PLAYER_X].leads - shares[PLAYER_Y].leads,
                 .x_halves = shares[PLAYER_X].halves,
                 .y_halves = shares[PLAYER_Y].halves,
                 .nudge = shares[PLAYER_X].nudge - shares[PLAYER_Y].nudge,
                 .x_is_stopped = !y->idle && !x->saves,
                 .y_is_stopped = !x->idle && !y->saves,
                 .x_holds = x->holds,
                 .y_holds = y->holds};
}
