format: 1
title: Classic Yaniv
description: The standard game, with two jokers and no extra rules.
call_word: Yaniv!
caught_word: Asaf!
usual_seats: 2 to 8
two_decks_from: 4
order: 1
rules:
  hand_size: 5
  decks: 1
  jokers: 2
  face_values: ten
  opening_card: true
  min_run: 3
  max_run: 8
  ace: low
  joker_in_sets: false
  joker_in_runs: anywhere
  pickup: ends
  pick_rule: false
  joker_swap: false
  slapdown: false
  slap_on_runs: false
  slap_last_card: false
  empty_stock: refill
  call_limit: 5
  first_call_turn: 1
  last_turn: false
  tie_is_caught: true
  caught_penalty: 30
  penalty_per_catcher: false
  caught_adds_hand: true
  caught_zero: nobody
  next_starter: winner
  bonus: none
  bonus_scores: [50, 100]
  streak_bonus: 0
  target: 200
  bust_when: reached
  match_end: last_standing
  match_rounds: 5
  joker_penalty: 0
