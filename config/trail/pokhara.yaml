format: 1
order: 2
call_word: Jhyap!
caught_word: Caught!
seats: [easy:tashi, easy:asha]
brings: [face_values, jokers]
feats: [heavy_throw, king_left]
rules:
  face_values: rank
  jokers: 0
  target: 100
  match_end: first_bust
