format: 1
title: Hostel Yaniv
description: The game as played in Israel and by backpackers, with slapdowns.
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
