/* The server's part of the catalogue of errors: REASON(name, code, wording). shed_fault_word explains the wordings.
 * A name and its values never change once released. Each has a row in docs/errors.md and in OpenAPI. */

/* Reasons of the library's part that the server finds too. They are worded there. */
LIBRARY_REASON(unknown_card)
LIBRARY_REASON(lone_one)
LIBRARY_REASON(too_many_of_rank)
LIBRARY_REASON(too_many_in_play)
LIBRARY_REASON(empty_hand)
LIBRARY_REASON(needs_three_hands)
LIBRARY_REASON(hand_too_large)
LIBRARY_REASON(game_over)
LIBRARY_REASON(too_many_unseen)
LIBRARY_REASON(history_too_long)
LIBRARY_REASON(no_such_bid)
LIBRARY_REASON(out_of_memory)

/* JSON */
#define AT "bad JSON at line {line}, column {column}: "
REASON(empty_body, API_BAD_JSON, "the body is empty; send JSON such as {\"hands\": {\"A\": \"445R\", \"B\": \"3448T\"}}")
REASON(not_an_object, API_BAD_JSON,
       "a request is one JSON object, such as {\"hands\": {\"A\": \"445R\", \"B\": \"3448T\"}}")
REASON(json_too_deep, API_BAD_JSON, "the JSON is nested more than {limit} deep")
REASON(json_ends_early, API_BAD_JSON, AT "the text ends too early")
REASON(json_not_utf8, API_BAD_JSON, AT "the text is not UTF-8, so save it as that")
REASON(json_single_quote, API_BAD_JSON, AT "JSON takes double quotes, not single ones")
REASON(json_curly_quote, API_BAD_JSON, AT "JSON takes straight double quotes, not curly ones")
REASON(json_full_width, API_BAD_JSON, AT "JSON takes ASCII punctuation, not full-width")
REASON(json_odd_space, API_BAD_JSON, AT "JSON takes only plain spaces")
REASON(json_comment, API_BAD_JSON, AT "JSON has no comments")
REASON(json_bad_number, API_BAD_JSON, AT "this is no number; cards go in double quotes")
REASON(json_bad_escape, API_BAD_JSON, AT "this escape names no character that a request can hold")
REASON(json_control_character, API_BAD_JSON, AT "a string holds a raw line break, tab or control byte; use a space")
REASON(json_needs_key, API_BAD_JSON, AT "expected a key in double quotes")
REASON(json_needs_colon, API_BAD_JSON, AT "expected ':' after the key")
REASON(json_needs_comma, API_BAD_JSON, AT "expected a comma or a closing bracket")
REASON(json_needs_value, API_BAD_JSON,
       AT "expected an object, an array, a number, a string in double quotes, true, false or null")
REASON(json_last_comma, API_BAD_JSON, AT "JSON allows no comma before a closing bracket")
REASON(json_more_text, API_BAD_JSON, AT "more text follows the end of the request")
REASON(code_fence, API_BAD_JSON, "leave out the Markdown code fence")
REASON(json_fragment, API_BAD_JSON,
       "the line is an array or a piece of JSON; give each request a line of its own, as jq -c does")
REASON(zero_byte, API_BAD_JSON, "the line holds a zero byte; save it as UTF-8 text")
REASON(blank_line, API_BAD_JSON, "the line is blank or a comment")
#undef AT

/* Fields */
REASON(unknown_field, API_BAD_FIELD, "there is no field \"{field}\"; use {choices}")
REASON(repeated_field, API_BAD_FIELD, "{field} is given twice; keep one")
REASON(unknown_choice, API_BAD_FIELD, "{field} cannot be \"{text}\"; use {choices}")
REASON(not_a_string, API_BAD_FIELD, "{field} must be a string: {choices}")
REASON(not_a_switch, API_BAD_FIELD, "{field} must be true or false, without quotes")
REASON(not_a_count, API_BAD_FIELD, "{field} must be a whole number from {limit} up")
REASON(quoted_count, API_BAD_FIELD, "{field} must be a whole number from {limit} up, without quotes")
REASON(not_finite, API_BAD_FIELD, "{field} is NaN or infinite; give None for a value that is missing")
REASON(seed_too_large, API_BAD_FIELD,
       "seed can be at most {limit}, since JSON loses the last digits of a larger number")
