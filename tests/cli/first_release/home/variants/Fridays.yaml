format: 1
title: Fridays
description: ''
call_word: Yaniv!
caught_word: Asaf!
usual_seats: 2 to 5
order: 1000
rules:
  hand_size: 5
  decks: 2
  jokers: 2
  face_values: ten
  opening_card: true
  min_run: 3
  ace: low_or_high
  joker_in_sets: true
  pickup: run_ends
  pick_rule: false
  slapdown: true
  call_limit: 7
  tie_is_caught: true
  caught_penalty: 30
  caught_adds_hand: true
  caught_zero: winner
  next_starter: winner
  bonus: halve
  bonus_scores: [20, 30]
  target: 40
  bust_when: passed
  match_end: last_standing
