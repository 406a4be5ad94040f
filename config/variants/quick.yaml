format: 1
title: Quick Yaniv
description: A short game for anyone, with no jokers and a bonus that halves your score.
call_word: Yaniv!
caught_word: Caught!
usual_seats: 2 to 6
order: 2
rules: # an option that is left out is as in classic.yaml
  jokers: 0
  pickup: any
  call_limit: 7
  caught_zero: winner
  bonus: halve
  target: 100
  bust_when: passed
