// Each reason for a fault that the page can meet, in players' words. docs/errors.md has the server's reasons.

/** Gets the fault's values, with cards, ranks and kinds as the page names them. @typedef {(values: Record<string, string | number>) => string} Wording */

/** @satisfies {Record<string, Wording>} */
export const reasons = {
  // The page's own
  no_cards: () => "Add at least one card.",
  hand_size: ({ count, size }) => `Your hand has ${count} cards, but this seat is dealt ${size}.`,
  shown_size: ({ count }) => `The landlord shows three cards, not ${count}. Enter all three, or none.`,
  shown_missing: ({ count }) => `The landlord takes three cards, not ${count}.`,
  too_many_shown: ({ count }) => `The landlord cannot still hold ${count} shown cards.`,
  left_missing: () => "Choose how many cards each of the others holds.",
  field_full: ({ size }) => `This takes no more than ${size} cards. Take one out first.`,
  several_hands: () => "This looks like more than one hand. Give each its own field.",
  text_too_long: ({ count, size }) => `This text has ${count} characters, and a field takes ${size}.`,
  unknown_seat: () => "The link names a seat that is not in this deal. Check who is to play.",
  unread_play: () => "The link has it in a notation that a real game does not read.",
  newer_link: () => "This link was made by a newer version of shedsolve.",
  no_puzzle: () => "No puzzle was found in time. Ask for another.",
  offline: () => "The server cannot be reached. Still trying…",
  silent: () => "The server is not answering. Still trying…",
  busy: () => "The server is busy. Still trying…",

  // The server's load
  queue_full: () => "The server is busy. Still trying…",
  too_many_connections: () => "The server is busy. Still trying…",
  buffers_full: () => "The server is busy. Still trying…",
  stopping: () => "The server is stopping. Still trying…",
  request_timeout: () => "The connection is too slow. Still trying…",
  out_of_memory: () => "The server ran out of memory.",
  request_too_large: () => "The link is too long to be a game.",
  head_too_large: () => "The browser sends this site too many cookies. Clear them.",
  reply_too_large: () => "This hand has too many plays to list.",
  buffers_too_small: () => "This server has too little memory for that.",
  strategy_too_large: () => "This strategy is too large to send. The command “shedsolve prove” writes larger ones.",
  strategy_over_memory: () => "This strategy is too large for the server. The command “shedsolve prove” has more room.",
  strategy_unfinished: () => "Time ran out before the strategy was whole.",

  // Text that is no cards, or could be several things
  unknown_card: ({ text }) => `“${text}” is no card. Write 2 to 10, J, Q, K, A, and r and R for the jokers.`,
  lone_one: () => "A “1” by itself is no card. Write A or 10.",
  stray_suit: ({ text }) => `“${text}” is no card. Suits do not matter, so leave them out.`,
  unnamed_joker: () => "Which joker? Write r for the small one and R for the big one.",
  range_sign: ({ text }) => `Write out each card in place of “${text}”.`,
  count_sign: ({ text }) => `Write each card as often as it is there, in place of “${text}”.`,
  mark_in_cards: ({ text }) => `“${text}” is no card. Put spaces or commas between cards.`,
  pass_in_hand: () => "This takes cards, not a pass.",
  unknown_label: ({ text }) => `“${text}” is no card, nor a player’s name that is known here. Write just the cards.`,
  unknown_log: ({ text }) => `“${text}” is not part of a play. Write just the cards.`,
  seat_or_card: ({ text }) => `The first “${text}” could be a seat or a card. Write just the cards, without brackets.`,
  pass_not_alone: () => "A pass cannot come with cards.",
  hidden_cards: () => "Name every card. If you cannot see the other hands, choose “Real game”.",
  hidden_outside_hand: () => "A play has no hidden cards. Name each of them.",
  hidden_on_turn: () => "Name every card of your own hand.",
  hidden_in_bid: () => "Name every card of your own hand.",
  lone_joker: ({ text }) => `“${text}” could be either joker. Write r for the small one and R for the big one.`,
  wrong_label: () => "These cards are labelled as another player’s. Remove the label.",
  ten_or_joker: ({ integer, rank }) =>
    `“${integer}” could be a ${rank} and a 10, or a joker. Write “${rank} 10”, or r or R.`,
  mixed_jokers: ({ first, second }) =>
    `“${first}” or “${second}” could be the big joker. Write r for the small one and R for the big one.`,
  either_joker: ({ text }) => `“${text}” could be either joker. Write it as the hands do.`,
  jack_or_joker: ({ text }) => `“${text}” could be a jack or a joker. Write J, or r or R.`,
  joker_and_jack: ({ text, first, second }) =>
    `“${text}” could be one joker, or a joker and a jack. Write ${first} or ${second}.`,
  diamond_or_joker: ({ text }) =>
    `The D of “${text}” could be diamonds or the big joker. Leave suits out, and write R for the joker.`,
  range_or_ends: ({ text, first, second }) => `“${text}” could mean ${first} or just ${second}. Write out each card.`,
  row_of_dots: () => "The dots could stand for more cards. Write out each card.",
  times_or_joker: ({ text }) => `The x of “${text}” could mean “times” or a joker. Write out each card.`,
  count_or_card: ({ text }) => `“(${text})” could be a count or a card. Write out each card, without brackets.`,
  ten_or_decimal: () => "“.0” could be a ten. Write 10, or remove it.",
  list_number_or_cards: ({ text }) => `“${text})” could be a number in a list, or cards. Remove it or the bracket.`,

  // Points, bids and a game joined midway
  no_prospects: () => "Points and bids are estimated only for Dou Dizhu with three players. Choose again under Rules.",
  bid_hand_size: ({ count, limit }) => `Your hand has ${count} cards, but the bidding is done with ${limit}.`,
  no_such_bid: ({ limit }) => `No bid is higher than ${limit}.`,
  too_many_played: ({ count, rank, inDeck }) =>
    `Too many ${rank}s: with the cards already played that makes ${count}, and a deck has ${inDeck}.`,
  played_leaves_too_few: ({ count, limit }) =>
    `The others hold ${count} cards, but the cards already played leave only ${limit}.`,

  // Rules and deals
  unknown_choice: ({ text }) => `There is no rule set or kind of play called “${text}”. Choose again under Rules.`,
  ambiguous_ban: ({ text }) => `“${text}” could ban one kind of play or several. Tick each under Rules.`,
  ban_of_solo: () => "Solos cannot be banned, so that ban is left out.",
  ban_under_rule_2: () => "Rule 2 takes no bans, so they are left out.",
  too_many_of_rank: ({ count, rank, inDeck }) => `Too many ${rank}s: that makes ${count}, and a deck has ${inDeck}.`,
  empty_hand: () => "Add at least one card.",
  hand_too_large: ({ count, limit }) => `This hand has ${count} cards, and the most is ${limit}.`,
  needs_three_hands: () => "Rule 6 is for three hands. Add the third, or choose Rule 5.",
  follows_own_play: () => "A player cannot beat their own play. Check who is to play.",
  tool_differs: ({ cards }) =>
    `That program has its own rules for ${cards}, so nothing can be proved. Choose other rules.`,

  // Cards that are no play
  too_many_in_play: ({ count, rank, inDeck }) => `Too many ${rank}s: that makes ${count}, and a deck has ${inDeck}.`,
  kind_not_allowed: ({ kind }) => `These rules do not allow this kind of play: ${kind}.`,
  play_too_long: ({ limit }) => `No play has more than ${limit} cards.`,
  only_solos: () => "These rules allow only one card at a time.",
  only_one_rank: () => "Under these rules a play has cards of one rank.",
  unequal_pair: () => "A pair is two cards of one rank.",
  chain_past_ace: () => "A chain ends at the ace: it has no 2 or joker.",
  chain_with_gap: () => "This chain has a gap.",
  short_solo_chain: () => "A chain needs at least five cards.",
  short_pair_chain: () => "A pair chain needs at least three pairs.",
  bad_plane: () => "A plane is trios in a row up to the ace, each with a solo or each with a pair.",
  bad_kickers: () => "A trio carries one solo or pair, and a four carries two solos or two pairs.",
  both_jokers_as_kickers: () => "Under these rules a play cannot carry both jokers.",
  repeated_kicker: () => "Under these rules the solos that are carried must differ.",
  kickers_next_to_plane: () => "A plane cannot carry three cards of the rank next to it.",
  four_equal_kickers: () => "A play cannot carry four cards of one rank.",
  equal_pair_kickers: () => "The pairs that are carried must differ.",
  kicker_of_body_rank: () => "A trio cannot carry a card of its own rank.",
  no_such_kind: () => "These cards make no play.",
  written_with_kickers: ({ kind }) => `These cards carry nothing: together they are one play, of the kind “${kind}”.`,

  // Plays that cannot be made now
  game_over: () => "The game is already over.",
  pass_on_lead: () => "The player on lead cannot pass.",
  not_held: ({ cards }) => `The player does not hold ${cards}.`,
  too_few_hidden: () => "The player does not have that many cards left.",
  not_unseen: ({ count, rank }) =>
    count
      ? `The player can hold only ${count} of the ${rank}s: the rest are played or in another hand.`
      : `The player can hold no ${rank}: each is played or in another hand.`,
  leaves_too_few_unseen: () => "These rules allow no splitting, and the player must hold more cards of that rank.",
  splits_group: ({ rank }) => `These rules allow no splitting: every ${rank} must be played at once.`,
  follows_rocket: () => "Nothing beats the rocket.",
  wrong_kind: ({ cards, last }) => `${cards} does not beat ${last}: it is another kind of play.`,
  wrong_length: ({ last, count }) => `To follow ${last} takes ${count} cards.`,
  too_low: ({ cards, last }) => `${cards} is not higher than ${last}.`,
  body_too_low: ({ cards, last }) => `${cards} is not higher than ${last}. The cards that are carried do not count.`,
  last_is_pass: () => "The play to beat takes cards, not a pass.",
  out_of_turn: () => "It is labelled with a player whose turn it is not.",
};
