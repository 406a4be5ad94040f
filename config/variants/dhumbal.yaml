format: 1
title: Dhumbal
description: The game as played in Nepal, also called Jhyap. A king is worth 13.
call_word: Dhumbal!
caught_word: Caught!
usual_seats: 2 to 5
order: 3
rules: # an option that is left out is as in classic.yaml
  jokers: 0
  face_values: rank
  opening_card: false
  pickup: any
  caught_penalty: 25
  caught_zero: catchers
  next_starter: rotate
  target: 100
  match_end: first_bust