REASON(bad_id, API_BAD_FIELD,
       "id must be a string of at most {limit} bytes, or a whole number below 2^53; put a longer number in quotes")
REASON(missing_hands, API_BAD_FIELD,
       "hands is missing; it is an object such as {\"A\": \"445R\", \"B\": \"3448T\"}, or an array of two or three hands")
REASON(bad_hands, API_BAD_FIELD,
       "hands must be an object such as {\"A\": \"445R\", \"B\": \"3448T\"}, or an array of two or three hands")
REASON(missing_hand, API_BAD_FIELD, "hand {seat} is missing; a deal has A, B and perhaps C")
REASON(wrong_label, API_BAD_FIELD, "{field} is {seat}'s, but has the label of another seat")
REASON(not_cards, API_BAD_FIELD, "{field} must be a string such as \"445R\", or an array of cards")
REASON(bad_item, API_BAD_FIELD, "an item of {field} must be a string, or with an encoding a whole number")
REASON(bad_last, API_BAD_FIELD, "last must be an object such as {\"play\": \"QQ\", \"by\": \"B\"}")
REASON(missing_last_play, API_BAD_FIELD, "last.play is missing; leave out last if the seat on turn leads")
REASON(bad_plays, API_BAD_FIELD, "plays must be an array such as [\"44\", \"pass\"]")
REASON(ambiguous_plays, API_BAD_FIELD, "plays could mean \"{first}\" or \"{second}\"; write the one that you mean")
REASON(bad_card_ids, API_BAD_FIELD,
       "card_ids must be an object such as {\"A\": [8, 9], \"B\": [52]}, with ids from 0 to 53")
REASON(bad_bans, API_BAD_FIELD, "rules.ban must be an array such as [\"trio_pair\"]")
REASON(ambiguous_ban, API_BAD_FIELD, "{text} in rules.ban could mean {first} alone, or {second} too; name each kind")
REASON(bad_sizes, API_BAD_FIELD,
       "{field} takes two or three hand sizes from 1 to {limit}, 54 cards in all at most, such as 8,8; not \"{text}\"")
REASON(impossible_puzzle, API_BAD_FIELD, "no puzzle of these sizes and rules can meet {field}")

/* Several hands in one text */
REASON(hand_count, API_BAD_FIELD,
       "a deal is two or three hands, such as 445R 3448T or 4 4 5 R / 3 4 4 8 T; this has {count}")
REASON(missing_label, API_BAD_FIELD, "\"{text}\" has no label; label every hand or none")
REASON(line_number_or_card, API_BAD_FIELD,
       "\"{text}\" could be the number of the line or a card; put a space after a number, and no mark after a card")
REASON(one_hand_or_two, API_BAD_FIELD,
       "\"{text}\" could be one hand or two; remove the space, or put / between all the hands")
REASON(marks_or_spaces, API_BAD_FIELD,
       "in \"{text}\" the marks or the spaces could separate the hands; put only commas between cards")
REASON(seats_or_cards, API_BAD_FIELD,
       "the A and B that start the hands could be seats or cards; write A: and B:, or r for the joker")
REASON(space_beside_comma, API_BAD_FIELD,
       "a space beside a comma or a dash could end a card or a hand; put spaces only between hands, or put / between them")

/* The lines and rows of a batch */
REASON(field_beside_position, API_BAD_FIELD, "where a line has a position, that is the request; move {field} into it")
REASON(line_is_error, API_BAD_FIELD, "the line is an error of an earlier run, and has no position to solve")
REASON(stray_quote, API_BAD_FIELD,
       "a quote is out of place; put quotes around a whole cell, and double any quote within it")
REASON(unclosed_quote, API_BAD_FIELD, "a quote that opens in line {line} is not closed")
REASON(too_many_cells, API_BAD_FIELD,
       "the row has more cells than there can be hands; quote a hand that holds commas, or name the columns with --columns")
REASON(cells_past_header, API_BAD_FIELD,
       "the row has more cells than the header; quote a hand that holds commas, or give every column a heading")
REASON(one_cell, API_BAD_FIELD,
       "the row has only one cell; separate the hands as the header does, or remove a line that is no deal")
