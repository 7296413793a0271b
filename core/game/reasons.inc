/* The library's part of the catalogue of errors: REASON(name, status, wording). shed_fault_word explains the wordings.
 * A name and its values never change once released. Each has a row in docs/errors.md and in OpenAPI. */

/* Cards */
REASON(unknown_card, SHED_BAD_CARD,
       "\"{text}\" is no card; the cards are 3 4 5 6 7 8 9 T (or 10) J Q K A 2, r for the small joker and R for the big one")
REASON(unknown_byte, SHED_BAD_CARD, "the character at byte {index} is no card; the cards are 3456789TJQKA2rR")
REASON(lone_one, SHED_BAD_CARD,
       "\"1\" alone is an ace, a ten or a three in different tools; write A, T (or 10) or 3. Integers such as 11 or 17 "
       "need an encoding, and go in an array")

/* Rules */
REASON(unknown_rules, SHED_BAD_RULES, "no rule set has that name; shed_rules_name lists them")
REASON(made_up_rules, SHED_BAD_RULES,
       "no rule set gives these rules; start from shed_rules_named, and ban kinds with shed_rules_ban")
REASON(ban_of_no_kind, SHED_BAD_RULES, "only a kind of play can be banned, such as trio_pair")
REASON(ban_of_solo, SHED_BAD_RULES, "solo cannot be banned: a player on lead could be left without a play")
REASON(ban_under_rule_2, SHED_BAD_RULES,
       "Rule 2 takes no bans: a banned group could never be played; use Rule 3, which allows splitting")

/* Deals */
REASON(too_many_of_rank, SHED_BAD_DEAL, "{holders:hold} {count:words} {rank:counted}; a deck has {rank:deck}")
REASON(empty_hand, SHED_BAD_DEAL, "hand {seat} is empty; give it at least one card")
REASON(hand_too_large, SHED_BAD_DEAL, "hand {seat} holds {count} cards; a hand has at most {limit}")
REASON(needs_three_hands, SHED_BAD_DEAL, "Rule 6 needs three hands; add hand C, or use Rule 5")
REASON(turn_has_no_hand, SHED_BAD_DEAL, "the seat on turn has no hand; choose {choices}")
REASON(last_has_no_hand, SHED_BAD_DEAL, "the seat that made the last play has no hand; choose {choices}")
REASON(follows_own_play, SHED_BAD_DEAL,
       "{seat} is on turn and cannot follow its own play; if all others passed, leave the last play out")
REASON(tool_differs, SHED_BAD_DEAL,
       "{text} itself has other rules for {cards}, which this deal can bring up, so no verdict would hold there; "
       "ask for advice, or choose other rules")
REASON(bad_seat_count, SHED_BAD_DEAL, "ShedPosition.seats is {count}, but a game has two or three hands")
REASON(hand_without_seat, SHED_BAD_DEAL, "hand C holds cards, but the game has two seats")
REASON(by_without_last, SHED_BAD_DEAL, "there is no play to beat, so ShedPosition.by must be 0")
REASON(last_misread, SHED_BAD_DEAL,
       "the last play's kind, rank and length do not fit its cards; fill them in with shed_play_read")
REASON(rank_above_jokers, SHED_BAD_DEAL, "the cards have a rank above the big joker; the top four bits must be 0")
REASON(solos_out_of_order, SHED_BAD_DEAL, "hand {seat} is not in rising order at index {index}")
REASON(groups_overfull, SHED_BAD_DEAL, "the hands hold {count} cards of rank {number}; a rank has four")
REASON(group_size, SHED_BAD_DEAL, "the group to beat has {count} cards; a group has one to four")

/* Cards that are no play */
REASON(too_many_in_play, SHED_ILLEGAL_PLAY, "the play has {count:words} {rank:counted}; a deck has {rank:deck}")
REASON(kind_not_allowed, SHED_ILLEGAL_PLAY, "{cards} is a {kind:kind}, which these rules do not allow")
REASON(play_too_long, SHED_ILLEGAL_PLAY, "{cards} is no play: no play has more than {limit} cards")
REASON(only_solos, SHED_ILLEGAL_PLAY, "{cards} is no play: these rules allow only one card at a time")
REASON(only_one_rank, SHED_ILLEGAL_PLAY, "{cards} is no play: under these rules a play has cards of one rank only")
REASON(unequal_pair, SHED_ILLEGAL_PLAY, "{cards} is no play: a pair is two cards of one rank")
REASON(chain_past_ace, SHED_ILLEGAL_PLAY, "{cards} is no play: a chain runs from 3 to A, without 2s or jokers")
REASON(chain_with_gap, SHED_ILLEGAL_PLAY, "{cards} is no play: a chain's ranks must follow each other without a gap")
REASON(short_solo_chain, SHED_ILLEGAL_PLAY, "{cards} is no play: a chain of solos needs at least five ranks")
REASON(short_pair_chain, SHED_ILLEGAL_PLAY, "{cards} is no play: a chain of pairs needs at least three ranks")
REASON(bad_plane, SHED_ILLEGAL_PLAY,
       "{cards} is no play: a plane has trios in a row from 3 to A, each with one solo or each with one pair")
