#include "api/notation/suits.h"

#include "api/notation/tokens.h"

static void word_survey(SuitSurvey *survey, Span word) {
  bool before = true, after = true;
  unsigned count = 0; /* of ranks and suits, which must alternate */
  while (!span_is_empty(word)) {
    Token token = token_take(&word);
    bool diamond = token_is_joker(token, JOKER_D), suit = diamond || token.kind == TOKEN_SUIT_LETTER;
    if (!suit && token.kind != TOKEN_RANK) continue;
    bool doubtful = diamond || (suit && character_is_any(token.value, U"Ss"));
    survey->doubtful += doubtful;
    survey->certain += suit && !doubtful;
    bool first_of_card = count++ % 2 == 0;
    before = before && suit == first_of_card;
    after = after && suit != first_of_card;
  }
  if (count == 0) return;
  SuitStyle style = before ? SUITS_BEFORE : SUITS_AFTER;
  survey->words[count % 2 == 0 && (before || after) ? style : SUITS_NONE]++;
}

void suits_survey(SuitSurvey *survey, Span text) {
  /* A plain text with one of these ranks has a word that is no joker's name. */
  if (span_has_only(text, PLAIN_CHARACTERS) && span_has_any(text, U"3456789TQKA2")) {
    survey->words[SUITS_NONE]++;
    return;
  }
  for (Word word; word_take(&text, &word);)
    if (word_joker(word.text) == JOKER_NAMES && !word_is_pass(word.text)) word_survey(survey, word.text);
}

/* The style that all the words share. */
static SuitStyle style_shared(const SuitSurvey *survey) {
  bool before = survey->words[SUITS_BEFORE] > 0, after = survey->words[SUITS_AFTER] > 0;
  if (survey->words[SUITS_NONE] > 0 || before == after) return SUITS_NONE;
  return before ? SUITS_BEFORE : SUITS_AFTER;
}

SuitStyle suits_of_deal(const SuitSurvey *surveys, size_t count) {
  unsigned doubtful = 0;
  for (size_t i = 0; i < count; i++) {
    SuitStyle style = style_shared(&surveys[i]);
    if (style == SUITS_NONE) continue;
    doubtful += surveys[i].doubtful;
    /* A deck has one joker of each name, and no tool calls the two S and D. */
    if (surveys[i].certain > 0 || doubtful > 1) return style;
  }
  return SUITS_NONE;
}

SuitStyle suits_of_text(const SuitSurvey *survey, SuitStyle deal) {
  if (survey->words[SUITS_NONE] + survey->words[SUITS_BEFORE] + survey->words[SUITS_AFTER] == 0) return deal;
  return deal == SUITS_NONE ? suits_of_deal(survey, 1) : style_shared(survey);
}