REASON(date_in_cell, API_BAD_FIELD,
       "a cell holds a date, or a date's number; format the cards as text in the spreadsheet, and type them again in "
       "rising order")
REASON(rounded_cell, API_BAD_FIELD,
       "a cell holds a number that a spreadsheet may have rounded; format the cards as text, type them again, and write T "
       "for a ten")

/* Cards */
#define NO_CARD "\"{text}\" in {field} is no card; "
REASON(stray_suit, API_BAD_CARD, NO_CARD "give every card a letter for its suit, on the same side, or give none")
REASON(unnamed_joker, API_BAD_CARD, NO_CARD "write 小王 or 大王")
REASON(range_sign, API_BAD_CARD, NO_CARD "write out each card of a range")
REASON(count_sign, API_BAD_CARD, NO_CARD "write each card as often as it is there")
REASON(mark_in_cards, API_BAD_CARD, NO_CARD "put spaces or commas between cards")
#undef NO_CARD
REASON(cards_not_utf8, API_BAD_CARD, "{field} is not UTF-8 text; save it as that")
REASON(pass_in_hand, API_BAD_CARD, "\"pass\" in {field} is no card")
REASON(unknown_label, API_BAD_CARD,
       "\"{text}\" in {field} is no card and no known label of a seat; label the hands A:, B: and C:, or not at all")
REASON(unknown_log, API_BAD_CARD,
       "\"{text}\" in {field} is of no known format for plays; write them as \"A: 44; B: pass\" or [\"44\", \"pass\"]")
REASON(seat_or_card, API_BAD_CARD,
       "the \"{text}\" that starts {field} could be a seat or a card; write a seat as A:, B: or C:, and cards with "
       "no separators")
REASON(pass_not_alone, API_BAD_CARD, "\"pass\" in {field} must stand alone; give each turn its own item")
REASON(needs_encoding, API_BAD_CARD,
       "\"{integer}\" in {field} is an integer, which tools read differently; write cards as strings, or set encoding to "
       "douzero, botzone, openspiel or sequential")
REASON(unknown_integer, API_BAD_CARD, "\"{integer}\" in {field} is no card; a card of {encoding} is {choices}")
REASON(ranks_or_ids, API_BAD_CARD,
       "the text in {field} could be ranks or card ids; send ids as an array of integers, or ranks with no separators")
REASON(ten_or_joker, API_BAD_CARD,
       "\"{integer}\" in {field} is a {rank} and a ten, or DouZero's integer for a joker; write {rank}T, or send an array "
       "of integers with encoding douzero")
REASON(mixed_jokers, API_BAD_CARD,
       "\"{first}\" and \"{second}\" are jokers of different notations, and either could be the big one; write r for the "
       "small joker and R for the big one")
REASON(either_joker, API_BAD_CARD, "\"{text}\" in {field} could be either joker; write it as the hands do")
REASON(jack_or_joker, API_BAD_CARD,
       "\"{text}\" in {field} could be a jack with its suit or the other joker; write r and R for the jokers")
REASON(joker_and_jack, API_BAD_CARD,
       "\"{text}\" in {field} is one joker, or a joker and a jack; write {first} or {second}")
REASON(diamond_or_joker, API_BAD_CARD,
       "the D of \"{text}\" in {field} could be diamonds or the big joker; give every card a suit, or write R for the joker")
REASON(range_or_ends, API_BAD_CARD,
       "the dash of \"{text}\" in {field} could mean {first} or just {second}; write out each card")
REASON(row_of_dots, API_BAD_CARD,
       "the row of dots in {field} could stand for more cards or for none; write out each card")
REASON(times_or_joker, API_BAD_CARD,
       "the x of \"{text}\" in {field} could mean \"times\" or a joker; write out each card, with the joker last")
REASON(count_or_card, API_BAD_CARD,
       "\"({text})\" in {field} could be a count or a card; write out each card, without the brackets")
REASON(ten_or_decimal, API_BAD_CARD, "\".0\" in {field} could be a ten or the end of a number; write T, or remove it")
REASON(list_number_or_cards, API_BAD_CARD,
       "\"{text})\" in {field} could be a number in a list or cards; remove it or the bracket")

/* Deals and plays */
REASON(id_dealt_twice, API_BAD_DEAL, "the deal has card {integer} twice, the second time in {field}; a deck has one")
REASON(last_is_pass, API_ILLEGAL_PLAY,
       "last.play is the play to beat, never a pass; leave out last if the seat on turn leads")