REASON(bad_kickers, SHED_ILLEGAL_PLAY,
       "{cards} is no play: a trio carries one solo or one pair, and a four carries two solos or two pairs")
REASON(both_jokers_as_kickers, SHED_ILLEGAL_PLAY,
       "{cards} is no play: under these rules the two jokers may not be kickers together")
REASON(repeated_kicker, SHED_ILLEGAL_PLAY,
       "{cards} is no play: under these rules solo kickers must be of different ranks")
REASON(kickers_next_to_plane, SHED_ILLEGAL_PLAY,
       "{cards} is no play: three equal kickers may not be of the rank next to a plane's trios")
REASON(four_equal_kickers, SHED_ILLEGAL_PLAY, "{cards} is no play: at most three kickers may be of one rank")
REASON(equal_pair_kickers, SHED_ILLEGAL_PLAY, "{cards} is no play: pair kickers must be of different ranks")
REASON(kicker_of_body_rank, SHED_ILLEGAL_PLAY,
       "{cards} is no play: a kicker may not have the rank of a trio that carries it")
REASON(no_such_kind, SHED_ILLEGAL_PLAY, "{cards} is no play: no kind of play under these rules has that shape")

/* Plays that cannot be made now */
REASON(game_over, SHED_ILLEGAL_PLAY, "the game is over: {seat} has no cards left")
REASON(pass_on_lead, SHED_ILLEGAL_PLAY, "{seat} is on lead and may not pass")
REASON(not_held, SHED_ILLEGAL_PLAY,
       "{seat} is on turn and cannot play {cards}: the hand {hand} has {count:only} {rank:counted}")
REASON(splits_group, SHED_ILLEGAL_PLAY,
       "these rules allow no splitting: {seat} holds {count:words} {rank:counted} and must play them together")
REASON(follows_rocket, SHED_ILLEGAL_PLAY, "{cards} does not beat rR: nothing beats the rocket")
REASON(wrong_kind, SHED_ILLEGAL_PLAY, "{cards} does not beat {last}: a {kind:kind} cannot follow a {last_kind:kind}")
REASON(wrong_length, SHED_ILLEGAL_PLAY,
       "{cards} does not beat {last}: it takes a {kind:kind} of the same length, {count} cards")
REASON(too_low, SHED_ILLEGAL_PLAY, "{cards} does not beat {last}: it takes a higher {kind:kind}")
REASON(body_too_low, SHED_ILLEGAL_PLAY,
       "{cards} does not beat {last}: it takes a higher {kind:kind}, and kickers do not count")

/* Hidden cards */
REASON(hidden_on_turn, SHED_BAD_DEAL,
       "hand {seat} is on turn, so all of its cards must be named; a ? is for the other hands")
REASON(too_few_unseen, SHED_BAD_DEAL,
       "there are too few unseen cards: the hands hide {count}, and {limit} can fill them in")
REASON(too_many_unseen, SHED_BAD_DEAL,
       "the unseen cards and the named ones have {count:words} {rank:counted}; a deck has {rank:deck}")
REASON(too_many_in_history, SHED_BAD_DEAL,
       "the history and the hands have {count:words} {rank:counted}; a deck has {rank:deck}")
REASON(history_too_long, SHED_BAD_DEAL,
       "a history has at most {limit} turns")
REASON(history_misses_last, SHED_BAD_DEAL,
       "the history does not end in the last play; it has every turn up to the seat on turn, passes too")
REASON(too_few_hidden, SHED_ILLEGAL_PLAY,
       "{seat} is on turn and cannot play {cards}: it lacks {count} of these cards, and hides only {limit}")
REASON(not_unseen, SHED_ILLEGAL_PLAY,
       "{seat} is on turn and cannot play {cards}: it can hold {count:only} {rank:counted}")
REASON(leaves_too_few_unseen, SHED_ILLEGAL_PLAY,
       "these rules allow no splitting, so {cards} leaves too few unseen cards for the hidden ones")
REASON(history_passes_on_lead, SHED_ILLEGAL_PLAY,
       "the history has a pass at index {index}, but it starts with a play, and no seat passes on lead")
REASON(history_does_not_beat, SHED_ILLEGAL_PLAY,
       "the history has {cards} at index {index}, which does not beat {last}")

/* Points and bids */
REASON(no_prospects, SHED_BAD_RULES,
       "points and bids are estimated only for the rules of Dou Dizhu, such as standard, with no bans")
REASON(bid_hand_size, SHED_BAD_DEAL,
       "a hand bids with {limit} cards, before the last three are taken; this one has {count}")
REASON(no_such_bid, SHED_BAD_DEAL, "the highest bid is {number}, but a bid is from 1 to {limit}, or 0 for none")

REASON(out_of_memory, SHED_NO_MEMORY, "memory ran out; try again")
