format: 1
title: Hostel Yaniv
description: The backpackers' game, with slapdowns, a call at 7, and halving at 100 and 200.
call_word: Yaniv!
caught_word: Asaf!
usual_seats: 2 to 5
order: 4
rules: # an option that is left out is as in classic.yaml
  pickup: run_ends
  slapdown: true
  call_limit: 7
  caught_zero: winner
  bonus: halve
  bonus_scores: [100, 200]
  bust_when: passed