REASON(out_of_turn, API_ILLEGAL_PLAY, "{field} is by {players}, but it is {seat}'s turn; give every turn, passes too")
REASON(written_with_kickers, API_ILLEGAL_PLAY,
       "{field} is written as {body} with kickers, but these cards are only ever a {kind:kind}; to play that, write {cards}")

/* Hidden cards */
REASON(too_many_layouts, API_BAD_FIELD, "layouts can be at most {limit}")
REASON(bad_history, API_BAD_FIELD, "history must be an array such as [\"44\", \"pass\"]")
REASON(ambiguous_history, API_BAD_FIELD, "history can be read in two ways; put a ; after each turn")
REASON(label_on_unseen, API_BAD_FIELD, "unseen and played belong to no seat; remove the label")
REASON(too_many_played, API_BAD_DEAL,
       "played and the other fields have {count:words} {rank:counted}, and a deck has {rank:deck}; played takes only cards "
       "that are in no other field")
REASON(played_leaves_too_few, API_BAD_DEAL,
       "the hands hide {count}, but after played only {limit} can fill them in; played takes only cards that are in no "
       "other field")
REASON(hidden_cards, API_BAD_CARD,
       "{field} has hidden cards, but this takes open hands; ask POST /advise, or shedsolve advise")
REASON(hidden_outside_hand, API_BAD_CARD, "{field} has a ?, which only a hand can have; name its cards")
REASON(hidden_beside_integer, API_BAD_CARD, "a ? in {field} touches an integer; put a comma between them")
REASON(lone_joker, API_BAD_CARD,
       "\"{text}\" could be either joker, and the other is not seen; write r for the small joker and R for the big one")

/* Bids */
REASON(missing_bid_hand, API_BAD_FIELD, "hand is missing; it is the cards of the seat that bids, such as \"3345678TJQQKAA22R\"")
REASON(hidden_in_bid, API_BAD_CARD, "the hand that bids has a ?; name all of its cards")

/* HTTP, sizes and load */
REASON(bad_framing, API_BAD_REQUEST, "give either one Content-Length or \"Transfer-Encoding: chunked\"")
REASON(bad_header, API_BAD_REQUEST, "write each header on one line, with no space before or after its name")
REASON(client_left, API_BAD_REQUEST,
       "the connection was closed for sending, so the search was given up; keep it open until the reply")
REASON(request_timeout, API_REQUEST_TIMEOUT, "the request took too long to arrive; send it again")
REASON(unknown_path, API_NOT_FOUND, "there is no such path; try {choices}")
REASON(wrong_method, API_METHOD_NOT_ALLOWED, "use {method} for this path")
REASON(head_too_large, API_TOO_LARGE, "the headers are longer than {limit} bytes; send fewer, or fewer cookies")
REASON(request_too_large, API_TOO_LARGE, "the request is longer than {limit} bytes; send one position at a time")
REASON(reply_too_large, API_TOO_LARGE, "the reply would pass {limit} bytes; ask for less detail or a lower tree_depth")
REASON(strategy_too_large, API_TOO_LARGE, "the strategy would pass {limit} bytes; write it to a file with shedsolve prove")
REASON(strategy_unfinished, API_TOO_LARGE,
       "the strategy was not finished in the time or nodes allowed; allow more, or use shedsolve prove")
REASON(strategy_over_memory, API_TOO_LARGE,
       "the strategy's positions need more than {limit} bytes; allow more with shedsolve prove --memory, or in Python "
       "with set_memory")
REASON(buffers_too_small, API_TOO_LARGE,
       "the request needs more than all {limit} bytes of the server's buffers; ask for less, or raise --buffers")
REASON(queue_full, API_BUSY, "every worker is busy and the queue of {limit} is full; try again in a second")
REASON(buffers_full, API_BUSY,
       "large requests and replies fill the server's {limit} bytes of buffers; try again in a second")
REASON(too_many_connections, API_BUSY, "the server has its limit of {limit} connections; try again in a second")
REASON(stopping, API_BUSY, "the server is stopping; try again in a second")
REASON(no_room_for_tables, API_INTERNAL, "there is too little memory for the search tables; lower --memory")
